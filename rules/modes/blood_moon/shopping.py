"""What a bot chooses at dusk. It follows from the run alone, so a resumed run chooses the same."""

from functools import lru_cache

from rules.core import Dice
from rules.modes.blood_moon import dusk
from rules.modes.blood_moon.entities import Stand
from rules.modes.blood_moon.relics import Rarity, Relic, School
from rules.modes.blood_moon.state import BloodMoonState
from rules.modes.blood_moon.tuning import Service

HEAL_BELOW = 0.6  # A share of its health.
POOR = 2.5  # A gift that is liked less than this is worth a reroll.


def first_thing(run: BloodMoonState) -> Stand:
    """The masher's way: never an altar."""
    return run.gifts[0] if run.gifts else run.portents[0]


def best_thing(run: BloodMoonState, school: School | None) -> Stand:
    """Heal if hurt, buy every gift that it can, and spend what is left on bettering poor offers."""
    usable = {altar.service: altar for altar in run.altars if dusk.can_use(run, altar)}
    if Service.HEAL in usable and run.count.hp < run.powers.max_hp * HEAL_BELOW:
        return usable[Service.HEAL]
    if not run.gifts:
        omen = max(run.portents, key=lambda each: _taste(run.seed, each.omen.key))
        return usable.get(Service.MORE, omen)
    liking = {gift.id: _liking(run, gift.relic, school) for gift in run.gifts}
    if run.banishing:
        return min(run.gifts, key=lambda gift: liking[gift.id])
    if len(run.relics) > 2 and max(liking.values()) < POOR:
        for service in (Service.REROLL, Service.BANISH):
            if service in usable and service.value not in run.bought:
                return usable[service]
    return max(run.gifts, key=lambda gift: liking[gift.id])


def _liking(run: BloodMoonState, relic: Relic, school: School | None) -> float:
    if relic.school is school:
        kin = 100.0
    elif relic.school is School.CRYPT:
        kin = 0.5 if school is None else 50
    else:
        kin = sum(held.school is relic.school for held in run.relics)
    if not run.content.evolutions:
        return kin
    ranks, liking = run.build.ranks, 3.0 if kin == 100 else 0.0
    if relic.school is School.CRYPT:
        liking += min(1, len(run.relics) / 8)  # First it needs something to fight with.
    elif school is None:
        liking += min(3, 4 * kin / (len(run.relics) + 1))
    for evolution in run.open_evolutions:
        begun = any(ranks[key] for key in evolution.parts)
        if begun and ranks[relic.key] < evolution.parts.get(relic.key, 0):
            missing = sum(max(0, rank - ranks[key]) for key, rank in evolution.parts.items())
            liking += 4 / missing
    liking += {Rarity.FABLED: 1.5, Rarity.CURSED: -0.5}.get(relic.rarity, 0)
    return liking + 1.5 * _taste(run.seed, relic.key)


@lru_cache(maxsize=256)
def _taste(seed: int, key: str) -> float:
    """From 0 to 1: each run's bot has favourites of its own, as each player has."""
    return Dice.seeded(seed, "taste", key).random()
