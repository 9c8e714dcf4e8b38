"""What the floor marks have in common."""

from functools import cache

from rules.arena.events import Phase
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.entities.count import DRAWN_RADIUS
from scripts.services.art import FIGURE

MARK_RADIUS = 100  # Of a round mark's scene at its natural size.
SUNLESS = (Phase.RISE, Phase.GIFTS, Phase.SLEEP, Phase.WON)


def feet_drop(run: BloodMoonRun) -> float:
    """Marks are drawn this far below the rules' place, so he is hurt when his feet are in one."""
    return _feet(run.vampire.figure) * run.powers.radius / DRAWN_RADIUS


@cache
def _feet(figure: str) -> float:
    return float(FIGURE.load(figure).get_meta("feet"))
