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
from scripts.modes.daydream.battle.battlefield import Battlefield
from scripts.modes.daydream.battle.hand import Hand
from scripts.modes.daydream.focus_keeper import focused
from scripts.services.input.hints import MOUSE_NUDGE
from scripts.services.input.input_map import is_fresh_press

DRAG = 24  # Pixels that a press must travel to be a drag, and not a shaky click.
_OF_CARDS = (Action.PLAY, Action.CHOOSE)


@exposed
class CardInput(Node):
    """A finger arrives here as the mouse that the engine makes of it."""

    changed = signal()
    chosen = signal(place=int, target=int)  # To play, or to give up if the rules are asking.
    refused = signal()

    def __init__(self) -> None:
        self.place: int | None = None  # The card picked up.
        self.target: int | None = None
        self.pointer: Vector2 | None = None  # None while aiming with keys or a pad.
        self.dragging = False
        self._pressed_at: Vector2 | None = None
        self._pressed_again = False
        self._last_target = 0

    def _ready(self) -> None:
        self._hand: Hand = self.get_node("%Hand")
        self._field: Battlefield = self.get_node("%Battlefield")
        self._drop_zone: Control = self.get_node("%DropZone")
        self.set_process_unhandled_input(False)

    def attach(self, battle: Battle, may_take: Callable[[int], bool]) -> None:
        self._battle, self._may_take = battle, may_take
        self.set_process_unhandled_input(True)

    @property
    def aiming(self) -> bool:
        return self.place is not None and len(self.targets(self.place)) > 1

    def targets(self, place: int) -> list[int]:
        """Where the rules let this card go; nowhere if it cannot be played."""
        moves = (move for move in legal_moves(self._battle) if move.action in _OF_CARDS)
        return [move.target for move in moves if move.index == place]

    def put_down(self) -> None:
        self.place = self.target = self.pointer = self._pressed_at = None
        self.dragging = False
        self.changed.emit()

    def accept(self, place: int) -> None:
        if not self._may_take(place):
            return
        targets = self.targets(place)
        if len(targets) < 2 or (place == self.place and self.target is not None):
            self._choose(place, self.target)
        else:
            self.place, self.pointer = place, None
            self.target = self._last_target if self._last_target in targets else targets[0]
            self.changed.emit()

    def _notification(self, what: int) -> None:
        # The release of a held button is never heard under a pause.
        if (
            what in (Node.NOTIFICATION_PAUSED, Node.NOTIFICATION_DISABLED)
            and self.place is not None
        ):
            self.put_down()

    def _unhandled_input(self, event: InputEvent) -> None:
        """Picks a card up."""
        if not event.is_pressed() or event.is_echo():
            return
        if isinstance(event, InputEventMouseButton):
            place = self._hand.place_at(event.position)
            if event.button_index == MOUSE_BUTTON_LEFT and place is not None:
                self._grab(place, event.position)
        elif isinstance(event, InputEventKey) and KEY_0 <= event.physical_keycode <= KEY_9:
            self.accept((event.physical_keycode - KEY_0 - 1) % 10)
        elif event.is_action("ui_accept") and (slot := focused(self)) in self._hand.slots:
            self.accept(self._hand.slots.index(slot))

    def _grab(self, place: int, at: Vector2) -> None:
        if self._may_take(place):
            self._pressed_again = place == self.place
            self.place, self.target = place, None
            self.pointer = self._pressed_at = at
            self.changed.emit()

    def _input(self, event: InputEvent) -> None:
        """Steers the card that is held."""
        if self.place is None:
            return
        if isinstance(event, InputEventMouseMotion):
            if self.pointer is not None or event.relative.length() >= MOUSE_NUDGE:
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
            self._turn(self.targets(place), turn)
        else:
            return any(event.is_action(f"ui_{way}") for way in ("left", "right", "up", "down"))
        return True

    def _turn(self, targets: list[int], turn: int) -> None:
        if len(targets) < 2:
            self.put_down()
            return
        # From nobody, Right goes to the first foe and Left to the last.
        now = targets.index(self.target) if self.target in targets else min(0, -turn)
        self.target, self.pointer = targets[(now + turn) % len(targets)], None
        self.changed.emit()

    def _move(self, to: Vector2) -> None:
        self.pointer, self.target = to, self._field.foe_at(to)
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
        in_zone = self._drop_zone.get_global_rect().has_point(event.position)
        foe = self._field.foe_at(event.position)
        if event.pressed:
            if in_zone:
                self._choose(place, foe)
            elif self._hand.place_at(event.position) is None:
                self.put_down()
            return in_zone
        if self._pressed_at is not None:
            self._pressed_at = None
            if event.canceled or (self.dragging and not in_zone):
                self.put_down()
            elif self.dragging and self.aiming and foe is None:
                self.dragging = False  # Let go at nobody, it stays in hand and asks for a foe.
                self.changed.emit()
            elif self.dragging or self._pressed_again:
                self._choose(place, foe)
        return False

    def _choose(self, place: int, target: int | None) -> None:
        targets = self.targets(place)
        self.put_down()
        if not targets:
            self.refused.emit()
        elif len(targets) == 1:
            self.chosen.emit(place, targets[0])
        elif target in targets and target is not None:
            self._last_target = target
            self.chosen.emit(place, target)
