"""Blood Moon's Count, crowd, waves and difficulties. Pixels, pixels a second, and ticks.

Everyone is drawn smaller than in Classic, which is what makes room for hundreds.
"""

from dataclasses import replace
from functools import lru_cache
from math import radians

from rules.arena.kinds import Breed, Missile, NightPlan, Volley, Weapon
from rules.content import classic
from rules.content.relics import RELICS
from rules.core import round_half_up, ticks
from rules.modes.blood_moon.crowd import BODY, DROP
from rules.modes.blood_moon.figures import beats
from rules.modes.blood_moon.kinds import Difficulty, Formation, HordeContent, HordeNight, Wave

LAST_NIGHT = 10
NIGHT = ticks(ms=60_000)
FINALE = ticks(ms=100_000)  # Time for the meter and all three of the Inquisitor's stages.
WAVE_GAP = ticks(ms=7000)

POWERS = replace(
    classic.POWERS,
    speed=260,
    radius=22,
    drop=9,
    strike_reach=80,
    strike_arc=radians(60),
    knockback=380,
    dash_speed=900,
    magnet=80,
)

BOSS_SIZE = 0.75  # Of their size in Classic, and so of their weapons' reach.
BOSS_WEAPONS = {
    key: replace(weapon, boss_range=weapon.boss_range * BOSS_SIZE)
    for key, weapon in classic.CLASSIC.weapons.items()
}


def _hand_weapon(key: str, reach: float, period_ms: int, delay_ms: int) -> Weapon:
    delay = beats(ms=delay_ms)
    return Weapon(key, reach, reach, beats(ms=period_ms), delay, delay)


def _hunter(key: str, name: str, hp: int, speed: float, damage: int, *weapons: Weapon) -> Breed:
    return Breed(key, name, hp, speed, damage, scale=0.85, radius=BODY, drop=DROP, weapons=weapons)


def _boss(breed: Breed, hp: int) -> Breed:
    scale, radius, drop = (each * BOSS_SIZE for each in (breed.scale, breed.radius, breed.drop))
    weapons = tuple(BOSS_WEAPONS[weapon.key] for weapon in breed.weapons)
    return replace(breed, hp=hp, scale=scale, radius=radius, drop=drop, weapons=weapons)


HAYFORK = _hand_weapon("hayfork", 50, period_ms=1000, delay_ms=400)
BRAND = _hand_weapon("brand", 42, period_ms=800, delay_ms=270)
CLUB = _hand_weapon("club", 46, period_ms=1200, delay_ms=470)

CROWD = (
    _hunter("villager", "Villager", 20, 72, 5, HAYFORK),  # One bite, on the first night.
    _hunter("zealot", "Zealot", 13, 125, 4, BRAND),  # Outruns the rest, and arrives alone.
    _hunter("brute", "Brute", 70, 58, 8, CLUB),  # Survives to hold the front of the crowd.
    _hunter("shieldbearer", "Shieldbearer", 45, 52, 8),
    replace(
        _hunter("crossbowman", "Crossbowman", 25, 80, 4),
        volley=Volley(Missile.BOLT, angles=(0.0,), gap=0, damage=7),
    ),
    _hunter("bellringer", "Bell-ringer", 50, 85, 4),
)
WORTH = {
    "villager": 1,
    "zealot": 1,
    "brute": 3,
    "shieldbearer": 2,
    "crossbowman": 3,
    "bellringer": 8,
}
BOSSES = (
    _boss(classic.PILGRIM_CAPTAIN, 400),
    _boss(classic.GARLIC_CAPTAIN, 350),
    _boss(classic.HUNTRESS_CAPTAIN, 350),
    _boss(classic.PRIEST, 600),
    replace(
        _boss(classic.PRIEST, 2600), key="inquisitor", name="Inquisitor", speed=88, damage=14,
        scale=2.1, radius=26, drop=20, steadfast=True,
    ),
)  # fmt: skip

