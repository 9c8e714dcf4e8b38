"""Hazards: patches of floor that show a warning and then hurt, once or for as long as they stay."""

from dataclasses import replace
from math import sqrt, tau

from rules.arena import damage
from rules.core.vectors import heading
from rules.modes.blood_moon.entities import Hazard
from rules.modes.blood_moon.events import Snared, SunspotFlared
from rules.modes.blood_moon.kinds import HazardKind
from rules.modes.blood_moon.state import BloodMoonState

MOST = 40
SUNSPOT = "sunspot"


def lay(run: BloodMoonState, kind: HazardKind, x: float, y: float, inner: float = 0.0) -> None:
    """With an `inner` radius it is a ring, as wide as the kind's radius."""
    if len(run.hazards) < MOST:
        numbers = kind.warning, inner + kind.radius, kind.damage, kind.lingers, kind.snare, inner
        run.hazards.append(Hazard(x, y, kind.warning, kind.key, *numbers))


def lay_near(run: BloodMoonState, kind: HazardKind, x: float, y: float, within: float) -> None:
    dice = run.spawn_dice
    (across, down), far = heading(dice.uniform(0, tau)), within * sqrt(dice.random())
    lay(run, kind, *run.room.floor.nearest(x + across * far, y + down * far))


def step(run: BloodMoonState) -> None:
    if not run.hazards:
        return
    for hazard in run.hazards:
        hazard.left = max(0, hazard.left - 1)
        if not (hazard.left or hazard.live):
            hazard.live, hazard.left = True, hazard.lingers
            shape = hazard.look, hazard.radius, hazard.inner
            run.events.append(SunspotFlared(hazard.x, hazard.y, *shape))
        if hazard.live and hazard.holds(run.count.x, run.count.y):
            _catch(run, hazard)
    run.hazards = [hazard for hazard in run.hazards if hazard.left]


def hold(run: BloodMoonState) -> None:
    """Before he moves. A snare keeps him from walking, and a dash breaks it."""
    if run.snared_left:
        breaks = run.frame.dash and not run.count.dash_cooldown_left
        run.snared_left = 0 if breaks else run.snared_left - 1
        if run.snared_left:
            run.frame = replace(run.frame, move_x=0, move_y=0)


def _catch(run: BloodMoonState, hazard: Hazard) -> None:
    cause = "mirror" if hazard.look == SUNSPOT else hazard.look
    if damage.hurt_count(run, damage.scaled(run, hazard.damage), cause) and hazard.snare:
        run.snared_left, hazard.left = hazard.snare, 0
        run.events.append(Snared(hazard.x, hazard.y))
