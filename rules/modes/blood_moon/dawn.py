"""The last twenty seconds, when sunbeams creep across the floor from the windows."""

from rules.core import round_half_up, ticks
from rules.modes.blood_moon.events import Scorched, SunbeamsCame
from rules.modes.blood_moon.figures import Sunbeam
from rules.modes.blood_moon.state import HordeState

LENGTH = ticks(ms=20_000)
CROSSED_AT = 0.6  # The share of dawn by which the beams reach the far wall and cut the hall up.
HALF_WIDTHS = (36.0, 92.0)  # First and last.
SLANTS = (0.75, -0.05)  # They swing toward the coffin, until one lies across the way home.
SCORCH_EVERY = ticks(ms=150)
SCORCH = 0.03  # Of his full health, so that growing is no cure: five seconds kill.
CAUSE = "sunbeam"


def has_come(run: HordeState) -> bool:
    return run.clock >= run.night_length - LENGTH


def sunbeams(run: HordeState) -> list[Sunbeam]:
    if not has_come(run):
        return []
    floor, progress = run.hall.floor, 1 - (run.night_length - run.clock) / LENGTH
    depth = (floor.bottom - floor.top) * min(1.0, progress / CROSSED_AT)
    slant = SLANTS[0] + (SLANTS[1] - SLANTS[0]) * progress
    half_width = HALF_WIDTHS[0] + (HALF_WIDTHS[1] - HALF_WIDTHS[0]) * progress
    return [Sunbeam(x, floor.top, depth, slant, half_width) for x in run.hall.windows]


def step(run: HordeState) -> None:
    if run.clock == run.night_length - LENGTH:
        run.events.append(SunbeamsCame())
    count = run.count
    # A bat is too quick to catch fire. The mercy after a wound is no shade.
    if run.clock % round_half_up(SCORCH_EVERY * (1 + run.boons.shade)) or count.dash_mercy_left:
        return
    if count.hp and any(beam.holds(count.x, count.y + run.powers.drop) for beam in sunbeams(run)):
        damage = min(count.hp, round_half_up(run.powers.max_hp * SCORCH))
        count.hp -= damage
        run.tally.damage_taken += damage
        run.tally.last_wound = CAUSE
        run.events.append(Scorched(damage, count.x, count.y))