DIFFICULTIES = (
    Difficulty("easy", "Fledgling", "Fewer hunters, and softer blows.", 0.9, 0.8, 0.6),
    Difficulty("normal", "Count", "The night as it was meant to be.", 1.0, 1.0, 1.0),
    Difficulty("hard", "Ancient", "More of them, tougher, and angrier.", 1.2, 1.2, 1.25),
)

# Each night goes round this order from a different place, so no two running are alike.
_ORDER = (Formation.PINCER, Formation.STREAM, Formation.RING, Formation.FLOOD, Formation.STREAM)


def wave_size(night: int) -> int:
    return min(220, 24 + 11 * (night - 1))


def plan(night: int) -> NightPlan:
    finale, priest_night = night % LAST_NIGHT == 0, night % LAST_NIGHT == 5
    captains = 0 if finale or night % 2 else 1 + night // 8
    return replace(
        classic.plan(night),
        blood_quota=round_half_up(wave_size(night) * (3.2 + 0.3 * min(night, LAST_NIGHT))),
        spawn_interval_ms=7000,
        alive_cap=min(600, 80 + 36 * night),
        thrower_cap=2,
        priests=1 if priest_night else 0,
        captains=min(6, captains),
        hunter_drops=(1, 1),
        captain_drops=12 * (1 + min(night, 40) // 3),
        priest_drops=12 * (2 + min(night, 40) // 3),
        moon_lit_fraction=1.0,
    )


def _mob(night: int, size: float) -> tuple[tuple[str, int], ...]:
    zealots = round_half_up(size * min(0.25, 0.05 * (night - 1)))
    brutes = round_half_up(size * min(0.2, 0.025 * max(0, night - 2)))
    return (
        ("villager", round_half_up(size) - zealots - brutes),
        ("zealot", zealots),
        ("brute", brutes),
    )


@lru_cache(maxsize=4)
def horde(night: int) -> HordeNight:
    """Shield walls come from the second night, crossbows from the third, bells from the fourth."""
    size, finale = wave_size(night), night % LAST_NIGHT == 0
    length = FINALE if finale else NIGHT
    opening = size * (1.5 + 0.025 * min(night, LAST_NIGHT) * min(night, LAST_NIGHT))
    waves = [Wave(ticks(ms=500), Formation.FLOOD, _mob(night, opening))]
    for index, tick in enumerate(range(WAVE_GAP + ticks(ms=2000), length - 240, WAVE_GAP)):
        formation, mob = _ORDER[(night + index) % len(_ORDER)], _mob(night, size)
        if night >= 4 and index % 2 == 0 and formation is not Formation.RING:
            mob += (("bellringer", 1 + night // 8),)
        waves.append(Wave(tick, formation, mob))
        if night >= 2 and index % 4 == night % 2:
            waves.append(
                Wave(tick + 120, Formation.WALL, (("shieldbearer", min(11, 6 + night // 2)),))
            )
        if night >= 3 and index % 4 == 1 - night % 2:
            waves.append(
                Wave(tick + 120, Formation.LINE, (("crossbowman", min(5, 2 + night // 2)),))
            )
    later = night - 1
    health = 1 + 0.16 * later + 0.019 * later * later
    return HordeNight(tuple(waves), health, 1 + 0.125 * later, length, finale)


BLOOD_MOON = HordeContent(
    powers=POWERS,
    breeds={breed.key: breed for breed in (*CROWD, *BOSSES)},
    weapons={**BOSS_WEAPONS, **{each.key: each for each in (HAYFORK, BRAND, CLUB)}},
    plan=plan,
    night_length=NIGHT,
    fast_night_length=classic.CLASSIC.fast_night_length,
    horde=horde,
    relics={relic.key: relic for relic in RELICS},
    difficulties={each.key: each for each in DIFFICULTIES},
    worth=WORTH,
    last_night=LAST_NIGHT,
)
