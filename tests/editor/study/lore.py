def double(number):
    return number * 2


def toll(times):
    total = 0
    total += double(times)
    return total
