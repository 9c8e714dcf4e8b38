"""Setting a night up for a test."""

from rules.arena import damage, doors
from rules.arena.entities import Bloodlet
from rules.arena.events import Phase
from rules.core import IDLE, InputFrame
from rules.modes import new_run
from rules.modes.blood_moon import dusk

RIGHT = InputFrame.of(move=(1, 0))
LEFT = InputFrame.of(move=(-1, 0))
BITE_RIGHT = InputFrame.of(aim=(1, 0), strike=True)
NEVER = 10**6


def hunting(seed=1, *, mode="classic", spawns=False, at=None, **options):
    """A run on the tick when control begins, with the spawner stopped unless it is asked for."""
    run = new_run(mode, seed, **options)
    while run.phase is Phase.RISE:
        run.step(IDLE)
    if not spawns:
        run.gate.spawn_left = NEVER
    if at:
        run.count.x, run.count.y = at
    return run


def place(run, breed, dx, dy=0.0, *, weapon=None, **fields):
    """A released enemy at this offset from the Count."""
    enemy = doors.recruit(run, run.content.breeds[breed], run.count.x + dx, run.count.y + dy)
    if weapon:
        enemy.weapon = run.content.weapons[weapon]
    for name, value in fields.items():
        setattr(enemy, name, value)
    run.enemies.append(enemy)
    return enemy


def slay(run, enemy):
    damage.harm(run, [enemy], enemy.hp)


def pour(run, drops, dx=0.0):
    x, y = run.count.x + dx, run.count.y
    run.bloodlets += [Bloodlet(run.next_id(), x, y, x, y) for _ in range(drops)]
    run.tally.blood_dropped += drops


def play(run, ticks, frame=IDLE):
    """Step the run, and return (tick, event) pairs with the first tick as 0."""
    return [(tick, event) for tick in range(ticks) for event in run.step(frame)]


def when(log, kind):
    return [tick for tick, event in log if isinstance(event, kind)]


def what(log, kind):
    return [event for _, event in log if isinstance(event, kind)]


def until(run, kind, frame=IDLE, limit=4000):
    """Step up to the first event of this kind, and return it."""
    for _ in range(limit):
        for event in run.step(frame):
            if isinstance(event, kind):
                return event
    raise AssertionError(f"no {kind.__name__} in {limit} ticks")


def light_coffin(run):
    run.blood = run.quota
    run.enter(Phase.RETURN)


def step_into_coffin(run):
    light_coffin(run)
    run.count.x, run.count.y = run.room.coffin.centre
    if run.mode == "blood-moon":
        run.bedding = run.tuning.coffin.wait
    return play(run, 1)


def horde(*relics, waves=False, safe=False, **options):
    """A Blood Moon night whose clock has just started, with these relics and no omen."""
    run = hunting(mode="blood-moon", **options)
    run.gifts, run.gifts_due, run.altars = [], 0, []
    run.relics = [run.content.relics[key] for key in relics]
    if not waves:
        run.waves = {}
    run.refresh_powers()
    run.enter(Phase.HUNT)
    run.count.dash_mercy_left = NEVER if safe else 0
    return run


def take(run, stand):
    """Walk to a gift, an altar or an omen as a tap does, and return the events of taking it."""
    banishing = run.banishing
    for _ in range(600):
        events = run.step(InputFrame.of(move=dusk.walk_to(run, stand)))
        if events or run.banishing != banishing:
            return events
    raise AssertionError(f"he never took {stand}")
