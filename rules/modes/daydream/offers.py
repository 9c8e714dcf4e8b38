"""What the dice put before a run: cards, boons, keepsakes, tonics, wares and events."""

from collections.abc import Iterable
from typing import TypeVar

from rules.core import Dice, Keyed
from rules.modes.daydream.journey import Curio, Journey, Ware
from rules.modes.daydream.model import Boon, Card, Happening, Keepsake, Kind, Rarity, Tonic
from rules.modes.daydream.tuning import ByRarity
from rules.modes.daydream.vocabulary import Bend
from rules.runs.progression import behind

RARITIES = (Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE)  # Those that can be found.
LOCKABLE: dict[type, str] = {Card: "cards", Keepsake: "keepsakes"}  # As `locks.toml` names them.

_Row = TypeVar("_Row", bound=Keyed)
_Find = TypeVar("_Find", Card, Boon, Keepsake, Tonic)


def pool(run: Journey, rows: Iterable[_Find]) -> list[_Find]:
    """The rows, of one kind, that this run may find. Every offer is drawn from here."""
    mine = ("", run.character.key)
    found = [row for row in rows if row.character in mine]
    if run.locked and found and (kind := LOCKABLE.get(type(found[0]))):
        shut = behind(run.content.locks, run.locked, kind)
        return [row for row in found if row.key not in shut]
    return found


def _kept_pool(run: Journey, name: str, rows: Iterable[_Find]) -> list[_Find]:
    """`pool`, sifted only once for all the runs that have the same character and locks."""
    key, kept = (run.character.key, name, run.locked), run.content.pools
    if key not in kept:
        kept[key] = tuple(pool(run, rows))
    return list(kept[key])


def _without(rows: list[_Row], others: Iterable[_Row]) -> list[_Row]:
    keys = {each.key for each in others}
    return [row for row in rows if row.key not in keys] if keys else rows


def card_pool(run: Journey, rarity: Rarity) -> list[Card]:
    return _kept_pool(run, rarity, run.content.pool(run.character, rarity))


def inspired(run: Journey, weights: ByRarity) -> ByRarity:
    """Each point of Inspiration moves weight from common cards to the others, half to each."""
    common, uncommon, rare = weights
    table = run.tuning.inspiration
    moved = min(common * 3 // 4, table.rarer * run.inspiration) if table else 0
    return common - moved, uncommon + moved - moved // 2, rare + moved // 2


def cards(run: Journey, weights: ByRarity, count: int, dice: Dice) -> list[Card]:
    """Different cards, as rare as the weights and Inspiration make them."""
    found: list[Card] = []
    left: dict[Rarity, list[Card]] = {}
    weights = inspired(run, weights)
    for _ in range(count):
        rarity = dice.weighted(RARITIES, weights)
        if rarity not in left:
            left[rarity] = card_pool(run, rarity)
        if left[rarity]:
            found.append(left[rarity].pop(dice.below(len(left[rarity]))))
    odds, fine = run.tuning.upgraded_odds[: run.act_number][-1], run.bends(Bend.FINE_ATTACKS)
    return [
        run.content.upgrade(card)
        if dice.chance(odds) or (fine and card.kind is Kind.ATTACK)
        else card
        for card in found
    ]


def boons(run: Journey) -> list[Boon]:
    """The choice for the lowest level-up that is still owed."""
    great = len(run.boons) + 2 in run.tuning.great_levels
    known, held = _kept_pool(run, "boons", run.content.boons.values()), [b.key for b in run.boons]
    open_boons = [boon for boon in known if held.count(boon.key) < boon.limit]
    fitting = [boon for boon in open_boons if boon.great == great]
    return run.dice.levels.sample(fitting or open_boons, run.tuning.offered)


def keepsakes(run: Journey, count: int, dice: Dice, *, great: bool = False) -> list[Keepsake]:
    """Different ones that the run does not have yet."""
    rows = (each for each in run.content.keepsakes.values() if each.great == great)
    known = _kept_pool(run, "great keepsakes" if great else "keepsakes", rows)
    return dice.sample(_without(known, run.keepsakes), count)


def tonics(run: Journey, count: int, dice: Dice) -> list[Tonic]:
    return dice.sample(_kept_pool(run, "tonics", run.content.tonics.values()), count)


def wares(run: Journey) -> list[Ware]:
    pedlar, stock = run.tuning.pedlar, list[Ware]()
    for card in cards(run, pedlar.rarity_weights, pedlar.wares, run.dice.pedlar):
        price = _price(run, pedlar.prices[RARITIES.index(card.rarity)])
        stock.append(Ware(card, price if stock else price // 2))
    return stock


def curios(run: Journey) -> list[Curio]:
    pedlar, dice = run.tuning.pedlar, run.dice.pedlar
    kept, drunk = keepsakes(run, pedlar.keepsakes, dice), tonics(run, pedlar.tonics, dice)
    return [
        *(Curio(_price(run, pedlar.keepsake_price), keepsake=each) for each in kept),
        *(Curio(_price(run, pedlar.tonic_price), tonic=each) for each in drunk),
    ]


def _price(run: Journey, usual: int) -> int:
    spread = run.tuning.pedlar.price_spread
    return run.haggled(max(0, usual + run.dice.pedlar.between(-spread, spread)))


def happening(run: Journey) -> Happening:
    """One that the run has not seen, and that suits the act if any such is left."""
    everything = list(run.content.happenings.values())
    unseen = _without(everything, run.seen)
    fitting = [each for each in unseen if each.act in ("", run.act.key)]
    # An act's own events have only that act in which to turn up.
    own = [each for each in fitting if each.act]
    return run.dice.events.choice(fitting + own * 2 or unseen or everything)
