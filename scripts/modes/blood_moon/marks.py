"""What the floor marks have in common."""

from rules.content.classic import POWERS
from rules.modes.blood_moon.run import HordeRun

CLASSIC_FEET = 52.0  # Below the Count's centre, at his size in Classic.


def feet_drop(run: HordeRun) -> float:
    """Marks are drawn this far below the rules' place, so he is hurt when his feet are in one."""
    return CLASSIC_FEET * run.powers.radius / POWERS.radius
