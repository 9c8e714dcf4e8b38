"""How enemies walk, given that the coffin and the obstacles are in their way.

A solid stops an enemy's body circle. Corners are kept as places for the figure's centre.
"""

from rules.arena.entities import Action, Detour, Enemy
from rules.arena.room import Box
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import length, toward, unit

_TOUCH = 0.5  # An enemy resting against a box is still in contact with it.


def approach(run: RunState, enemy: Enemy) -> None:
    """One stride toward the Count, or toward the next corner of a detour."""
    enemy.keep(Action.WALKING)
    if enemy.contact and not enemy.clear and enemy.detour is None:
        _plan_detour(run, enemy)
    x, y = enemy.detour.corners[0] if enemy.detour else (run.count.x, run.count.y)
    enemy.aim_x, enemy.aim_y = unit(x - enemy.x, y - enemy.y)
    enemy.x, enemy.y = toward(enemy.x, enemy.y, x, y, enemy.breed.speed / TICKS_PER_SECOND)
    if enemy.detour:
        _follow_detour(run, enemy, enemy.detour)


def collide(run: RunState, enemy: Enemy) -> None:
    """Keep an enemy that has moved out of the solids and inside the walls."""
    room, radius, drop = run.room, enemy.breed.radius, enemy.breed.drop
    for box in room.solids:
        if box.touches(enemy.x, enemy.y + drop, radius + _TOUCH):
            enemy.contact += 1
            enemy.clear = 0
            if enemy.contact <= run.tuning.walking.pass_through:
                enemy.x, body_y = box.pushed_out(enemy.x, enemy.y + drop, radius)
                enemy.y = body_y - drop
            break
    else:
        if enemy.contact:
            enemy.clear += 1
            if enemy.clear >= run.tuning.walking.solid_again:
                enemy.contact = enemy.clear = 0
    enemy.x, enemy.y = room.floor.confine(enemy.x, enemy.y, radius, drop)


def _plan_detour(run: RunState, enemy: Enemy) -> None:
    floor, breed, tuning = run.room.floor, enemy.breed, run.tuning.walking
    body_x, body_y = enemy.x, enemy.y + breed.drop

    def gap_to(box: Box) -> float:
        x, y = box.nearest(body_x, body_y)
        return length(x - body_x, y - body_y)

    box = min(run.room.solids, key=gap_to)
    ring = box.grown(breed.radius + tuning.clearance)
    count_x, count_y = run.count.x, run.count.y + breed.drop
    # Going round cannot reach a Count who stands on the box or tight beside it. After one try
    # the enemy leans on it instead, until it lets him through.
    sheltered = ring.holds(count_x, count_y)
    if enemy.contact > tuning.pass_through or (sheltered and enemy.went_round):
        return
    enemy.went_round = sheltered

    middle_x, middle_y = box.centre
    near_x, far_x = (ring.left, ring.right) if body_x < middle_x else (ring.right, ring.left)
    above = body_y < middle_y
    near_y, far_y = (ring.top, ring.bottom) if above else (ring.bottom, ring.top)
    corners = [(near_x, near_y)]
    beyond_end = count_y > box.bottom if above else count_y < box.top
    across = count_x < box.left if near_x > far_x else count_x > box.right
    # If no body fits between the box and a wall, its other side is the only lane.
    sides = ((box.left - floor.left, ring.right), (floor.right - box.right, ring.left))
    only_lane = next((lane for gap, lane in sides if gap < 2 * breed.radius), None)
    if beyond_end and (not across or only_lane == near_x):
        lane = near_x if only_lane is None else only_lane
        corners = [(lane, near_y), (lane, far_y)]
    elif across:
        corners.append((far_x, near_y))
    places = [floor.confine(x, y - breed.drop, breed.radius, breed.drop) for x, y in corners]
    enemy.detour = Detour(places, length(places[0][0] - enemy.x, places[0][1] - enemy.y))


def _follow_detour(run: RunState, enemy: Enemy, detour: Detour) -> None:
    x, y = detour.corners[0]
    distance = length(x - enemy.x, y - enemy.y)
    if distance <= run.tuning.walking.corner_reached:
        del detour.corners[0]
        if not detour.corners:
            enemy.detour = None
            return
        x, y = detour.corners[0]
        detour.closest, detour.stalled = length(x - enemy.x, y - enemy.y), 0
    elif distance < detour.closest - 1:
        detour.closest, detour.stalled = distance, 0
    else:
        detour.stalled += 1
        if detour.stalled >= run.tuning.walking.patience:
            enemy.detour = None
