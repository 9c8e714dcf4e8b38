"""What Blood Moon's deeds can ask about."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.arena.events import Event, NightSurvived, Phase, PhaseChanged
from rules.arena.witness import NightWitness, Reader
from rules.modes.blood_moon.events import (
    AltarUsed,
    BatsSummoned,
    Evolved,
    GiftsOffered,
    MightGrew,
    OmensOffered,
    OmenTaken,
    RelicBanished,
    RelicDropped,
    RelicTaken,
    Revived,
    Scorched,
)
from rules.modes.blood_moon.relics import Rarity, School
from rules.modes.blood_moon.state import BloodMoonState
from rules.modes.blood_moon.tuning import Service
from rules.progress.deed import Value
from rules.progress.witness import VICTORY, Moment, Proof, Sight
from rules.runs.options import Options, RunSummary

EASY = "easy"
# What every run had in the first release, whose records do not say.
_FIRST_RELEASE = Options(edition=1, character="count", room="hall")
_LAST_NIGHT, _PRIESTS_NIGHT = 10, 5
_OFFERS = frozenset({GiftsOffered, RelicDropped, RelicBanished, RelicTaken, OmensOffered})


def _held(school: School) -> Callable[[BloodMoonState], Value]:
    return lambda run: run.build.schools[school]


def _night(run: BloodMoonState, event: NightSurvived) -> Moment | None:
    """The victory has already told of the last night, and going on does not tell of it again."""
    told = event.night == run.tuning.last_night and run.victorious
    return None if told else NightWitness.readers[NightSurvived](run, event)


class BloodMoonWitness(NightWitness):
    moments: Mapping[str, tuple[str, ...]] = {
        **NightWitness.moments,
        "summon": (),
        "scorch": (),
        "relic": (),
        "evolution": ("evolution",),
        "altar": ("service",),
        "omen": ("omen",),
        "might": (),
        "revival": (),
        VICTORY: (),
    }
    facts: Mapping[str, Callable[[Any], Value]] = {
        **NightWitness.facts,
        **{f"{school.value}_relics": _held(school) for school in School},
        "largest_school": lambda run: max(run.build.schools.values(), default=0),
        "schools": lambda run: len(+run.build.schools),
        "curses": lambda run: len({r.key for r in run.relics if r.rarity is Rarity.CURSED}),
        "evolutions": lambda run: len(run.evolutions),
        "might": lambda run: run.might,
        "character": lambda run: run.vampire_key,
        "room": lambda run: run.room_key,
        "difficulty": lambda run: run.difficulty.key,
        "ascension": lambda run: run.ascension,
        "daily": lambda run: int(run.daily),
    }
    names: Mapping[str, str] = {
        **NightWitness.names,
        "character": "characters",
        "room": "rooms",
        "evolution": "evolutions",
        "omen": "omens",
    }
    words: Mapping[str, tuple[str, ...]] = {
        **NightWitness.words,
        "difficulty": (EASY, "normal", "hard"),
        "service": tuple(each.value for each in Service),
    }
    collected = (*NightWitness.collected, "relics", "evolutions", "omens")

    readers: Mapping[type, Reader] = {
        **NightWitness.readers,
        NightSurvived: _night,
        BatsSummoned: lambda _, __: Moment("summon"),
        Scorched: lambda _, __: Moment("scorch"),
        RelicTaken: lambda _, __: Moment("relic"),
        Evolved: lambda _, event: Moment("evolution", {"evolution": event.evolution}),
        AltarUsed: lambda _, event: Moment("altar", {"service": event.service.value}),
        OmenTaken: lambda _, event: Moment("omen", {"omen": event.omen}),
        MightGrew: lambda _, __: Moment("might"),
        Revived: lambda _, __: Moment("revival"),
    }

    def hear(self, run: BloodMoonState, events: list[Event]) -> Iterator[Moment]:
        yield from super().hear(run, events)
        if run.phase is Phase.WON and PhaseChanged(Phase.WON, run.night) in events:
            yield Moment("night", {"health": run.count.hp, "as_bat": 0})
            yield Moment(VICTORY)

    def see(self, run: BloodMoonState, events: list[Event]) -> Iterator[Sight]:
        """A relic or an omen is met when it is offered, and an evolution when it is made."""
        yield from super().see(run, events)
        if not _OFFERS.isdisjoint(map(type, events)):
            yield from (("relics", gift.relic.key) for gift in run.gifts)
            yield from (("relics", relic.key) for relic in run.relics)
            yield from (("evolutions", evolution.key) for evolution in run.evolutions)
            yield from (("omens", portent.omen.key) for portent in run.portents)

    def climbs(self, options: Options) -> bool:
        return options.difficulty != EASY

    def prove(self, record: RunSummary, others: Sequence[RunSummary]) -> Proof:
        """With no options, a run may have begun late, so only the nights that it scored count."""
        parts = record.variant.split("_")
        difficulty = "normal" if parts[0] == "daily" else parts[0]
        options = record.options or replace(_FIRST_RELEASE, daily="daily" in parts)
        options = replace(options, difficulty=difficulty)
        wins = (each for each in others if each.outcome == "won" and each.score >= _LAST_NIGHT)
        whole = record.options is not None or any(each.seed == record.seed for each in wins)
        nights = record.score + _LAST_NIGHT * ("endless" in parts and whole)
        known: dict[str, Value] = {
            "nights": nights,
            "character": options.character,
            "room": options.room,
            "difficulty": difficulty,
            "ascension": options.ascension,
            "daily": int(options.daily),
        }
        moments, bosses = [Moment("night", known)] if nights else [], []
        if nights >= _PRIESTS_NIGHT and (record.options or nights >= _LAST_NIGHT):
            bosses.append("priest")
        if record.outcome == "won" and nights >= _LAST_NIGHT:
            moments.append(Moment(VICTORY, known))
            bosses += ["inquisitor"] * (options.room == _FIRST_RELEASE.room)
        moments += [Moment("boss", {"boss": boss}) for boss in bosses]
        return Proof(options, moments, [("bosses", boss) for boss in bosses])


WITNESS = BloodMoonWitness()
