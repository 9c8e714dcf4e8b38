"""Blood Moon, as the registry knows it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rules.arena.entry import NightMode
from rules.arena.events import Phase
from rules.content.blood_moon import BLOOD_MOON
from rules.content.hall import HALL
from rules.core import Dice, InputFrame
from rules.core.codec import Tables
from rules.core.tables import Library
from rules.modes.blood_moon.kinds import Difficulty, Relic
from rules.modes.blood_moon.run import HordeRun
from rules.runs.bots import BOTS
from rules.runs.options import Options, RunSummary


class BloodMoon(NightMode[HordeRun]):
    key = "blood-moon"
    title = "Blood Moon"
    blurb = "Ten nights against a true horde, with relics to build on."
    library = Library(
        "blood_moon", lambda _: BLOOD_MOON, lambda _: b'1.text = "The first release."'
    )
    options = ("night", "fast", "difficulty", "daily")
    defaults: Mapping[str, str] = {"difficulty": "normal"}
    bots = tuple(BOTS[key])
    averaged = ("nights_survived", "might", "peak_crowd")

    def choices(self, edition: int | None = None) -> dict[str, Mapping[str, Any]]:
        return {"difficulty": self.library.load(edition).difficulties}

    def listing(self, edition: int | None = None) -> dict[str, list[str]]:
        content = self.library.load(edition)
        return {
            "characters": [],
            "rooms": [],
            "relics": list(content.relics),
            "evolutions": [],
            "omens": [],
            "hunters": [key for key, breed in content.breeds.items() if not breed.boss],
            "bosses": [key for key, breed in content.breeds.items() if breed.boss],
        }

    def options_of(self, run: HordeRun) -> Options:
        return replace(super().options_of(run), difficulty=run.difficulty.key, daily=run.daily)

    def summary(self, run: HordeRun) -> RunSummary:
        variant = run.difficulty.key
        if run.victorious and run.phase is not Phase.WON:
            # Only the nights after the victory, whose own record holds the rest.
            nights = max(0, run.night - run.content.last_night - (run.phase is not Phase.SLEEP))
            return RunSummary(run.mode, run.seed, nights, run.outcome.value, f"{variant}_endless")
        if run.daily:
            variant = "daily" if variant == "normal" else f"{variant}_daily"
        return replace(super().summary(run), variant=variant)

    def _start(self, content: Any, options: Options) -> HordeRun:
        """A late start brings the gifts that it missed."""
        seed, night = options.seed, options.night
        return HordeRun.start(
            content,
            HALL,
            seed,
            night,
            options.fast,
            difficulty=content.difficulties[options.difficulty],
            daily=options.daily,
            gifts_due=min(night, content.last_night),
            gift_dice=Dice.seeded(seed, "gifts", night),
            relic_dice=Dice.seeded(seed, "relics"),
        )

    def _restore(self, content: Any, state: object) -> HordeRun:
        tables: Tables = {Relic: content.relics, Difficulty: content.difficulties}
        return HordeRun.restore(content, HALL, state, tables)

    def _bot(self, name: str) -> Callable[[HordeRun], InputFrame]:
        return BOTS[self.key][name]().frame


MODE = BloodMoon()
