"""What a hunter does on a beat, when it is more than chasing: enter, swing, march, shoot, ring."""

from dataclasses import replace

from rules.arena import shots, wounds
from rules.arena.figures import Action, Enemy
from rules.arena.melee import LUNGE
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import Point, length, toward, unit
from rules.modes.blood_moon.events import BellRung, CrossbowsAimed, CrossbowsFired
from rules.modes.blood_moon.figures import BEAT, Hunter, Lane, beats
from rules.modes.blood_moon.state import HordeState

SHIELDBEARER, CROSSBOWMAN, BELLRINGER = "shieldbearer", "crossbowman", "bellringer"

HURRY = 2.2  # They run through the doors and to their posts.
FADE = beats(ms=260)
WALL_TURNS_AT = 40  # This far from the end of the hall, or from the coffin.
VOLLEY_PERIOD = beats(ms=4000)  # Every crossbow fires on the same beat, so there is a rhythm.
VOLLEY_WARNING = beats(ms=1100)
LANE_LENGTH = 1150
BELL_PERIOD = beats(ms=4000)
BELL_WARNING = beats(ms=600)
BELL_RADIUS = 230
BELL_DISTANCE = 280  # Beyond a bite and a dash together: he has to be hunted down.
RALLY_LENGTH = beats(ms=3000)


def act(run: HordeState, hunter: Hunter, stride: float) -> Point | None:
    """Where the hunter means to be by the next beat, or None if it just chases."""
    hunter.action_ticks += BEAT
    hunter.rest_left = max(0, hunter.rest_left - BEAT)
    if hunter.door is not None:
        return _enter(run, hunter, hunter.door, stride)
    breed = hunter.breed
    if wounds.touches_count(run, hunter.x, hunter.y + breed.drop, breed.radius):
        wounds.hurt_count(run, run.hardened(breed.damage), "touch")
    if hunter.shove_left:
        return _reel(hunter)
    if hunter.post is None:
        return _fight(run, hunter)
    if breed.key == BELLRINGER:
        return _ring(run, hunter, stride)
    if breed.key == SHIELDBEARER and run.ticks >= hunter.hold_until:
        return _march(run, hunter, hunter.post, stride)
    if breed.key != CROSSBOWMAN and run.ticks >= hunter.hold_until:
        hunter.post = None
        hunter.begin(Action.WALKING)
        return None
    if hunter.action is Action.LOCKING:
        return hunter.x, hunter.y
    return _take_post(run, hunter, hunter.post, stride)


def blocks(run: HordeState, enemy: Enemy) -> bool:
    """Whether a raised shield is between this enemy and the Count."""
    return enemy.breed.key == SHIELDBEARER and (run.count.x - enemy.x) * enemy.aim_x > 0


def work_crossbows(run: HordeState) -> None:
    moment = run.clock % VOLLEY_PERIOD
    if moment == 0:
        _level_crossbows(run)
    elif moment == VOLLEY_WARNING and (aiming := _aiming(run)):
        run.crossbows_levelled = False
        for hunter in aiming:
            if volley := hunter.breed.volley:
                mark = hunter.x + hunter.aim_x, hunter.y + hunter.aim_y
                shots.throw(
                    run, hunter, replace(volley, damage=run.hardened(volley.damage)), mark, 0
                )
            hunter.begin(Action.STANDING)
        run.events.append(CrossbowsFired(len(aiming)))


def crossbow_lanes(run: HordeState) -> list[Lane]:
    moment = run.clock % VOLLEY_PERIOD
    if moment > VOLLEY_WARNING or not run.crossbows_levelled:
        return []
    progress = moment / VOLLEY_WARNING
    return [
        Lane(each.x, each.y, each.aim_x, each.aim_y, LANE_LENGTH, shots.CROSS_RADIUS, progress)
        for each in _aiming(run)
    ]


def _aiming(run: HordeState) -> list[Hunter]:
    locking = Action.LOCKING
    return [hunter for hunter in run.crowd if hunter.action is locking]


