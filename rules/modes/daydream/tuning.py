"""The numbers of a run between its fights. Those of cards and foes are content."""

from rules.modes.daydream.chart import Place
from rules.modes.daydream.model import Rarity

STARTING_COINS = 50  # With the first fights' coins, one purchase at an early pedlar.
OPENING_FIGHTS = 2  # An act's first fights come from its gentler list.

COINS = {Place.FIGHT: (14, 22), Place.ELITE: (32, 44), Place.BOSS: (70, 90)}
FAME = {Place.FIGHT: 10, Place.ELITE: 30, Place.BOSS: 50}  # An elite is worth about a level.

OFFERED = 3  # Cards after a fight, and boons at a level-up.
RARITIES = (Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE)
RARITY_ODDS = {
    Place.FIGHT: (56, 38, 6),
    Place.ELITE: (30, 48, 22),
    Place.BOSS: (0, 0, 100),
    Place.PEDLAR: (36, 44, 20),
}
UPGRADED_ODDS = (0.0, 0.2, 0.4)  # By act, so that late rewards can still improve a deck.

GREAT_LEVELS = (5, 9)  # About the first boss, and about the last act.
MAX_LEVEL = 12

REST_PERCENT = 30  # Of full health.
WARES = 5
PRICES = {Rarity.COMMON: 45, Rarity.UNCOMMON: 70, Rarity.RARE: 120}
PRICE_SPREAD = 8  # Coins either way. The first ware is sold at half price.
REMOVAL_PRICE = 60
REMOVAL_RISE = 25  # Each time, so that a deck cannot be bought down to its best cards.
SMALLEST_DECK = 5  # One hand.


def fame_for(level: int) -> int:
    """The Fame that takes a character from `level` to the next."""
    return 15 + 5 * level
