"""The end of a night, when the sun gets into the room: as beams, as a disc, or over the wall."""

from rules.arena.damage import SUNBEAM, drain_count
from rules.arena.room import Box
from rules.core import round_half_up
from rules.modes.blood_moon.entities import Sunbeam, SunDisc, SunEdge
from rules.modes.blood_moon.events import Scorched, SunbeamsCame
from rules.modes.blood_moon.relics import Stat
from rules.modes.blood_moon.state import BloodMoonState


def sunbeams(run: BloodMoonState) -> list[Sunbeam]:
    room, tuning = run.room, run.tuning.dawn
    if not (room.sun_slants and run.is_dawn):
        return []
    floor, progress = room.floor, _progress(run)
    depth = (floor.bottom - floor.top) * min(1.0, progress / tuning.crossed_at)
    slant, half_width = (
        _between(*room.sun_slants, progress),
        _between(*tuning.half_widths, progress),
    )
    return [Sunbeam(x, floor.top, depth, slant, half_width) for x in room.windows]


def disc(run: BloodMoonState) -> SunDisc | None:
    if not ((sun := run.room.sun_disc) and run.is_dawn):
        return None
    along = _progress(run) * (len(sun.path) - 1)
    leg = min(int(along), len(sun.path) - 2)
    x, y = (_between(a, b, along - leg) for a, b in zip(*sun.path[leg : leg + 2], strict=True))
    return SunDisc(x, y, _between(*sun.radii, _progress(run)))


def edge(run: BloodMoonState) -> SunEdge | None:
    room = run.room
    if not ((sun := room.sun_edge) and run.is_dawn):
        return None
    shadows = tuple(Box(b.left, b.top, b.right + sun.shadow, b.bottom) for b in room.obstacles)
    x = _between(room.floor.left, sun.last, _progress(run))
    return SunEdge(x, room.floor.top, sun.slant, shadows)


def is_lit(run: BloodMoonState, x: float, y: float) -> bool:
    return any(sun and sun.holds(x, y) for sun in (*sunbeams(run), disc(run), edge(run)))


def step(run: BloodMoonState) -> None:
    if not run.is_dawn:
        return
    count, tuning = run.count, run.tuning.dawn
    if run.clock == run.plan.length - run.dawn_length:
        run.events.append(SunbeamsCame())
    # A bat is too quick to catch fire. The mercy after a wound is no shade.
    period = max(1, round_half_up(tuning.scorch_every * run.build.factor(Stat.SHADE)))
    if run.clock % period or count.dash_mercy_left:
        return
    if count.hp and is_lit(run, count.x, count.y + run.powers.drop):
        burnt = drain_count(run, round_half_up(run.powers.max_hp * tuning.scorch), SUNBEAM)
        run.events.append(Scorched(burnt, count.x, count.y))


def _progress(run: BloodMoonState) -> float:
    return 1 - (run.plan.length - run.clock) / run.dawn_length


def _between(first: float, last: float, share: float) -> float:
    return first + (last - first) * share
