"""Checks on a restored run's horde, beyond those that every run gets."""

from rules.arena.soundness import MAX_ENEMIES, require
from rules.modes.blood_moon import inquisitor
from rules.modes.blood_moon.state import HordeState

MOST_MIGHT = 100_000
MOST_EFFECTS = 200


def check_horde(run: HordeState) -> None:
    worth, doors = run.content.worth, len(run.hall.doors)
    require(all(each.breed.key in worth for each in run.crowd), "crowd", "a boss is among them")
    room = run.hall.floor
    inside = all(room.holds(each.x, each.y) for each in run.crowd if each.released)
    require(inside, "crowd", "one of them is outside the hall")
    require(all(each.post for each in run.crowd if not each.released), "crowd", "one has no post")
    require(all(each.breed.boss for each in run.enemies), "enemies", "one is not a boss")
    require(len(run.queue) <= MAX_ENEMIES, "queue", f"there are over {MAX_ENEMIES}")
    known = all(each.breed in worth and each.door < doors for each in run.queue)
    require(known, "queue", "one has an unknown breed or door")
    require(1 <= run.inquisition.stage <= len(inquisitor.STAGES), "inquisition", "no such stage")
    require(run.feast < run.feast_needed, "feast", "it is past the next level of Might")
    require(run.might <= MOST_MIGHT, "might", f"it is above {MOST_MIGHT}")
    require(0 <= run.mending < 1, "mending", "it is not a part of one point")
    ranked = all(run.rank_of(relic) <= relic.ranks for relic in run.content.relics.values())
    require(ranked, "relics", "one is held more often than it can be")
    effects = len(run.flocks) + len(run.mists) + len(run.sunspots) + len(run.gifts)
    require(effects <= MOST_EFFECTS, "flocks", f"there are over {MOST_EFFECTS} flocks and marks")
