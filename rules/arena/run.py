"""A whole run of a night mode: a seed and its input frames in, events out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from rules.arena.content import Content
from rules.arena.entities import Count
from rules.arena.events import Event, Phase
from rules.arena.soundness import check_sound
from rules.arena.state import RunState
from rules.core import Dice, InputFrame, decode, digest_of, encode, require
from rules.core.formats import Format, only_new_fields
from rules.runs.options import MAX_NIGHT, Options

SNAPSHOTS = Format("count-dawn-run", (only_new_fields,))

# A system is handed the run, and returns True if the tick is to end with it.
Systems = Mapping[Phase, tuple[Callable[[Any], bool | None], ...]]


@dataclass(slots=True, kw_only=True)
class Run(RunState):
    systems: ClassVar[Systems]  # All that makes a mode: what one tick of each phase calls.

    @classmethod
    def start(cls, content: Content, options: Options, **more: Any) -> Self:
        """A mode that offers no choice of room or vampire has the first of each."""
        seed, night = options.seed, options.night
        room = options.room or next(iter(content.rooms))
        vampire = options.character or next(iter(content.vampires))
        expected = f"expected a whole number from 1 to {MAX_NIGHT}, found {night}"
        require(1 <= night <= MAX_NIGHT, "night", expected)
        return cls(
            content=content,
            edition=content.edition,
            seed=seed,
            night=night,
            fast=options.fast,
            room_key=room,
            vampire_key=vampire,
            count=Count(*content.rooms[room].floor.centre, content.vampires[vampire].powers.max_hp),
            spawn_dice=Dice.seeded(seed, "spawns", night),
            blood_dice=Dice.seeded(seed, "blood", night),
            **more,
        )

    @classmethod
    def restore(cls, content: Content, state: object) -> Self:
        """The run whose snapshot had this `state`, or a `DataError`."""
        run = decode(cls, state, content.tables, "state", content=content)
        require(run.phase in cls.systems, "state.phase", f"this mode has no {run.phase} phase")
        check_sound(run)
        return run

    def step(self, frame: InputFrame) -> list[Event]:
        """Play one tick. The frame is ignored, not kept for later, unless he is in control."""
        self.events, self.frame = [], frame
        if not self.over:
            self.ticks += 1
            self.phase_ticks += 1
            for system in self.systems[self.phase]:
                if system(self):
                    break
        return self.events

    def snapshot(self) -> dict[str, Any]:
        """Plain JSON values from which the run carries on exactly. Any tick will do."""
        return SNAPSHOTS.stamped({"mode": self.mode, "state": encode(self)})

    def digest(self) -> str:
        return digest_of(encode(self, self.edition))

    def report(self) -> dict[str, Any]:
        return {
            "mode": self.mode,
            "edition": self.edition,
            "seed": self.seed,
            "outcome": self.outcome.value,
            "nights_survived": self.nights_survived,
            "ticks": self.ticks,
            "digest": self.digest(),
            "night": self.night,
            "hp": self.count.hp,
            "blood_drunk": self.tally.blood_drunk,
            "kills": dict(sorted(self.tally.kills.items())),
        }
