"""What Blood Moon adds to the content, and the waves of a night that follow from it."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import field
from enum import StrEnum
from typing import Annotated

from rules.arena.content import Content, Difficulty, NightPlan
from rules.arena.formula import Formula, value_of, whole
from rules.arena.units import Amount
from rules.core import Between, round_half_up
from rules.core.frozen import Frozen, Row
from rules.core.tables import Duration, KeyOf
from rules.modes.blood_moon.ladder import Hardship
from rules.modes.blood_moon.relics import BloodMoonVampire, Bonus, Evolution, Omen, Relic
from rules.modes.blood_moon.tuning import BloodMoonTuning
from rules.runs.progression import Lock

MOST_IN_A_WAVE = 2000  # Of one breed, whatever its formula says.
_BreedKey = Annotated[str, KeyOf("CrowdMember")]


class Formation(StrEnum):
    STREAM = "stream"  # A column from one door.
    PINCER = "pincer"  # From both sides at once.
    FLOOD = "flood"  # From every door.
    RING = "ring"  # They line the walls, wait for each other, and close.
    WALL = "wall"  # Across one end of the yard, too close to pass between.
    LINE = "line"  # The same, with gaps between them.


class Wave(Frozen):
    formation: Formation
    members: Mapping[_BreedKey, Annotated[int, Between(0, MOST_IN_A_WAVE)]]
    below: Amount = 0  # If given, it comes only to a crowd that is smaller than this.


class WaveSeries(Row):
    """A row of `waves.toml`, which explains each field."""

    at: Duration
    formations: Annotated[tuple[Formation, ...], Between(1, 64)]
    every: Annotated[Duration, Between(500, 3_600_000)] = 10**9
    when: Formula = "1"
    mob: Formula = "0"
    filler: _BreedKey = ""
    members: Mapping[_BreedKey, Formula] = field(default_factory=dict)
    rooms: tuple[Annotated[str, KeyOf("Room")], ...] = ()
    omen: Annotated[str, KeyOf("Omen")] = ""
    rung: Annotated[str, KeyOf("Hardship")] = ""
    until_rung: Annotated[str, KeyOf("Hardship")] = ""
    below: Formula = "0"


class BloodMoonContent(Content):
    tuning: BloodMoonTuning
    vampires: Mapping[str, BloodMoonVampire]
    series: Mapping[str, WaveSeries]
    relics: Mapping[str, Relic]
    evolutions: Mapping[str, Evolution]
    bonuses: Mapping[str, Bonus]
    omens: Mapping[str, Omen]
    difficulties: Mapping[str, Difficulty]
    ladder: tuple[Hardship, ...]
    locks: Mapping[str, Lock]

    @property
    def last_night(self) -> int:
        return self.tuning.last_night

    def waves(
        self, plan: NightPlan, room: str, omens: Collection[str] = (), rungs: Collection[str] = ()
    ) -> dict[int, list[Wave]]:
        """By the tick of the night's clock on which they are called."""
        night, waves = plan.night, dict[int, list[Wave]]()
        shares = {b.key: value_of(b.share, night=night) for b in self.breeds.values() if b.in_crowd}
        end = plan.length - self.tuning.waves.quiet_end
        for row in self.series.values():
            if room not in (row.rooms or (room,)) or row.omen not in ("", *omens):
                continue
            if row.rung not in ("", *rungs) or row.until_rung in rungs:
                continue
            for index, tick in enumerate(range(row.at, end, row.every)):
                names = {"night": night, "size": plan.size, "wave": index}
                if not value_of(row.when, **names):
                    continue
                size = value_of(row.mob, **names)
                mixed = {key: round_half_up(size * share) for key, share in shares.items()}
                members = Counter({row.filler: round_half_up(size) - sum(mixed.values())})
                members.update(mixed)
                members.update({key: whole(each, **names) for key, each in row.members.items()})
                counts = {
                    key: min(n, MOST_IN_A_WAVE) for key, n in members.items() if key and n > 0
                }
                formation = row.formations[(night + index) % len(row.formations)]
                waves.setdefault(tick, []).append(
                    Wave(formation, counts, whole(row.below, **names))
                )
        return waves
