"""Waves: who queues at which door, bound for which place in a formation."""

from math import tau

from rules.arena.doors import SAFE_DISTANCE, distance_to_door
from rules.arena.figures import Action
from rules.core import round_half_up, ticks
from rules.core.vectors import Point, heading, length, unit
from rules.modes.blood_moon.events import WaveCame
from rules.modes.blood_moon.figures import BEAT, Hunter, Recruit
from rules.modes.blood_moon.kinds import Formation, Wave
from rules.modes.blood_moon.roles import BELLRINGER, CROSSBOWMAN, SHIELDBEARER
from rules.modes.blood_moon.state import HordeState

ABREAST = 4  # At most this many come through a door together...
FILE_WIDTH = 19.0  # ...this far apart...
POUR_EVERY = BEAT  # ...this often: 120 hunters a second from three doors.
MAX_QUEUE = 400  # Waves that find this many waiting turn back, so a full hall builds no debt.
MUSTER = ticks(ms=4000)  # A formation waits this long for its last member.
SHIELD_WIDTH = 30.0
CROSSBOW_WIDTH = 84.0  # Leaves the Count a gap between two bolts, if he is exact.
RING_MARGIN = 36.0
SPARE_ROOM = 30
_SPECIALISTS = (SHIELDBEARER, CROSSBOWMAN, BELLRINGER)


def step(run: HordeState) -> None:
    for wave in run.horde.waves:
        if wave.tick == run.clock:
            call(run, wave)
    if run.queue and run.clock % POUR_EVERY == 0:
        _pour(run)


def call(run: HordeState, wave: Wave) -> None:
    if len(run.queue) >= MAX_QUEUE:
        return
    drilled = wave.formation in (Formation.WALL, Formation.LINE)
    share = 1.0 if drilled else run.difficulty.numbers
    breeds = [key for key, count in wave.ranks for _ in range(round_half_up(count * share))]
    run.spawn_dice.shuffle(breeds)
    places = _places(run, wave.formation, len(breeds))
    band, hold_until = run.next_id(), run.ticks + MUSTER
    recruits = [
        Recruit(breed, door, post, hold_until if post else 0, band)
        for breed, (door, post) in zip(breeds, places, strict=True)
    ]
    # A drilled formation goes to the head of the queue, so that it arrives in one piece.
    run.queue = recruits + run.queue if drilled else run.queue + recruits
    run.events.append(WaveCame(wave.formation, len(recruits)))


def enlist(run: HordeState, key: str, x: float, y: float) -> Hunter:
    """Put a hunter on the floor, ready to chase."""
    breed = run.content.breeds[key]
    hp = run.hp_of(breed)
    hunter = Hunter(run.next_id(), breed, breed.weapons[0] if breed.weapons else None, x, y, hp, hp)
    run.crowd.append(hunter)
    return hunter


def _places(run: HordeState, formation: Formation, size: int) -> list[tuple[int, Point | None]]:
    """A door for each hunter, and its post if the formation has them."""
    hall, dice = run.hall, run.spawn_dice
    doors = sorted(range(len(hall.doors)), key=lambda door: hall.doors[door].appear[0])
    sides = doors[0], doors[-1]
    if formation is Formation.RING:
        posts = [_on_ring(run, index / size) for index in range(size)]
        return [(_door_nearest(run, post), post) for post in posts]
    if formation in (Formation.WALL, Formation.LINE):
        # They form up at the end of the hall that he is not at.
        door = sides[run.count.x < hall.floor.centre[0]]
        width = SHIELD_WIDTH if formation is Formation.WALL else CROSSBOW_WIDTH
        room = hall.floor.grown(-24)
        width = min(width, (room.bottom - room.top) / max(1, size - 1))
        top = dice.uniform(room.top, room.bottom - width * (size - 1))
        return [(door, (hall.doors[door].release[0], top + width * row)) for row in range(size)]
    if formation is Formation.PINCER:
        doors = list(sides)
    # No wave pours out on top of him.
    doors = [door for door in doors if distance_to_door(run, door) >= SAFE_DISTANCE] or doors
    if formation is Formation.STREAM:
        doors = [dice.choice(doors)]
    return [(doors[index % len(doors)], None) for index in range(size)]


def _on_ring(run: HordeState, share: float) -> Point:
    floor, (across, down) = run.hall.floor, heading(tau * share)
    left, right = run.hall.coffin.right + RING_MARGIN, floor.right - RING_MARGIN
    half_height = (floor.bottom - floor.top) / 2 - RING_MARGIN / 2
    return (left + right + (right - left) * across) / 2, floor.centre[1] + half_height * down


def _door_nearest(run: HordeState, point: Point) -> int:
    x, y = point
    releases = [door.release for door in run.hall.doors]
    return releases.index(min(releases, key=lambda at: length(at[0] - x, at[1] - y)))


def _pour(run: HordeState) -> None:
    passed, waiting = [0] * len(run.hall.doors), []
    for recruit in run.queue:
        # A full hall still has room for the few who change how he must move.
        cap = run.plan.alive_cap + (SPARE_ROOM if recruit.breed in _SPECIALISTS else 0)
        if passed[recruit.door] == ABREAST or len(run.crowd) >= cap:
            waiting.append(recruit)
            continue
        door = run.hall.doors[recruit.door]
        in_x, in_y = unit(door.release[0] - door.appear[0], door.release[1] - door.appear[1])
        aside = (passed[recruit.door] - (ABREAST - 1) / 2) * FILE_WIDTH
        aside += run.spawn_dice.uniform(-4, 4)
        passed[recruit.door] += 1
        x, y = door.appear[0] - in_y * aside, door.appear[1] + in_x * aside
        hunter = enlist(run, recruit.breed, x, y)
        hunter.door, hunter.aim_x, hunter.aim_y = recruit.door, in_x, in_y
        hunter.post = recruit.post or door.release
        hunter.hold_until, hunter.band = recruit.hold_until, recruit.band
        hunter.opacity = hunter.brightness = 0.0
        hunter.begin(Action.ENTERING)
    run.queue = waiting
    run.peak_crowd = max(run.peak_crowd, len(run.crowd))
