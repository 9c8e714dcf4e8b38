"""The end of a run: why it ended, what it came to, and the ways on."""

from collections.abc import Sequence

from godot import (
    KEY_M,
    KEY_R,
    AnimationPlayer,
    Button,
    CanvasLayer,
    Color,
    Control,
    InputEvent,
    InputEventKey,
    Label,
    Tween,
    export,
    exposed,
    load,
    signal,
    tr,
)

from rules.arena.events import Outcome
from rules.arena.state import RunState
from scripts.services.audio.audio import audio
from scripts.services.input.hints import KEYBOARD, TOUCH, hints
from scripts.services.presence import set_present
from scripts.ui import wording
from scripts.ui.deeds.gains_page import GainsPage, Showing
from scripts.ui.deeds.next_deeds import NextDeeds
from scripts.ui.tally_row import HEIGHT, TallyRow

COLUMN_HEIGHT = 294.0  # Rows close up when a mode has more than fit in this.
NEXT_HEIGHT = 30.0  # What they give up to the next deeds.
ROW_DELAY = 0.07  # Seconds between one row's appearing and the next.


@exposed
class Debrief(CanvasLayer):
    restart_chosen = signal()
    menu_chosen = signal()
    onward_chosen = signal()  # Endless play after a victory.

    defeat_color = export(Color, default=Color(1, 0.24, 0.31))
    victory_color = export(Color, default=Color(1, 0.84, 0.42))

    def _ready(self) -> None:
        self.is_open = False
        self._reveal: Tween | None = None
        self._headline: Label = self.get_node("%Headline")
        self._hunters: Control = self.get_node("%HuntersRows")
        self._bosses: Control = self.get_node("%BossesRows")
        self._restart: Button = self.get_node("%Restart")
        self._onward: Button = self.get_node("%Onward")
        self._motion: AnimationPlayer = self.get_node("Motion")
        self.gains: GainsPage = self.get_node("%Gains")
        self.next_deeds: NextDeeds = self.get_node("%NextDeeds")
        self.gains.attach(self.get_node("Root/Page/Panel/Columns"), self.get_node("%Turn"))
        if self.get_parent() != self.get_tree().root:  # Run alone, it stays in view.
            self.close()

    def open_for(
        self,
        run: RunState,
        new_best: bool = False,
        onward: bool = False,
        showing: Showing | None = None,
    ) -> None:
        """With `onward`, it offers to play on, and to start again only on a new ascension."""
        showing = showing or Showing()
        self.is_open = True
        set_present(self, True)
        self._tell_ending(run)
        self.gains.show_gains(showing)
        self.next_deeds.show_nearest(showing.gains.nearest)
        rows = self._tally(run)
        self.get_node("%Best").visible = new_best
        self.get_node("%Keys").modulate.a = float(hints().device == KEYBOARD and not onward)
        self._onward.visible, self._restart.visible = onward, showing.ascends or not onward
        self._restart.theme_type_variation = "" if onward else "PrimaryButton"
        self._restart.text = tr("Ascend") if showing.ascends else tr("Rise again")
        self._motion.play("open")
        self._motion.advance(0)
        self._reveal_rows([] if self.gains.visible else rows)
        (self._onward if onward else self._restart).grab_focus(hints().device == TOUCH)

    def close(self) -> None:
        self.is_open = False
        set_present(self, False)

    def _unhandled_input(self, event: InputEvent) -> None:
        if not event.is_pressed() or event.is_echo():
            return
        key = _letter(event) if isinstance(event, InputEventKey) else None
        if key == KEY_R and self._restart.visible:
            self.get_viewport().set_input_as_handled()
            self.restart_chosen.emit()
        elif key == KEY_M or event.is_action("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            audio().play("menu_back")
            self.menu_chosen.emit()

    def _tell_ending(self, run: RunState) -> None:
        won = run.outcome is Outcome.WON
        headlines = {Outcome.WON: tr("Victory"), Outcome.BURNED: tr("Burned to ash")}
        self._headline.text = headlines.get(run.outcome, tr("Slain"))
        color = self.victory_color if won else self.defeat_color
        self._headline.add_theme_color_override("font_color", color)
        cause = wording.cause_of_death(run.outcome, run.tally.last_wound, run.count.hp)
        self.get_node("%Cause").text = cause
        self.get_node("%Seed").text = tr("Seed {seed}").format(seed=run.seed)
        self.get_node("%LastNight").text = tr(
            "Night {night}  ·  {blood} of {quota} blood  ·  {seconds} s survived"
        ).format(night=run.night, blood=run.blood, quota=run.quota, seconds=run.seconds_survived)

    def _tally(self, run: RunState) -> list[TallyRow]:
        nights: TallyRow = self.get_node("%Nights")
        blood: TallyRow = self.get_node("%Blood")
        nights.show_amount(run.nights_survived)
        blood.show_amount(run.tally.blood_drunk)
        self._add_missing_rows(run)
        breeds = run.content.breeds
        arms = {
            weapon.key for hunter in breeds.values() if not hunter.boss for weapon in hunter.weapons
        }
        possible = {*breeds, *arms}
        shown, height = [nights, blood], COLUMN_HEIGHT - NEXT_HEIGHT * self.next_deeds.visible
        for column, total in ((self._hunters, "%HuntersTotal"), (self._bosses, "%BossesTotal")):
            rows: list[TallyRow] = list(column.get_children())
            for row in rows:
                row.visible = row.key in possible
            rows = [row for row in rows if row.visible]
            for row in rows:
                row.show_amount(run.tally.kills.get(row.key, 0))
                row.set_height(min(HEIGHT, height / len(rows)))
            self.get_node(total).text = str(sum(row.amount for row in rows))
            shown += rows
        closest = min((row.custom_minimum_size.y for row in shown[2:]), default=HEIGHT)
        for row in (nights, blood):
            row.set_height(max(HEIGHT * 0.6, closest))
        return shown

    def _add_missing_rows(self, run: RunState) -> None:
        """The scene holds Classic's rows. Any other breed gets his once one is slain."""
        listed = {
            row.key for column in (self._hunters, self._bosses) for row in column.get_children()
        }
        for breed in run.content.breeds.values():
            # A hunter who holds a weapon is counted by it.
            for key in (breed.key, *(weapon.key for weapon in breed.weapons if not breed.boss)):
                if key in run.tally.kills and key not in listed:
                    listed.add(key)
                    row: TallyRow = load("res://scenes/ui/tally_row.tscn").instantiate()
                    row.key, row.figure = key, breed.figure
                    row.get_node("Caption").text = breed.name
                    (self._bosses if breed.boss else self._hunters).add_child(row)

    def _reveal_rows(self, rows: Sequence[TallyRow]) -> None:
        if self._reveal is not None:
            self._reveal.kill()
        self._reveal = reveal = self.create_tween().set_parallel()
        reveal.tween_interval(0)  # A run may end with nothing to count.
        for index, row in enumerate(row for row in rows if row.amount):
            delay = 0.2 + index * ROW_DELAY
            row.modulate.a = 0.0
            reveal.tween_property(row, "modulate:a", 1.0, 0.15).set_delay(delay)
            reveal.tween_callback(lambda: audio().play("tally")).set_delay(delay)


def _letter(event: InputEventKey) -> int:
    """The key as it is labelled, or by its place where the layout has no Latin letters."""
    return event.keycode if 0 < event.keycode < 128 else event.physical_keycode
