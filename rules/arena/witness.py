"""What the deeds of both night modes can ask about."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rules.arena.events import (
    CountDied,
    CountHurt,
    Dashed,
    EnemyKilled,
    Event,
    NightSurvived,
    Phase,
    PhaseChanged,
    SecondPassed,
    Struck,
    UltimateStruck,
)
from rules.arena.state import RunState
from rules.progress.deed import Value
from rules.progress.witness import Moment, Sight, Witness

Reader = Callable[[Any, Any], Moment | None]  # Of the run and one event.
_PHASES = {Phase.RISE: Moment("dusk"), Phase.BOSS_FIGHT: Moment("boss_fight")}


def _kill(run: RunState, event: EnemyKilled) -> Moment:
    if event.boss:
        return Moment("boss", {"boss": run.content.breeds[event.breed].counts_as})
    return Moment("kill", {"streak": event.streak})


def _night(_: RunState, event: NightSurvived) -> Moment:
    return Moment("night", {"health": event.transfer.hp_before, "as_bat": int(event.as_bat)})


class NightWitness(Witness):
    moments: Mapping[str, tuple[str, ...]] = {
        "dusk": (),
        "strike": ("hits",),
        "miss": (),
        "dash": (),
        "wound": (),
        "kill": ("streak",),
        "ultimate": ("hits",),
        "boss_fight": (),
        "boss": ("boss",),
        "night": ("health", "as_bat"),
        "death": ("cause",),
    }
    spans: Mapping[str, str] = {"night": "dusk", "fight": "boss_fight"}
    facts: Mapping[str, Callable[[Any], Value]] = {
        "nights": lambda run: run.nights_survived,
        "health": lambda run: run.count.hp,
        "seconds_left": lambda run: run.seconds_left,
        "blood_missing": lambda run: run.quota - run.blood,
        "bosses_left": lambda run: len(run.living_bosses),
    }
    names: Mapping[str, str] = {"boss": "bosses"}
    words: Mapping[str, tuple[str, ...]] = {"cause": ("killed", "burned")}
    collected: tuple[str, ...] = ("hunters", "bosses")

    readers: Mapping[type, Reader] = {
        PhaseChanged: lambda _, event: _PHASES.get(event.phase),
        Struck: lambda _, event: Moment("strike" if event.hits else "miss", {"hits": event.hits}),
        Dashed: lambda _, __: Moment("dash"),
        CountHurt: lambda _, __: Moment("wound"),
        EnemyKilled: _kill,
        UltimateStruck: lambda _, event: Moment("ultimate", {"hits": len(event.victims)}),
        NightSurvived: _night,
        CountDied: lambda _, event: Moment("death", {"cause": event.outcome.value}),
    }

    def hear(self, run: Any, events: list[Event]) -> Iterator[Moment]:
        for event in events:
            if (read := self.readers.get(type(event))) and (moment := read(run, event)):
                yield moment

    def see(self, run: Any, events: list[Event]) -> Iterator[Sight]:
        """Whoever falls, and whoever is in the room as a second passes."""
        for event in events:
            if type(event) is EnemyKilled:
                yield "bosses" if event.boss else "hunters", event.breed
            elif type(event) in (SecondPassed, CountDied):
                present = {enemy.breed.key: enemy.breed.boss for enemy in run.everyone()}
                yield from (("bosses" if boss else "hunters", key) for key, boss in present.items())
