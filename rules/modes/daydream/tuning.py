"""The shape of `rules/content/daydream/tuning.toml`, which gives each number's unit and reason."""

from collections.abc import Mapping
from typing import Annotated

from rules.core import Between, require
from rules.core.frozen import Frozen
from rules.modes.daydream.chart import FIGHTS, MapTuning, Place

MOST_KEEPSAKES = 4  # What fits on the prize screen.

Number = Annotated[int, Between(0, 999)]
Few = Annotated[int, Between(1, 10)]
ByRarity = tuple[Number, Number, Number]


class Spoils(Frozen):
    coins: tuple[Number, Number]
    fame: Number
    rarity_weights: ByRarity
    keepsakes: Annotated[int, Between(0, MOST_KEEPSAKES)] = 0
    tonic: bool = False
    inspiration: Number = 0

    def check(self) -> None:
        require(self.coins[0] <= self.coins[1], "coins", "expected the lower number first")
        require(any(self.rarity_weights), "rarity_weights", "they are all 0")


class Pedlar(Frozen):
    wares: Few
    rarity_weights: ByRarity
    prices: ByRarity
    price_spread: Number
    removal_price: Number
    removal_rise: Number
    keepsakes: Annotated[int, Between(0, 2)] = 0
    keepsake_price: Number = 0
    tonics: Annotated[int, Between(0, 2)] = 0
    tonic_price: Number = 0
    markup_percent: Number = 0

    def check(self) -> None:
        require(self.price_spread <= min(self.prices), "price_spread", "it is above a price")
        require(any(self.rarity_weights), "rarity_weights", "they are all 0")


class Inspiration(Frozen):
    wider_at: Annotated[tuple[Number, ...], Between(1, 2)]
    rarer: Number


class Tuning(Frozen):
    starting_coins: Number
    breath: Few
    hand: Few
    smallest_deck: Few
    opening_fights: Number
    health_spread_percent: Annotated[int, Between(0, 50)]
    restless_turn: Number
    offered: Few
    upgraded_odds: Annotated[tuple[Annotated[float, Between(0, 1)], ...], Between(1, 9)]
    rest_percent: Annotated[int, Between(0, 100)]
    max_level: Annotated[int, Between(1, 99)]
    great_levels: tuple[Number, ...]
    level_fame: Annotated[int, Between(1, 999)]
    level_fame_rise: Number
    spoils: Mapping[Place, Spoils]
    pedlar: Pedlar
    map: MapTuning
    belt: Annotated[int, Between(0, 5)] = 0
    spare_tonic_coins: Number = 0
    inspiration: Inspiration | None = None
    act_heal_percent: Annotated[int, Between(0, 100)] = 100

    def check(self) -> None:
        require(set(self.spoils) == set(FIGHTS), "spoils", f"expected {', '.join(FIGHTS)}")

    def fame_for(self, level: int) -> int:
        """The Fame that takes a character from `level` to the next."""
        return self.level_fame + self.level_fame_rise * level
