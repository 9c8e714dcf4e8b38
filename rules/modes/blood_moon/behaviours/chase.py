"""What any of the crowd does on a beat, when it is more than running at him."""

from dataclasses import field
from typing import ClassVar, cast

from rules.arena import damage
from rules.arena.breeds import Behaviour
from rules.arena.entities import Action, Enemy
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import Point, length, toward, unit
from rules.modes.blood_moon.entities import BEAT, CrowdMember
from rules.modes.blood_moon.kinds import HazardKind
from rules.modes.blood_moon.state import BloodMoonState


class Chase(Behaviour):
    """Enter, wait for the formation, then run at him and swing. Others change `at_post`."""

    in_crowd = True
    needs_formation: ClassVar[bool] = True  # Without one, it has no post and only chases.
    shielded: ClassVar[bool] = False

    leaves: HazardKind | None = field(default=None, kw_only=True)  # Where he dies.

    def goal(self, run: BloodMoonState, hunter: CrowdMember, stride: float) -> Point | None:
        """Where the hunter means to be by the next beat, or None if it just chases."""
        hunter.action_ticks += BEAT
        hunter.rest_left = hunter.rest_left - BEAT if hunter.rest_left > BEAT else 0
        if hunter.door is not None:
            return self._enter(run, hunter, hunter.door, stride)
        if damage.touches_count(run, hunter.x, hunter.y + hunter.breed.drop, hunter.breed.radius):
            damage.attack(run, hunter, "touch")
        if hunter.shove_left:
            return _reel(run, hunter)
        return (
            self.at_post(run, hunter, hunter.post, stride) if hunter.post else _fight(run, hunter)
        )

    def at_post(
        self, run: BloodMoonState, hunter: CrowdMember, post: Point, stride: float
    ) -> Point | None:
        if run.ticks < hunter.hold_until:
            return self.take_post(run, hunter, post, stride)
        hunter.post = None
        hunter.begin(Action.WALKING)
        return None

    def take_post(
        self, run: BloodMoonState, hunter: CrowdMember, post: Point, stride: float
    ) -> Point:
        there, tuning = length(post[0] - hunter.x, post[1] - hunter.y) < 1, run.tuning.crowd
        look = run.room.floor.centre if there or self.shielded else post
        hunter.aim_x, hunter.aim_y = unit(look[0] - hunter.x, look[1] - hunter.y)
        hunter.keep(Action.STANDING if there else Action.WALKING)
        stride = max(stride, tuning.slowest_hurry * BEAT / TICKS_PER_SECOND)
        return toward(hunter.x, hunter.y, post[0], post[1], stride * tuning.hurry)

    def _enter(self, run: BloodMoonState, hunter: CrowdMember, door: int, stride: float) -> Point:
        (to_x, to_y), hurry = run.room.doors[door].release, run.tuning.crowd.hurry
        hunter.opacity = hunter.brightness = min(1.0, hunter.action_ticks / run.tuning.crowd.fade)
        # Straight in, abreast of its neighbours, until it is level with the release point.
        if (to_x - hunter.x) * hunter.aim_x + (to_y - hunter.y) * hunter.aim_y <= 0:
            hunter.door, hunter.opacity, hunter.brightness = None, 1.0, 1.0
            hunter.begin(Action.WALKING)
            if self.needs_formation and not hunter.hold_until:
                hunter.post = None
        return hunter.x + hunter.aim_x * stride * hurry, hunter.y + hunter.aim_y * stride * hurry


def behaviour_of(hunter: Enemy) -> Chase:
    return cast(Chase, hunter.breed.behaviours[0])


def blocks(run: BloodMoonState, enemy: Enemy) -> bool:
    """Whether a raised shield is between this enemy and the Count."""
    shielded = enemy.breed.in_crowd and behaviour_of(enemy).shielded
    return shielded and (run.count.x - enemy.x) * enemy.aim_x > 0


def _reel(run: BloodMoonState, hunter: CrowdMember) -> Point:
    start = hunter.x, hunter.y
    for _ in range(min(BEAT, hunter.shove_left)):
        damage.slide(run, hunter)
    end, (hunter.x, hunter.y) = (hunter.x, hunter.y), start
    if not hunter.shove_left:
        hunter.begin(Action.WALKING)
    return end


def _fight(run: BloodMoonState, hunter: CrowdMember) -> Point | None:
    weapon = hunter.weapon
    if weapon is None:
        return None
    if hunter.action is Action.SWINGING:
        if hunter.action_ticks == weapon.hit_delay and hunter.gap <= hunter.blow_radius:
            damage.attack(run, hunter, weapon.key)
        if hunter.action_ticks < hunter.action_length:
            return hunter.x, hunter.y
    if hunter.gap > weapon.range:
        hunter.keep(Action.WALKING)
        return None
    if hunter.rest_left:
        hunter.keep(Action.WALKING)
    else:
        hunter.begin(Action.SWINGING, 2 * weapon.motion)
        hunter.rest_left = weapon.period
    return hunter.x, hunter.y
