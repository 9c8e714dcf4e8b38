"""The final boss. He fights like the Priest, and learns a new rite with each third of his life."""

from math import tau

from rules.arena import shots, wounds
from rules.arena.figures import Action, Enemy
from rules.arena.kinds import Missile, Volley
from rules.core import TICKS_PER_SECOND, ticks
from rules.core.vectors import length, turned, unit
from rules.modes.blood_moon import waves
from rules.modes.blood_moon.events import ChargeWarned, InquisitorRaged, SunspotFlared
from rules.modes.blood_moon.figures import Inquisition, Lane, Rite, Sunspot
from rules.modes.blood_moon.kinds import Formation, Wave
from rules.modes.blood_moon.state import HordeState

KEY = "inquisitor"
# For each stage: the rites that he takes in turn, and his rest between them.
STAGES = (
    ((Rite.CROSSES,), ticks(ms=3000)),
    ((Rite.CHARGE, Rite.CROSSES), ticks(ms=2200)),
    ((Rite.MIRROR, Rite.CHARGE, Rite.CROSSES), ticks(ms=1400)),
)
# Who answers his call as the second and third stages begin.
GUARDS = (
    Wave(0, Formation.WALL, (("shieldbearer", 11),)),
    Wave(0, Formation.RING, (("zealot", 60),)),
)
WARNING = ticks(ms=900)
SPOKES = 10
CROSS_DAMAGE = 8
SPOKE_LENGTH = 1100
CHARGE_SPEED = 760
CHARGE_LENGTH = ticks(ms=700)
CHARGE_DAMAGE = 14
MIRROR_SPOTS = 5
MIRROR_EVERY = ticks(ms=350)
SUNSPOT_RADIUS = 78
SUNSPOT_DAMAGE = 12


def step(run: HordeState, boss: Enemy) -> bool:
    """Start or carry on a rite, and say whether it has all of his attention."""
    state = run.inquisition
    stage = len(STAGES) - min(len(STAGES) - 1, boss.hp * len(STAGES) // boss.max_hp)
    if stage > state.stage:
        waves.call(run, GUARDS[state.stage - 1])
        state.stage, state.rest_left, state.rites_done = state.stage + 1, 0, 0
        run.events.append(InquisitorRaged(state.stage))
    if state.rite is None:
        state.rest_left = max(0, state.rest_left - 1)
        if state.rest_left or boss.action not in (Action.WALKING, Action.STANDING):
            return False
        _begin(run, boss, state)
    state.rite_ticks += 1
    boss.shove_left = 0
    rite = {Rite.CROSSES: _crosses, Rite.CHARGE: _charge}.get(state.rite or Rite.MIRROR, _mirror)
    if not rite(run, boss, state):
        state.rite, state.rest_left = None, STAGES[state.stage - 1][1]
        boss.begin(Action.STANDING)
    if wounds.touches_count(run, boss.x, boss.y + boss.breed.drop, boss.breed.radius):
        charging = state.rite is Rite.CHARGE and state.rite_ticks > WARNING
        wounds.hurt_count(
            run, run.hardened(CHARGE_DAMAGE) if charging else boss.breed.damage, "touch"
        )
    return True


def flare_sunspots(run: HordeState) -> None:
    for spot in run.sunspots:
        spot.left = max(0, spot.left - 1)
        if not spot.left:
            run.events.append(SunspotFlared(spot.x, spot.y))
            if length(run.count.x - spot.x, run.count.y - spot.y) <= SUNSPOT_RADIUS:
                wounds.hurt_count(run, run.hardened(SUNSPOT_DAMAGE), "mirror")
    run.sunspots = [spot for spot in run.sunspots if spot.left]


def lanes(run: HordeState) -> list[Lane]:
    """Where the rite that he is preparing will strike."""
    state = run.inquisition
    if state.rite is None or state.rite_ticks > WARNING:
        return []
    boss = next((enemy for enemy in run.enemies if enemy.breed.key == KEY), None)
    if boss is None:
        return []
    progress, aim = state.rite_ticks / WARNING, (state.aim_x, state.aim_y)
    if state.rite is Rite.CHARGE:
        reach = CHARGE_SPEED * CHARGE_LENGTH / TICKS_PER_SECOND
        return [Lane(boss.x, boss.y + boss.breed.drop, *aim, reach, boss.breed.radius, progress)]
    if state.rite is Rite.CROSSES:
        spokes = (turned(*aim, tau * spoke / SPOKES) for spoke in range(SPOKES))
        return [
            Lane(boss.x, boss.y, *at, SPOKE_LENGTH, shots.CROSS_RADIUS, progress) for at in spokes
        ]
    return []


def _begin(run: HordeState, boss: Enemy, state: Inquisition) -> None:
    rites, _ = STAGES[state.stage - 1]
    state.rite, state.rite_ticks = rites[state.rites_done % len(rites)], 0
    state.rites_done += 1
    boss.aim_x, boss.aim_y = unit(run.count.x - boss.x, run.count.y - boss.y)
    state.aim_x, state.aim_y = boss.aim_x, boss.aim_y
    boss.detour = None
    boss.begin(Action.LOCKING, WARNING)
    if state.rite is Rite.CHARGE:
        run.events.append(ChargeWarned())


def _crosses(run: HordeState, boss: Enemy, state: Inquisition) -> bool:
    if state.rite_ticks < WARNING:
        return True
    volley = Volley(Missile.CROSS, (0.0,), 0, run.hardened(CROSS_DAMAGE))
    for spoke in range(SPOKES):
        mark = boss.x + state.aim_x, boss.y + state.aim_y
        shots.throw(run, boss, volley, mark, tau * spoke / SPOKES)
    return False


def _charge(run: HordeState, boss: Enemy, state: Inquisition) -> bool:
    if state.rite_ticks > WARNING:
        boss.keep(Action.WALKING)
        stride, breed = CHARGE_SPEED / TICKS_PER_SECOND, boss.breed
        goal = boss.x + state.aim_x * stride, boss.y + state.aim_y * stride
        boss.x, boss.y = run.hall.floor.confine(*goal, breed.radius, breed.drop)
        if (boss.x, boss.y) != goal or run.hall.coffin.touches(
            boss.x, boss.y + breed.drop, breed.radius
        ):
            return False
    return state.rite_ticks < WARNING + CHARGE_LENGTH


def _mirror(run: HordeState, boss: Enemy, state: Inquisition) -> bool:
    if state.rite_ticks % MIRROR_EVERY == 0:
        run.sunspots.append(Sunspot(run.count.x, run.count.y, WARNING))
    return state.rite_ticks < MIRROR_SPOTS * MIRROR_EVERY
