"""Steps through the ascensions that a character has opened, and names the rule that each adds."""

from collections.abc import Sequence

from godot import Button, HBoxContainer, Label, exposed, signal, tr

from rules.runs.progression import Rung
from scripts.ui.ladder.rules_sheet import RulesSheet, ascension_name


@exposed
class AscensionChooser(HBoxContainer):
    stepped = signal(ascension=int)

    def _ready(self) -> None:
        self.lower: Button = self.get_node("%Lower")
        self.higher: Button = self.get_node("%Higher")
        self.plate: Button = self.get_node("%Plate")
        self.sheet: RulesSheet = self.get_node("RulesSheet")
        self._rule: Label = self.get_node("%Rule")
        self._opened: Sequence[Rung] = ()
        self._who = ""
        self.ascension = 0

    def offer(self, who: str, opened: Sequence[Rung], ascension: int) -> None:
        """`opened` is the ladder as far as the character called `who` may climb it."""
        self._who, self._opened = who, opened
        self.ascension = min(ascension, len(opened))
        self._describe()

    def _step(self, way: int) -> None:
        self.ascension = max(0, min(self.ascension + way, len(self._opened)))
        self._describe()
        self.stepped.emit(self.ascension)

    def _read_rules(self) -> None:
        self.sheet.open(self._opened[: self.ascension])

    def _describe(self) -> None:
        if not self.is_node_ready():
            return
        number, top = self.ascension, len(self._opened)
        self.lower.disabled = self.plate.disabled = number == 0
        self.higher.disabled = number == top
        self.get_node("%Emblem").visible = bool(top)
        self.get_node("%Padlock").visible = not top
        title = tr("No ascension")
        if number:
            rung = self._opened[number - 1]
            title, text = f"{ascension_name(number)}: {tr(rung.name)}", tr(rung.text)
            more = tr("Press for all {n} rules.").format(n=number) if number > 1 else ""
            fitting = filter(self._fits, (f"{text} {more}".strip(), text))
            rule = next(fitting, more or tr("Press to read its rule."))
        elif top:
            rule = tr("Each one adds a rule. Open up to {top}.").format(top=top)
        else:
            rule = tr("Win as {who} to open the first.").format(who=self._who)
        self.get_node("%Title").text, self._rule.text = title, rule

    def _fits(self, words: str) -> bool:
        """Whether they can be read under the title without making the chooser any taller."""
        font, size = self._rule.get_theme_font("font"), self._rule.get_theme_font_size("font_size")
        needed = font.get_multiline_string_size(words, width=self._rule.size.x, font_size=size).y
        return bool(needed <= self.plate.size.y - self.get_node("%Title").size.y - 6)