def _level_crossbows(run: HordeState) -> None:
    """Each line aims as one, so its bolts fly side by side and leave gaps to stand in."""
    lines: dict[int, list[Hunter]] = {}
    for hunter in run.crowd:
        if hunter.breed.key == CROSSBOWMAN and hunter.action is Action.STANDING:
            lines.setdefault(hunter.band, []).append(hunter)
    for line in lines.values():
        middle = sorted(line, key=lambda hunter: hunter.y)[len(line) // 2]
        aim = unit(run.count.x - middle.x, run.count.y + run.powers.drop - middle.y)
        for hunter in line:
            hunter.aim_x, hunter.aim_y = aim
            hunter.begin(Action.LOCKING, VOLLEY_WARNING)
    run.crossbows_levelled = bool(lines)
    if lines:
        run.events.append(CrossbowsAimed(sum(map(len, lines.values()))))


def _enter(run: HordeState, hunter: Hunter, door_index: int, stride: float) -> Point:
    door, breed = run.hall.doors[door_index], hunter.breed
    hunter.opacity = hunter.brightness = min(1.0, hunter.action_ticks / FADE)
    # Straight in, abreast of its neighbours, until it is level with the release point.
    left = (door.release[0] - hunter.x) * hunter.aim_x + (door.release[1] - hunter.y) * hunter.aim_y
    if left <= 0:
        hunter.door, hunter.opacity, hunter.brightness = None, 1.0, 1.0
        hunter.begin(Action.WALKING)
        if not (hunter.hold_until or breed.key == BELLRINGER):
            hunter.post = None
    return hunter.x + hunter.aim_x * stride * HURRY, hunter.y + hunter.aim_y * stride * HURRY


def _reel(hunter: Hunter) -> Point:
    start = hunter.x, hunter.y
    for _ in range(min(BEAT, hunter.shove_left)):
        wounds.slide(hunter)
    end, (hunter.x, hunter.y) = (hunter.x, hunter.y), start
    if not hunter.shove_left:
        hunter.begin(Action.WALKING)
    return end


def _fight(run: HordeState, hunter: Hunter) -> Point | None:
    weapon = hunter.weapon
    if weapon is None:
        return None
    if hunter.action is Action.SWINGING:
        lands = hunter.action_ticks == weapon.hit_delay
        if lands and hunter.gap <= weapon.hunter_range * LUNGE:
            wounds.hurt_count(run, run.hardened(hunter.breed.damage), weapon.key)
        if hunter.action_ticks < hunter.action_length:
            return hunter.x, hunter.y
    if hunter.gap > weapon.hunter_range:
        hunter.keep(Action.WALKING)
        return None
    if hunter.rest_left:
        hunter.keep(Action.WALKING)
    else:
        hunter.begin(Action.SWINGING, 2 * weapon.motion)
        hunter.rest_left = weapon.period
    return hunter.x, hunter.y


def _take_post(run: HordeState, hunter: Hunter, post: Point, stride: float) -> Point:
    there = length(post[0] - hunter.x, post[1] - hunter.y) < 1
    look = run.hall.floor.centre if there or hunter.breed.key == SHIELDBEARER else post
    hunter.aim_x, hunter.aim_y = unit(look[0] - hunter.x, look[1] - hunter.y)
    hunter.keep(Action.STANDING if there else Action.WALKING)
    return toward(hunter.x, hunter.y, *post, max(stride, 80 * BEAT / TICKS_PER_SECOND) * HURRY)


def _march(run: HordeState, hunter: Hunter, post: Point, stride: float) -> Point:
    """The wall's place follows from the time alone, so a man who is shoved out rejoins it."""
    near, far = run.hall.coffin.right + WALL_TURNS_AT, run.hall.floor.right - WALL_TURNS_AT
    span = far - near
    start = post[0] - near if post[0] < near + span / 2 else 2 * span - (post[0] - near)
    marched = hunter.breed.speed * (run.ticks - hunter.hold_until) / TICKS_PER_SECOND
    lap = (start + marched) % (2 * span)
    hunter.aim_x, hunter.aim_y = 1.0 if lap < span else -1.0, 0.0
    hunter.keep(Action.WALKING)
    return toward(hunter.x, hunter.y, far - abs(span - lap), post[1], stride * 3)


def _ring(run: HordeState, hunter: Hunter, stride: float) -> Point:
    if hunter.action is Action.WARNING:
        if hunter.action_ticks >= BELL_WARNING:
            _rally(run, hunter)
        return hunter.x, hunter.y
    if not hunter.rest_left:
        hunter.begin(Action.WARNING, BELL_WARNING)
        return hunter.x, hunter.y
    hunter.aim_x, hunter.aim_y = unit(run.count.x - hunter.x, run.count.y - hunter.y)
    spare = hunter.gap - BELL_DISTANCE
    way = 1 if spare > 30 else -1 if spare < -30 else 0
    hunter.keep(Action.WALKING if way else Action.STANDING)
    return hunter.x + hunter.aim_x * stride * way, hunter.y + hunter.aim_y * stride * way


def _rally(run: HordeState, ringer: Hunter) -> None:
    ringer.begin(Action.STANDING)
    ringer.rest_left = BELL_PERIOD
    run.events.append(BellRung(ringer.x, ringer.y, BELL_RADIUS))
    for hunter in run.crowd:
        if not hunter.post and length(hunter.x - ringer.x, hunter.y - ringer.y) <= BELL_RADIUS:
            hunter.rallied_until = run.ticks + RALLY_LENGTH
