"""The crossbow line, which holds its posts. Every crossbow in the room fires on the same beat."""

from rules.arena import damage, shots
from rules.arena.entities import Action
from rules.core.vectors import Point, unit
from rules.modes.blood_moon.behaviours.chase import Chase, behaviour_of
from rules.modes.blood_moon.entities import CrowdMember, Lane
from rules.modes.blood_moon.events import CrossbowsAimed, CrossbowsFired
from rules.modes.blood_moon.state import BloodMoonState


class Crossbow(Chase):
    needs = "volley"

    def at_post(self, run: BloodMoonState, man: CrowdMember, post: Point, stride: float) -> Point:
        aiming = man.action is Action.LOCKING
        return (man.x, man.y) if aiming else self.take_post(run, man, post, stride)


def step(run: BloodMoonState) -> None:
    tuning = run.tuning.crossbows
    moment = run.clock % tuning.period
    if moment == 0:
        _level(run)
    elif moment == tuning.warning and (aiming := _aiming(run)):
        run.crossbows_levelled = False
        for man in aiming:
            if volley := man.breed.volley:
                cost, mark = (
                    damage.scaled(run, volley.damage),
                    (man.x + man.aim_x, man.y + man.aim_y),
                )
                for angle in volley.angles:
                    shots.throw(run, man, volley.missile, cost, mark, angle)
            man.begin(Action.STANDING)
        run.events.append(CrossbowsFired(len(aiming)))


def lanes(run: BloodMoonState) -> list[Lane]:
    tuning = run.tuning.crossbows
    moment = run.clock % tuning.period
    if moment > tuning.warning or not run.crossbows_levelled:
        return []
    shape = run.tuning.shots.cross_radius, moment / tuning.warning
    rays = [(each.x, each.y, each.aim_x, each.aim_y) for each in _aiming(run)]
    return [Lane(*ray, run.room.clear_run(*ray, tuning.lane_length), *shape) for ray in rays]


def _aiming(run: BloodMoonState) -> list[CrowdMember]:
    locking = Action.LOCKING
    return [hunter for hunter in run.crowd if hunter.action is locking]


def _level(run: BloodMoonState) -> None:
    """Each line aims as one, so its bolts fly side by side and leave gaps to stand in."""
    lines: dict[int, list[CrowdMember]] = {}
    for man in run.crowd:
        if man.action is Action.STANDING and isinstance(behaviour_of(man), Crossbow):
            lines.setdefault(man.band, []).append(man)
    for line in lines.values():
        middle = sorted(line, key=lambda man: man.y)[len(line) // 2]
        aim = unit(run.count.x - middle.x, run.count.y + run.powers.drop - middle.y)
        for man in line:
            man.aim_x, man.aim_y = aim
            man.begin(Action.LOCKING, run.tuning.crossbows.warning)
    run.crossbows_levelled = bool(lines)
    if lines:
        run.events.append(CrossbowsAimed(sum(map(len, lines.values()))))
