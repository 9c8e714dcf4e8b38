"""Waves: who queues at which door, bound for which place in a formation."""

from math import copysign, tau

from rules.arena.doors import far_enough, full_health
from rules.arena.entities import Action
from rules.core import round_half_up
from rules.core.vectors import Point, heading, length, unit
from rules.modes.blood_moon.behaviours.chase import Chase
from rules.modes.blood_moon.content import Formation, Wave
from rules.modes.blood_moon.entities import BEAT, CrowdMember, Recruit
from rules.modes.blood_moon.events import WaveCame
from rules.modes.blood_moon.state import BloodMoonState

_DRILLED = (Formation.WALL, Formation.LINE)


def step(run: BloodMoonState) -> None:
    for wave in run.waves.get(run.clock, ()):
        call(run, wave)
    if run.queue and run.clock % BEAT == 0:
        _pour(run)


def call(run: BloodMoonState, wave: Wave) -> None:
    if len(run.queue) >= run.tuning.waves.most_queued:
        return
    if wave.below and len(run.crowd) + len(run.queue) >= wave.below:
        return
    drilled = wave.formation in _DRILLED
    share = 1.0 if drilled else run.difficulty.numbers
    breeds = [key for key, n in wave.members.items() for _ in range(round_half_up(n * share))]
    run.spawn_dice.shuffle(breeds)
    places = _places(run, wave.formation, len(breeds))
    band, hold_until = run.next_id(), run.ticks + run.tuning.waves.muster
    recruits = [
        Recruit(breed, door, post, hold_until if post else 0, band)
        for breed, (door, post) in zip(breeds, places, strict=True)
    ]
    # A drilled formation goes to the head of the queue, so that it arrives in one piece.
    run.queue = recruits + run.queue if drilled else run.queue + recruits
    run.events.append(WaveCame(wave.formation, len(recruits)))


def enlist(run: BloodMoonState, key: str, x: float, y: float) -> CrowdMember:
    """Put a hunter down, ready to chase. The spot must be on the floor, where the grid ends."""
    breed = run.content.breeds[key]
    hp, weapon = full_health(run, breed), breed.weapons[0] if breed.weapons else None
    run.crowd.append(CrowdMember(run.next_id(), breed, weapon, x, y, hp, hp))
    return run.crowd[-1]


def _places(run: BloodMoonState, formation: Formation, size: int) -> list[tuple[int, Point | None]]:
    """A door for each hunter, and its post if the formation has them."""
    room, dice, tuning = run.room, run.spawn_dice, run.tuning.waves
    doors = sorted(range(len(room.doors)), key=lambda door: room.doors[door].appear[0])
    sides = doors[0], doors[-1]
    if formation is Formation.RING:
        posts = [_on_ring(run, index / size) for index in range(size)]
        return [(_door_nearest(run, post), post) for post in posts]
    if formation in _DRILLED:
        # They form up at the end of the room that he is not at.
        door, yard = sides[run.count.x < room.floor.centre[0]], room.yard.grown(-tuning.rank_margin)
        width = tuning.wall_width if formation is Formation.WALL else tuning.line_width
        width = min(width, (yard.bottom - yard.top) / max(1, size - 1))
        top = dice.uniform(yard.top, yard.bottom - width * (size - 1))
        x, body = room.doors[door].release[0], (run.tuning.crowd.body, run.tuning.crowd.drop)
        ahead = copysign(tuning.wall_stagger * (formation is Formation.WALL), yard.centre[0] - x)
        posts = [(x + ahead * (n % 2), top + width * n) for n in range(size)]
        return [(door, room.clear_of_obstacles(*post, *body)) for post in posts]
    if formation is Formation.PINCER:
        doors = list(sides)
    doors = far_enough(run, doors) or doors
    if formation is Formation.STREAM:
        doors = [dice.choice(doors)]
    return [(doors[index % len(doors)], None) for index in range(size)]


def _on_ring(run: BloodMoonState, share: float) -> Point:
    yard, margin, (across, down) = run.room.yard, run.tuning.waves.ring_margin, heading(tau * share)
    left, right = yard.left + margin, yard.right - margin
    half_height = (yard.bottom - yard.top) / 2 - margin / 2
    x, y = (left + right + (right - left) * across) / 2, yard.centre[1] + half_height * down
    return run.room.clear_of_obstacles(x, y, run.tuning.crowd.body, run.tuning.crowd.drop)


def _door_nearest(run: BloodMoonState, point: Point) -> int:
    x, y = point
    releases = [door.release for door in run.room.doors]
    return releases.index(min(releases, key=lambda at: length(at[0] - x, at[1] - y)))


def _pour(run: BloodMoonState) -> None:
    tuning, passed, waiting = run.tuning.waves, [0] * len(run.room.doors), []
    space, abreast, breeds = run.plan.alive_cap - len(run.crowd), tuning.abreast, run.content.breeds
    for recruit in run.queue:
        if passed[recruit.door] == abreast or (
            # A full room still has space for the few who change how he must move.
            space <= 0
            and (space <= -tuning.spare_room or type(breeds[recruit.breed].behaviours[0]) is Chase)
        ):
            waiting.append(recruit)
            continue
        space -= 1
        door = run.room.doors[recruit.door]
        in_x, in_y = unit(door.release[0] - door.appear[0], door.release[1] - door.appear[1])
        aside = (passed[recruit.door] - (tuning.abreast - 1) / 2) * tuning.file_width
        aside += run.spawn_dice.uniform(-tuning.jostle, tuning.jostle)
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
