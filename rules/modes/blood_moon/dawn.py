"""The end of a night, when sunbeams creep across the floor from the windows."""

from rules.arena.damage import SUNBEAM, drain_count
from rules.core import round_half_up
from rules.modes.blood_moon.entities import Sunbeam
from rules.modes.blood_moon.events import Scorched, SunbeamsCame
from rules.modes.blood_moon.relics import Stat
from rules.modes.blood_moon.state import BloodMoonState


def has_come(run: BloodMoonState) -> bool:
    return run.clock >= run.plan.length - run.tuning.dawn.length


def sunbeams(run: BloodMoonState) -> list[Sunbeam]:
    if not has_come(run):
        return []
    room, tuning = run.room, run.tuning.dawn
    floor, progress = room.floor, 1 - (run.plan.length - run.clock) / tuning.length
    depth = (floor.bottom - floor.top) * min(1.0, progress / tuning.crossed_at)
    slant, half_width = (
        first + (last - first) * progress for first, last in (room.sun_slants, tuning.half_widths)
    )
    return [Sunbeam(x, floor.top, depth, slant, half_width) for x in room.windows]


def step(run: BloodMoonState) -> None:
    if not has_come(run):
        return
    count, tuning = run.count, run.tuning.dawn
    if run.clock == run.plan.length - tuning.length:
        run.events.append(SunbeamsCame())
    # A bat is too quick to catch fire. The mercy after a wound is no shade.
    period = max(1, round_half_up(tuning.scorch_every * run.build.factor(Stat.SHADE)))
    if run.clock % period or count.dash_mercy_left:
        return
    if count.hp and any(beam.holds(count.x, count.y + run.powers.drop) for beam in sunbeams(run)):
        burnt = drain_count(run, round_half_up(run.powers.max_hp * tuning.scorch), SUNBEAM)
        run.events.append(Scorched(burnt, count.x, count.y))
