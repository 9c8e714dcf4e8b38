"""The bell-ringer, who hangs back and hurries everyone who hears him."""

from rules.arena.entities import Action
from rules.arena.units import Period, Pixels
from rules.core.vectors import Point, length, unit
from rules.modes.blood_moon.behaviours.chase import Chase
from rules.modes.blood_moon.entities import CrowdMember
from rules.modes.blood_moon.events import BellRung
from rules.modes.blood_moon.state import BloodMoonState


class Bell(Chase):
    needs_formation = False

    period: Period
    warning: Period
    radius: Pixels
    distance: Pixels
    slack: Pixels
    rally: Period

    def at_post(self, run: BloodMoonState, man: CrowdMember, post: Point, stride: float) -> Point:
        if man.action is Action.WARNING:
            if man.action_ticks >= self.warning:
                self._ring(run, man)
            return man.x, man.y
        if not man.rest_left:
            man.begin(Action.WARNING, self.warning)
            return man.x, man.y
        man.aim_x, man.aim_y = unit(run.count.x - man.x, run.count.y - man.y)
        spare = man.gap - self.distance
        way = 1 if spare > self.slack else -1 if spare < -self.slack else 0
        man.keep(Action.WALKING if way else Action.STANDING)
        return man.x + man.aim_x * stride * way, man.y + man.aim_y * stride * way

    def _ring(self, run: BloodMoonState, ringer: CrowdMember) -> None:
        ringer.begin(Action.STANDING)
        ringer.rest_left = self.period
        run.events.append(BellRung(ringer.x, ringer.y, self.radius))
        for hunter in run.crowd:
            if not hunter.post and length(hunter.x - ringer.x, hunter.y - ringer.y) <= self.radius:
                hunter.rallied_until = run.ticks + self.rally
