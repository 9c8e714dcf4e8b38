"""The rules' tick on Blood Moon's tenth night: four evolved builds, beside edition 1's build."""

import json
import sys
import time
from statistics import median
from typing import TYPE_CHECKING, Any

from rules.core import InputFrame
from rules.modes.blood_moon.entry import MODE
from rules.runs.options import Options
from rules.runs.session import Session

if TYPE_CHECKING:
    from tools.bench.lab import Lab

TICKS = 2400  # The opening flood, and the start of the finale.
FOREVER = 10**9
MIGHT = 28  # A winning run's, in either edition.
FIRST_BUILD = 3 * ["crimson_halo", "storm_vial", "serrated_fangs", "boiling_blood", "heart_drum"]
# Each school's is three evolutions with both parts at full rank, in the room where it is played.
BUILDS = {
    "fang": ("hall", ("impaler", "great_maw", "ossuary")),
    "wing": ("garden", ("reaper", "maelstrom", "murder")),
    "swarm": ("chapel", ("bat_wheel", "rat_tide", "widow_web")),
    "storm": ("garden", ("tempest", "black_sun", "hailstorm")),
}

Night = tuple[dict[str, Any], list[InputFrame]]


def run(lab: "Lab") -> Any:
    return lab.python("-m", __name__, "1" if lab.quick else "5")


def _recorded(edition: int, room: str, evolutions: tuple[str, ...] = ()) -> Night:
    """The skilled bot plays it once, unhurt, so that the bot's own thinking is never timed."""
    night = MODE.start(Options(seed=1, edition=edition, night=10, room=room))
    relics, rows = night.content.relics, night.content.evolutions
    parts = [
        key for each in evolutions for key in rows[each].parts for _ in range(relics[key].ranks)
    ]
    night.relics = [relics[key] for key in parts or FIRST_BUILD]
    night.gifts_due, night.might = 0, MIGHT
    night.grow()
    session = Session(night, bot="skilled")
    while not night.clock:
        session.step()
    night.count.hurt_left = FOREVER
    snapshot, frames = night.snapshot(), []
    for _ in range(TICKS):
        session.step()
        frames.append(night.frame)
    return snapshot, frames


def _tick_ms(snapshot: dict[str, Any], frames: list[InputFrame]) -> float:
    night, began = MODE.restore(snapshot), time.process_time()
    for frame in frames:
        night.step(frame)
    return (time.process_time() - began) * 1000 / len(frames)


if __name__ == "__main__":
    nights = {"edition_1": _recorded(1, "hall")}
    nights |= {school: _recorded(2, *build) for school, build in BUILDS.items()}
    rounds = [{k: _tick_ms(*night) for k, night in nights.items()} for _ in range(int(sys.argv[1]))]
    figures = {
        name: {
            "tick_ms": round(median(each[name] for each in rounds), 4),
            "over_edition_1": round(median(each[name] / each["edition_1"] for each in rounds), 2),
        }
        for name in nights
    }
    print(json.dumps(figures))
