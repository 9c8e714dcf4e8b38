"""Turns drags, clicks, taps, keys and pad buttons into "this card, at that foe"."""

from collections.abc import Callable

from godot import (
    KEY_0,
    KEY_9,
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_RIGHT,
    Control,
    InputEvent,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    Node,
    Vector2,
    exposed,
    signal,
)

from rules.modes.daydream.battle import legal_moves
from rules.modes.daydream.moves import Action
from rules.modes.daydream.state import Battle
from scripts.modes.daydream.battle.battlefield import Stage
from scripts.modes.daydream.battle.hand import Hand
from scripts.services.input.input_map import is_fresh_press

DRAG = 24  # Pixels that a press must travel to be a drag, and not a shaky click.


@exposed
class Picker(Node):
    """A finger arrives here as the mouse that the engine makes of it."""

    changed = signal()
    played = signal(place=int, target=int)
    refused = signal()

    def __init__(self) -> None:
        super().__init__()
        self.place: int | None = None  # The card picked up.
        self.target: int | None = None
        self.pointer: Vector2 | None = None  # None while aiming with keys or a pad.
        self.dragging = False
        self._pressed_at: Vector2 | None = None
        self._pressed_again = False
        self._last_target = 0
        self._may_act: Callable[[], bool] = lambda: False

    def attach(
        self, battle: Battle, hand: Hand, stage: Stage, field: Control, may_act: Callable[[], bool]
    ) -> None:
        self._battle, self._stage, self._field, self._may_act = battle, stage, field, may_act
        self._hand = hand
        for place, slot in enumerate(hand.slots):
            slot.gui_input.connect(lambda event, place=place: self._on_slot_input(place, event))

    def targets(self, place: int) -> list[int]:
        """Where the rules let this card be played; nowhere if it cannot be."""
        moves = legal_moves(self._battle)
        return [move.target for move in moves if move.action is Action.PLAY and move.index == place]

    def put_down(self) -> None:
        self.place = self.target = self.pointer = self._pressed_at = None
        self.dragging = False
        self.changed.emit()

    def _notification(self, what: int) -> None:
        # The release of a held button is never heard under a pause.
        if (
            what in (Node.NOTIFICATION_PAUSED, Node.NOTIFICATION_DISABLED)
            and self.place is not None
        ):
            self.put_down()

    def _on_slot_input(self, place: int, event: InputEvent) -> None:
        slot = self._hand.slots[place]
        if isinstance(event, InputEventMouseButton):
            if event.pressed and event.button_index == MOUSE_BUTTON_LEFT and self._holds(place):
                self._pressed_again = place == self.place
                self.place, self.target = place, None
                self.pointer = self._pressed_at = slot.global_position + event.position
                self.changed.emit()
        elif event.is_action_pressed("ui_accept"):
            slot.accept_event()
            self.accept(place)

    def _holds(self, place: int) -> bool:
        return self._may_act() and place < len(self._battle.hand)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventKey) or not event.pressed or event.echo:
            return
        if KEY_0 <= event.physical_keycode <= KEY_9:
            self.accept((event.physical_keycode - KEY_0 - 1) % 10)

    def accept(self, place: int) -> None:
        if not self._holds(place):
            return
        targets = self.targets(place)
        if len(targets) < 2 or (place == self.place and self.target is not None):
            self._play(place, self.target)
        else:
            self.place, self.pointer = place, None
            self.target = self._last_target if self._last_target in targets else targets[0]
            self.changed.emit()

    def _input(self, event: InputEvent) -> None:
        if self.place is None:
            return
        if isinstance(event, InputEventMouseMotion):
            self._move(event.position)
        elif self._takes(self.place, event):
            self.get_viewport().set_input_as_handled()

    def _takes(self, place: int, event: InputEvent) -> bool:
        if isinstance(event, InputEventMouseButton):
            return self._click(place, event)
        if event.is_action_pressed("ui_cancel"):
            self.put_down()
        elif event.is_action_pressed("ui_accept"):
            self.accept(place)
        elif turn := is_fresh_press(event, "ui_right") - is_fresh_press(event, "ui_left"):
            targets = self.targets(place)
            if self.target in targets and len(targets) > 1:
                self.target = targets[(targets.index(self.target) + turn) % len(targets)]
                self.pointer = None
                self.changed.emit()
            else:
                self.put_down()
        else:
            return any(event.is_action(f"ui_{way}") for way in ("left", "right", "up", "down"))
        return True

    def _move(self, to: Vector2) -> None:
        self.pointer, self.target = to, self._stage.foe_at(to)
        if self._pressed_at is not None and self._pressed_at.distance_to(to) > DRAG:
            self.dragging = True
        self.changed.emit()

    def _click(self, place: int, event: InputEventMouseButton) -> bool:
        """Returns whether the click is used up."""
        if event.button_index == MOUSE_BUTTON_RIGHT and event.pressed:
            self.put_down()
            return True
        if event.button_index != MOUSE_BUTTON_LEFT:
            return False
        in_field = self._field.get_global_rect().has_point(event.position)
        if event.pressed:
            if in_field:
                self._play(place, self._stage.foe_at(event.position))
            elif not any(
                slot.visible and slot.get_global_rect().has_point(event.position)
                for slot in self._hand.slots
            ):
                self.put_down()
            return in_field
        if self._pressed_at is not None:
            self._pressed_at = None
            if event.canceled or (self.dragging and not in_field):
                self.put_down()
            elif self.dragging or self._pressed_again:
                self._play(place, self._stage.foe_at(event.position))
        return False

    def _play(self, place: int, target: int | None) -> None:
        targets = self.targets(place)
        self.put_down()
        if not targets:
            self.refused.emit()
        elif len(targets) == 1:
            self.played.emit(place, targets[0])
        elif target in targets and target is not None:
            self._last_target = target
            self.played.emit(place, target)
