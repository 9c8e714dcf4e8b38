"""Hard Luck: Country's Stomp rises as her health falls."""

BASE_STOMP = 4


def stomp(health: int, max_health: int) -> int:
    """4, plus 1 for each full tenth of her health that is missing."""
    return BASE_STOMP + 10 * (max_health - health) // max_health
