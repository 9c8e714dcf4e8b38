"""What a run has earned. It takes turns with a debrief's tally, in the same frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from godot import (
    Button,
    Control,
    GridContainer,
    InputEvent,
    PackedScene,
    Texture2D,
    Tween,
    export,
    exposed,
    tr,
)

from rules.progress import Deed, Gains
from rules.runs.progression import Rung
from scripts.ui.deeds.deed_row import DeedRow
from scripts.ui.deeds.gain_card import GainCard
from scripts.ui.key_scroll import KeyScroll

WIDEST_CARD, ROW_WIDTH, SPARE = 380.0, 370.0, 16.0  # Pixels.
FIRST_DELAY, CARD_DELAY, ROW_DELAY = 0.35, 0.45, 0.12  # Seconds.


@dataclass(frozen=True, slots=True)
class Showing:
    """A run's gains, with what only its mode knows about them."""

    gains: Gains = field(default_factory=Gains)
    rung: Rung | None = None  # Of the ascension that it opened.
    pictures: Mapping[str, Sequence[Texture2D]] = field(default_factory=dict)  # By lock.
    ascends: bool = False  # Whether playing again climbs to that ascension.


@exposed
class GainsPage(KeyScroll):
    card_scene = export(PackedScene)
    row_scene = export(PackedScene)

    def _ready(self) -> None:
        self._cards: Control = self.get_node("%Cards")
        self._list: GridContainer = self.get_node("%List")
        self._arrivals: Tween | None = None
        self._shown: object = None

    def attach(self, tally: Control, button: Button) -> None:
        """The button turns from one to the other, and is there only if anything was earned."""
        self._tally, self._button = tally, button
        button.pressed.connect(self._turn)
        self.clear()

    def clear(self) -> None:
        if self._arrivals:
            self._arrivals.kill()
        for old in (*self._list.get_children(), *self._cards.get_children()):
            if old is not self._list:
                old.free()
        self._list.hide()
        self._button.hide()
        self._bring_forward(False)

    def show_gains(self, showing: Showing) -> None:
        """It comes forward unless these were shown already, at a victory that was played on."""
        self.clear()
        gains = showing.gains
        if not (gains.deeds or gains.ascension):
            return
        if gains.ascension and showing.rung:
            self._add_card().show_ascension(gains.ascension, showing.rung)
        for lock in gains.locks:
            deed = next(deed for deed in gains.deeds if lock.key in deed.unlocks)
            self._add_card().show_lock(lock, deed, showing.pictures.get(lock.key, ()))
        opened = {lock.key for lock in gains.locks}
        self._add_deeds([deed for deed in gains.deeds if opened.isdisjoint(deed.unlocks)])
        self._button.show()
        before, self._shown = self._shown, (gains.deeds, gains.ascension)
        if before != self._shown:
            self._bring_forward(True)
            self._arrive()

    def _unhandled_input(self, event: InputEvent) -> None:
        turns = event.is_action_pressed("page_left") or event.is_action_pressed("page_right")
        if turns and self._button.is_visible_in_tree():
            self.get_viewport().set_input_as_handled()
            self._turn()

    def _add_card(self) -> GainCard:
        card: GainCard = self.card_scene.instantiate()
        self._cards.add_child(card)
        self._cards.move_child(self._list, -1)
        return card

    def _add_deeds(self, deeds: Sequence[Deed]) -> None:
        """Each has a card while there is room for all of them. Otherwise they are a list."""
        if self._cards.get_child_count() - 1 + len(deeds) <= 3 or len(deeds) == 1:
            for deed in deeds:
                self._add_card().show_deed(deed)
            return
        self._list.visible = bool(deeds)
        self._list.columns = 1 if self._cards.get_child_count() > 2 or len(deeds) < 5 else 2
        for deed in deeds:
            row: DeedRow = self.row_scene.instantiate()
            row.custom_minimum_size.x = ROW_WIDTH
            self._list.add_child(row)
            row.show_deed(tr(deed.name), tr(deed.text), 1, 1, done=True)

    def _arrive(self) -> None:
        arrivals = self._arrivals = self.create_tween()
        arrivals.tween_interval(FIRST_DELAY)
        for card in self._cards.get_children()[:-1]:
            card.modulate.a = 0.0
            arrivals.tween_callback(card.arrive)
            arrivals.tween_interval(CARD_DELAY)
        for row in self._list.get_children():
            row.modulate.a = 0.0
            arrivals.tween_callback(row.arrive)
            arrivals.tween_interval(ROW_DELAY)

    def _turn(self) -> None:
        self._bring_forward(not self.visible)

    def _bring_forward(self, forward: bool) -> None:
        """The tally keeps its size, unseen, so that the buttons stay under the hand."""
        self.visible = forward
        self._tally.modulate.a = float(not forward)
        self._button.text = tr("Tally") if forward else tr("Deeds")

    def _fit(self) -> None:
        """The cards share the page. If they overflow even so, the keys can come and scroll."""
        if not self.is_node_ready():
            return
        *cards, _ = self._cards.get_children()
        gaps = self._cards.get_theme_constant("separation") * (len(cards) + 1)
        room = self.size.x - gaps - self._list.visible * self._list.columns * ROW_WIDTH
        words = max((card.height_of_words for card in cards), default=0)
        for card in cards:
            card.custom_minimum_size.x = min(WIDEST_CARD, room // len(cards))
            card.give_room(self.size.y - words - SPARE)
        spare = self.size - self._cards.get_combined_minimum_size()
        self.focus_mode = Control.FOCUS_ALL if min(spare.x, spare.y) < 0 else Control.FOCUS_NONE
