"""Blood Moon, as the registry knows it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import Any

from rules.arena.entry import NightLog, NightMode
from rules.arena.events import Phase
from rules.content.blood_moon import LIBRARY
from rules.core import Dice
from rules.core.formats import Json
from rules.modes.blood_moon.bots import BOTS
from rules.modes.blood_moon.run import BloodMoonRun
from rules.modes.blood_moon.soundness import check_sound
from rules.runs.options import Options, RunSummary, counted


class BloodMoon(NightMode[BloodMoonRun]):
    key = "blood-moon"
    title = "Blood Moon"
    blurb = "Ten nights against a true horde, with relics to build on."
    library = LIBRARY
    options = ("night", "fast", "difficulty", "daily", "character", "room", "ascension", "locked")
    defaults: Mapping[str, str] = {"difficulty": "normal"}
    bots = BOTS
    averaged = ("nights_survived", "might", "peak_crowd")

    def choices(self, edition: int | None = None) -> dict[str, Mapping[str, Any]]:
        rows = self.library.load(edition)
        return {"difficulty": rows.difficulties, "character": rows.vampires, "room": rows.rooms}

    def settle(self, options: Options) -> Options:
        """The daily hunt is the same for everyone, so nothing in it is locked."""
        options = super().settle(options)
        return replace(options, locked=()) if options.daily else options

    def listing(self, edition: int | None = None) -> dict[str, list[str]]:
        content = self.library.load(edition)
        return {
            "characters": list(content.vampires),
            "rooms": list(content.rooms),
            "relics": list(content.relics),
            "evolutions": list(content.evolutions),
            "omens": list(content.omens),
            **super().listing(edition),
        }

    def options_of(self, run: BloodMoonRun) -> Options:
        options = replace(super().options_of(run), character=run.vampire_key, room=run.room_key)
        options = replace(options, ascension=run.ascension, locked=run.locked)
        return replace(options, difficulty=run.difficulty.key, daily=run.daily)

    def summary(self, run: BloodMoonRun) -> RunSummary:
        variant = run.difficulty.key
        if run.victorious and run.phase is not Phase.WON:
            # Only the nights after the victory, whose own record holds the rest.
            nights = max(0, run.night - run.content.last_night - (run.phase is not Phase.SLEEP))
            return RunSummary(run.mode, run.seed, nights, run.outcome.value, f"{variant}_endless")
        if run.daily:
            variant = "daily" if variant == "normal" else f"{variant}_daily"
        return replace(super().summary(run), variant=variant)

    def build_of(self, run: BloodMoonRun) -> dict[str, dict[str, int]]:
        return {
            "relics": counted(run.relics),
            "evolutions": counted(run.evolutions),
            "omens": counted(run.omens),
        }

    def figures(self, logs: Sequence[NightLog]) -> Json:
        """With what shows whether the builds vary: what was reached, and what the winners held."""
        reports = [log.report for log in logs]
        reached = Counter(key for each in reports for key in each["evolutions"])
        figures = super().figures(logs) | {"runs_with_evolution": dict(reached.most_common())}
        if wins := [each for each in reports if each["victorious"]]:
            held = Counter(
                k for each in wins for k in sorted({*each["relics"], *each["evolutions"]})
            )
            figures["median_choices_in_wins"] = median(each["choices"] for each in wins)
            figures["median_evolutions_in_wins"] = median(len(each["evolutions"]) for each in wins)
            figures["commonest_in_wins"] = dict(held.most_common(5))
        return figures

    def _start(self, content: Any, options: Options) -> BloodMoonRun:
        """A late start brings the gifts that it missed."""
        seed, night = options.seed, options.night
        return BloodMoonRun.start(
            content,
            options,
            difficulty=content.difficulties[options.difficulty],
            daily=options.daily,
            ascension=options.ascension,
            locked=options.locked,
            gifts_due=min(night, content.last_night),
            gift_dice=Dice.seeded(seed, "gifts", night),
            relic_dice=Dice.seeded(seed, "relics"),
        )

    def _restore(self, content: Any, state: object) -> BloodMoonRun:
        run = BloodMoonRun.restore(content, state)
        check_sound(run)
        return run


MODE = BloodMoon()
