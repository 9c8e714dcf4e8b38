"""Checks on a restored run of Blood Moon, beyond those that every run gets."""

from rules.arena.soundness import MAX_ENEMIES, require
from rules.core.codec import among
from rules.modes.blood_moon import spirits
from rules.modes.blood_moon.state import BloodMoonState
from rules.modes.blood_moon.tuning import Service

MOST_MIGHT = 100_000
MOST_EFFECTS = 200


def check_sound(run: BloodMoonState) -> None:
    require(all(each.breed.in_crowd for each in run.crowd), "crowd", "a boss is among them")
    inside = all(run.room.floor.holds(each.x, each.y) for each in run.crowd if each.released)
    require(inside, "crowd", "one of them is outside the room")
    require(all(each.post for each in run.crowd if not each.released), "crowd", "one has no post")
    require(all(each.breed.boss for each in run.enemies), "enemies", "one is not a boss")
    require(len(run.queue) <= MAX_ENEMIES, "queue", f"there are over {MAX_ENEMIES}")
    breeds = {key for key, breed in run.content.breeds.items() if breed.in_crowd}
    known = all(each.breed in breeds and each.door < len(run.room.doors) for each in run.queue)
    require(known, "queue", "one has an unknown breed or door")
    require(run.might_blood < run.might_blood_needed, "feast", "it is past the next level of Might")
    require(run.might <= MOST_MIGHT, "might", f"it is above {MOST_MIGHT}")
    require(0 <= run.mending < 1, "mending", "it is not a part of one point")
    ranked = all(run.rank_of(relic) <= relic.ranks for relic in run.content.relics.values())
    require(ranked, "relics", "one is held more often than it can be")
    effects = len(run.flocks) + len(run.mists) + len(run.hazards) + len(run.stands)
    require(effects <= MOST_EFFECTS, "flocks", f"there are over {MOST_EFFECTS} flocks and marks")
    require(len(run.spirits) <= spirits.MOST, "spirits", f"there are over {spirits.MOST}")
    timely = all(0 < each.left <= each.kind.lasts for each in run.spirits)
    require(timely, "spirits", "one has more time left than its kind lasts, or none")
    require(run.ascension <= len(run.content.ladder), "ascension", "it is above the ladder's top")
    for key in run.locked:
        among(key, run.content.locks, "state.locked")
    sold = run.tuning.dusk.altars
    require(
        all(each.service in sold for each in run.altars), "altars", "one is not in this edition"
    )
    require(not run.banishing or Service.BANISH in sold, "banishing", "no altar banishes")
