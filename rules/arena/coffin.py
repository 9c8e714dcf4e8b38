"""How enemies walk, given that the coffin is in their way.

The coffin stops an enemy's body circle. Corners are kept as places for the figure's centre.
"""

from rules.arena.figures import Action, Detour, Enemy
from rules.arena.hall import Box
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, ticks
from rules.core.vectors import Point, length, toward, unit

CLEARANCE = 8
CORNER_REACHED = 14
PATIENCE = ticks(ms=700)  # A detour that gains nothing for this long is dropped.
PASS_THROUGH = ticks(ms=5000)  # Whoever leans on it this long walks through, so nobody sticks.
SOLID_AGAIN = ticks(ms=100)
_TOUCH = 0.5  # An enemy resting against the box is still in contact with it.


def approach(run: RunState, enemy: Enemy) -> None:
    """One stride toward the Count, or toward the next corner of a detour."""
    enemy.keep(Action.WALKING)
    if enemy.coffin_contact and not enemy.coffin_clear and enemy.detour is None:
        _plan_detour(run, enemy)
    goal = enemy.detour.corners[0] if enemy.detour else (run.count.x, run.count.y)
    enemy.aim_x, enemy.aim_y = unit(goal[0] - enemy.x, goal[1] - enemy.y)
    enemy.x, enemy.y = toward(enemy.x, enemy.y, *goal, enemy.breed.speed / TICKS_PER_SECOND)
    if enemy.detour:
        _follow_detour(enemy, enemy.detour)


def collide(run: RunState, enemy: Enemy) -> None:
    """Keep an enemy that has moved out of the coffin and inside the walls."""
    box, radius, drop = run.hall.coffin, enemy.breed.radius, enemy.breed.drop
    if box.touches(enemy.x, enemy.y + drop, radius + _TOUCH):
        enemy.coffin_contact += 1
        enemy.coffin_clear = 0
        if enemy.coffin_contact <= PASS_THROUGH:
            enemy.x, body_y = pushed_out(box, enemy.x, enemy.y + drop, radius)
            enemy.y = body_y - drop
    elif enemy.coffin_contact:
        enemy.coffin_clear += 1
        if enemy.coffin_clear >= SOLID_AGAIN:
            enemy.coffin_contact = enemy.coffin_clear = 0
    enemy.x, enemy.y = run.hall.floor.confine(enemy.x, enemy.y, radius, drop)


def pushed_out(box: Box, x: float, y: float, radius: float) -> Point:
    """The nearest place where a circle does not overlap the box."""
    near_x, near_y = box.nearest(x, y)
    distance = length(x - near_x, y - near_y)
    if distance >= radius:
        return x, y
    if distance > 1e-9:
        return near_x + (x - near_x) * radius / distance, near_y + (y - near_y) * radius / distance
    wide = box.grown(radius)
    exits = ((wide.right, y), (x, wide.top), (x, wide.bottom), (wide.left, y))
    return min(exits, key=lambda way: abs(way[0] - x) + abs(way[1] - y))


def _plan_detour(run: RunState, enemy: Enemy) -> None:
    box, floor, breed = run.hall.coffin, run.hall.floor, enemy.breed
    ring = box.grown(breed.radius + CLEARANCE)
    count_x, count_y = run.count.x, run.count.y + breed.drop
    # Going round cannot reach a Count who stands on the coffin or tight beside it. After one try
    # the enemy leans on it instead, until it lets him through.
    sheltered = ring.holds(count_x, count_y)
    if enemy.coffin_contact > PASS_THROUGH or (sheltered and enemy.rounded_coffin):
        return
    enemy.rounded_coffin = sheltered

    middle_x, middle_y = box.centre
    near_x, far_x = (ring.left, ring.right) if enemy.x < middle_x else (ring.right, ring.left)
    above = enemy.y + breed.drop < middle_y
    near_y, far_y = (ring.top, ring.bottom) if above else (ring.bottom, ring.top)
    corners = [(near_x, near_y)]
    beyond_end = count_y > box.bottom if above else count_y < box.top
    across = count_x < box.left if near_x > far_x else count_x > box.right
    squeezed = box.left - floor.left < 2 * breed.radius
    if beyond_end and not across:
        # He is past the far end: go down the side, if a body fits between it and the wall.
        lane = ring.right if squeezed else near_x
        corners = [(lane, near_y), (lane, far_y)]
    elif across:
        corners.append((far_x, near_y))
        if beyond_end and squeezed and far_x < near_x:
            corners = [(near_x, near_y), (near_x, far_y)]
    places = [floor.confine(x, y - breed.drop, breed.radius, breed.drop) for x, y in corners]
    enemy.detour = Detour(places, length(places[0][0] - enemy.x, places[0][1] - enemy.y))


def _follow_detour(enemy: Enemy, detour: Detour) -> None:
    x, y = detour.corners[0]
    distance = length(x - enemy.x, y - enemy.y)
    if distance <= CORNER_REACHED:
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
        if detour.stalled >= PATIENCE:
            enemy.detour = None
