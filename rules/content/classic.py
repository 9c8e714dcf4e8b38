"""Classic's Count, bestiary and nights. Pixels, pixels a second, and ticks.

No enemy ever grows stronger. Later nights ask for more blood and send more of them, sooner.
"""

from dataclasses import replace
from math import floor, radians, tau

from rules.arena.kinds import Breed, Content, Missile, NightPlan, Powers, Volley, Weapon
from rules.core import ticks
from rules.core.vectors import heading

POWERS = Powers(
    max_hp=100,
    speed=300,  # Nearly three times a hunter's, so he is only ever caught by choice.
    radius=34.5,
    drop=14,
    mercy=ticks(ms=600),  # A crowd hurts no faster than one persistent hunter.
    strike_damage=25,  # Two bites for a hunter, fourteen for a Captain.
    strike_reach=115,  # Longer than any weapon.
    strike_arc=radians(55),
    strike_cooldown=ticks(ms=350),
    knockback=520,  # About 52 px: out of a spike's range, still within the next bite's.
    dash_speed=980,
    dash_length=ticks(ms=175),
    dash_mercy=ticks(ms=280),  # Outlasts the dash, so he can land in a crowd.
    dash_cooldown=ticks(ms=1100),  # Long enough that spending a dash is a decision.
    magnet=74,  # Shorter than the bite: he has to step in for what he has spilt.
    wrath_per_drop=0.5,
)

# The longer the weapon, the slower. Arguments: hunter's range, boss's range, period, hit, motion.
SPIKE = Weapon("spike", 64.6, 90.8, ticks(ms=720), ticks(ms=240), ticks(ms=180))
PITCHFORK = Weapon("pitchfork", 98.6, 138.7, ticks(ms=1050), ticks(ms=380), ticks(ms=280))
TORCH = Weapon("torch", 78.2, 110.0, ticks(ms=900), ticks(ms=320), ticks(ms=240))
STAKE = Weapon("stake", 87.1, 87.1, ticks(ms=900), ticks(ms=340), ticks(ms=240))
ARMOURY = (SPIKE, PITCHFORK, TORCH)

PILGRIM = Breed(
    "pilgrim", "Pilgrim", hp=45, speed=105, damage=5, scale=1.6, radius=19.2, drop=13,
    weapons=ARMOURY,
)  # fmt: skip
HUNTRESS = replace(PILGRIM, key="huntress", name="Huntress")
FARMER = Breed(
    "farmer", "Garlic Farmer", hp=35, speed=78, damage=5, scale=1.6, radius=19.2, drop=13,
    volley=Volley(Missile.BULB, angles=(0.0,), gap=0, damage=5),
)  # fmt: skip
PILGRIM_CAPTAIN = Breed(
    "pilgrim_captain", "Pilgrim Captain", hp=350, speed=90, damage=10, scale=2.25, radius=27,
    drop=18, boss=True, steadfast=True, weapons=ARMOURY,
)  # fmt: skip
GARLIC_CAPTAIN = replace(
    PILGRIM_CAPTAIN, key="garlic_captain", name="Garlic Captain", weapons=(),
    volley=Volley(Missile.BULB, angles=(0.0, 0.0), gap=ticks(ms=180), damage=5),
)  # fmt: skip
HUNTRESS_CAPTAIN = replace(
    PILGRIM_CAPTAIN, key="huntress_captain", name="Huntress Captain", weapons=(),
    volley=Volley(Missile.CROSS, angles=(-0.22, 0.0, 0.22), gap=ticks(ms=110), damage=5),
)  # fmt: skip
PRIEST = Breed(
    "priest", "Priest", hp=420, speed=76, damage=10, scale=2.05, radius=18.5, drop=25,
    boss=True, wards=True, weapons=(STAKE,),
)  # fmt: skip
BREEDS = (PILGRIM, HUNTRESS, FARMER, PILGRIM_CAPTAIN, GARLIC_CAPTAIN, HUNTRESS_CAPTAIN, PRIEST)

LUNAR_MONTH = 30  # Night 1 is a full moon, and night 16 a new one.


def plan(night: int) -> NightPlan:
    later = night - 1
    priest_night = night % 5 == 0
    return NightPlan(
        night=night,
        blood_quota=50 + 15 * later,
        spawn_interval_ms=max(650, 1250 - 75 * later),
        alive_cap=18 + 2 * later,
        thrower_cap=min(5, later),  # None on the first night, while he learns to bite.
        priests=1 if priest_night else 0,
        captains=night // 5 - 1 if priest_night else night // 5 + 1,
        hunter_drops=(3 + 0.5 * later, 5 + 0.5 * later),
        captain_drops=floor(25 * (1 + later * 0.1) + 0.5),
        priest_drops=floor(30 * (1 + later * 0.1) + 0.5),
        moon_lit_fraction=round((1 + heading(tau * (later % LUNAR_MONTH) / LUNAR_MONTH)[0]) / 2, 9),
    )


CLASSIC = Content(
    powers=POWERS,
    breeds={breed.key: breed for breed in BREEDS},
    weapons={weapon.key: weapon for weapon in (*ARMOURY, STAKE)},
    plan=plan,
    night_length=ticks(ms=60_000),
    fast_night_length=ticks(ms=25_000),
)
