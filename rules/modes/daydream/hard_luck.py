"""Hard Luck: Country's Stomp rises as her health falls."""

BASE_STOMP = 4


def stomp(health: int, max_health: int) -> int:
    """4, plus 1 for each full tenth of her health that is missing."""
    return BASE_STOMP + 10 * (max_health - health) // max_health


def health_for_more_stomp(health: int, max_health: int) -> int:
    """The health at which her Stomp next rises; 0 if it is as high as it goes."""
    tenths = stomp(health, max_health) - BASE_STOMP + 1
    return max(0, max_health * (10 - tenths) // 10)
