"""The almoner, who carries more blood than anyone and will not be caught with it."""

from rules.arena.entities import Action
from rules.arena.units import Pixels
from rules.core.vectors import Point, unit
from rules.modes.blood_moon.behaviours.chase import Chase
from rules.modes.blood_moon.entities import CrowdMember
from rules.modes.blood_moon.state import BloodMoonState


class Flee(Chase):
    needs_formation = False

    within: Pixels

    def at_post(self, run: BloodMoonState, man: CrowdMember, post: Point, stride: float) -> Point:
        if man.gap > self.within:
            man.keep(Action.STANDING)
            return man.x, man.y
        man.aim_x, man.aim_y = unit(man.x - run.count.x, man.y - run.count.y)
        man.keep(Action.WALKING)
        return man.x + man.aim_x * stride, man.y + man.aim_y * stride
