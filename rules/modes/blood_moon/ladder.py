"""The shape of a row of `ladder.toml`: a rule that makes the whole run harder."""

from collections.abc import Mapping
from dataclasses import field, replace
from string import Formatter
from typing import Annotated, Self

from rules.arena.formula import Formula
from rules.core import TICKS_PER_SECOND, require, round_half_up
from rules.core.codec import among
from rules.core.tables import KeyOf
from rules.modes.blood_moon.relics import Effect, Stats
from rules.runs.progression import Rung


class Hardship(Rung):
    stats: Stats = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    spawns: Mapping[Annotated[str, KeyOf("Spawn")], Formula] = field(default_factory=dict)
    fewer_gifts: bool = False  # The middle one of each offer is left out.
    altars_once: bool = False  # An altar goes when he has paid at it, until the next dusk.
    omens_linger: bool = False  # Last night's danger is tonight's too, if it could be offered.

    def check(self) -> None:
        require(not any(map(str.isdigit, self.text)), "text", "a figure is written as {its_stat}")
        try:
            blanks = [part[1:] for part in Formatter().parse(self.text) if part[1] is not None]
        except ValueError:
            blanks = [("", "unclosed", None)]
        for name, form, conversion in blanks:
            require(not (form or conversion), "text", "a blank is a name between { and }")
            among(name, self._figures(), "text")

    def worded(self) -> Self:
        """With its own numbers in the blanks of its text."""
        return replace(self, text=self.text.format(**self._figures()))

    def _figures(self) -> dict[str, str]:
        figures = {stat.value: f"{round_half_up(100 * abs(n))}%" for stat, n in self.stats.items()}
        if self.effects:
            figures["seconds"] = f"{self.effects[0].every / TICKS_PER_SECOND:g}"
        return figures
