"""The shield wall, which marches up and down the yard and stops bites from the front."""

from typing import Annotated

from rules.arena.entities import Action
from rules.arena.units import Factor
from rules.core import TICKS_PER_SECOND, Between
from rules.core.vectors import Point, toward
from rules.modes.blood_moon.behaviours.chase import Chase
from rules.modes.blood_moon.entities import CrowdMember
from rules.modes.blood_moon.state import BloodMoonState


class March(Chase):
    shielded = True

    turns_at: Annotated[float, Between(0, 100)]
    catch_up: Factor

    def at_post(self, run: BloodMoonState, man: CrowdMember, post: Point, stride: float) -> Point:
        """The wall's place follows from the time alone, so a man who is shoved out rejoins it."""
        if run.ticks < man.hold_until:
            return self.take_post(run, man, post, stride)
        near, far = run.room.yard.left + self.turns_at, run.room.yard.right - self.turns_at
        span = far - near
        start = post[0] - near if post[0] < near + span / 2 else 2 * span - (post[0] - near)
        marched = man.breed.speed * (run.ticks - man.hold_until) / TICKS_PER_SECOND
        lap = (start + marched) % (2 * span)
        man.aim_x, man.aim_y = 1.0 if lap < span else -1.0, 0.0
        man.keep(Action.WALKING)
        return toward(man.x, man.y, far - abs(span - lap), post[1], stride * self.catch_up)
