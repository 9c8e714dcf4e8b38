"""Turns whatever the player is holding into one input frame for each tick."""

from godot import (
    Input,
    InputEvent,
    InputEventKey,
    InputEventMouse,
    Node,
    Vector2,
    export,
    exposed,
)

from rules.arena.entities import MAX_WRATH
from rules.arena.events import Event, Outcome
from rules.arena.state import RunState
from rules.core import IDLE, InputFrame, ticks
from rules.core.vectors import Point
from scripts.services.input.hints import KEYBOARD, TOUCH, hints
from scripts.services.input.input_map import is_fresh_press
from scripts.services.input.rumble import Rumble
from scripts.services.input.touch_controls import TouchControls
from scripts.services.presence import set_present
from scripts.services.profile import profile

BUTTONS = ("strike", "dash", "ultimate", "summon")
NOWHERE: Point = (0.0, 0.0)
# After a tap the stick leaves his aim alone this long, since the strike may wait for its cooldown.
TAP_AIM_TICKS = ticks(ms=200)


@exposed
class Controls(Node):
    """A view of the night as well: it is deaf until the Count is first in the player's hands."""

    hold_setting = export(str, default="hold_to_strike")  # Whether a held strike repeats.

    def _ready(self) -> None:
        self._active = False
        self._presses: set[str] = set()  # Since the last tick, however briefly.
        self._holding_strike = False
        self._pointer: Vector2 | None = None  # On the screen; None until the mouse moves.
        self._keys_only = False
        self._tap: Vector2 | None = None
        self._tap_aim_left = 0
        self._profile, self._hints = profile(), hints()
        self._touch: TouchControls = self.get_node("TouchControls")
        self._rumble = Rumble()
        self.show_button("summon", offered=False)
        self._hints.watch(self._show_touch)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PAUSED:
            self.release_all()
            self._rumble.stop()
        elif what == Node.NOTIFICATION_UNPAUSED and self._pointer is not None:
            self._pointer = self.get_viewport().get_mouse_position()

    def show_run(self, run: RunState) -> None:
        # The touch controls stay up between nights, so that the thumbs can stay on them.
        active = run.in_control or (self._active and run.outcome is Outcome.STOPPED)
        if active != self._active:
            self._active = active
            self._pointer = None
            self.release_all()
            self._show_touch()
        if self._touch.visible:
            self.show_button("dash", offered=True, charge=run.dash_charge)
            self.show_button("ultimate", offered=run.count.wrath >= MAX_WRATH)

    def on_event(self, event: Event) -> None:
        self._rumble.feel(event)

    def release_all(self) -> None:
        """Forget every press that no tick has taken yet, and let go of the touch controls."""
        self._presses.clear()
        self._holding_strike = False
        self._tap = None
        self._touch.let_go()

    def show_button(self, action: str, offered: bool, charge: float = 1.0) -> None:
        """Show or hide a touch button, shaded for as much as `charge` falls short of 1."""
        button = self._touch.buttons[action]
        button.visible = offered
        button.show_charge(charge)

    def take_frame(self, count_x: float, count_y: float) -> InputFrame:
        """What was asked for since the last call, with the Count at this point of the world."""
        if not self._active:
            return IDLE
        presses, self._presses = self._presses, set()
        self._holding_strike = self._holding_strike and Input.is_action_pressed("strike")
        held = self._holding_strike or self._touch.is_held("strike")
        strikes = "strike" in presses or (held and self._repeats())

        tapped = self._tap is not None
        move = self._move()
        aimed = self._aim(count_x, count_y)
        return InputFrame.of(
            move=move,
            aim=aimed or self._facing(move),
            strike=tapped or (strikes and aimed is not None),
            strike_nearest=strikes and aimed is None,
            dash="dash" in presses,
            ultimate="ultimate" in presses,
            summon="summon" in presses,
        )

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse) and not self._hints.is_finger_in_disguise(event):
            self._pointer = event.position

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self._active or self._hints.is_finger_in_disguise(event):
            return
        for action in BUTTONS:
            if is_fresh_press(event, action):
                self._presses.add(action)
                if action == "strike":
                    self._holding_strike = True
                    self._keys_only = isinstance(event, InputEventKey)

    def _repeats(self) -> bool:
        settings = self._profile.settings
        return settings.hold_to_strike or getattr(settings, self.hold_setting)

    def _move(self) -> Point:
        push = self._touch.stick.push
        if self._touch.stick.finger is None:
            push = Input.get_vector("move_left", "move_right", "move_up", "move_down")
        return push.x, push.y

    def _aim(self, count_x: float, count_y: float) -> Point | None:
        """Where the player is pointing, if anywhere: by a tap, the second stick or the mouse."""
        target, self._tap = self._tap, None
        if target is None:
            push = Input.get_vector("aim_left", "aim_right", "aim_up", "aim_down")
            if push.x or push.y:
                self._pointer = None
                return push.x, push.y
            if self._pointer is None or self._hints.device != KEYBOARD:
                return None
            target = self._pointer
        in_world = self.get_viewport().get_canvas_transform().affine_inverse() * target
        return in_world.x - count_x, in_world.y - count_y

    def _facing(self, move: Point) -> Point:
        """With nothing to aim by he looks where he goes, unless a mouse is yet to move."""
        if self._tap_aim_left:
            self._tap_aim_left -= 1
            return NOWHERE
        return move if self._hints.device != KEYBOARD or self._keys_only else NOWHERE

    def _on_touch_pressed(self, action: str) -> None:
        self._presses.add(action)

    def _on_tapped(self, point: Vector2) -> None:
        self._tap = point
        self._tap_aim_left = TAP_AIM_TICKS

    def _show_touch(self) -> None:
        set_present(self._touch, self._active and self._hints.device == TOUCH)
        if not self._touch.visible:
            self._touch.let_go()
