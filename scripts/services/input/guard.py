"""Keeps a press that was meant for one screen from choosing something on the next.

A screen is whatever buttons are showing. The guard watches every button in the game, so a screen
that appears or is uncovered is protected without doing anything. With no button showing there is a
fight on, and no press is held back.
"""

from godot import (
    MOUSE_BUTTON_MIDDLE,
    BaseButton,
    Control,
    Engine,
    InputEvent,
    InputEventJoypadMotion,
    InputEventMouseButton,
    InputEventScreenTouch,
    Node,
    TabBar,
    exposed,
)

from scripts.services.input.input_map import NAVIGATION, is_fresh_press, name_of
from scripts.services.input.stray_presses import Press, StrayPresses

GROUP = "input_guard"
UNGUARDED = "unguarded"  # A button in this group comes and goes without making a new screen.
PAGING = ("page_left", "page_right")
TRIGGERED = ("strike", "dash", "ultimate", "summon")  # What a pad's triggers may be bound to.


def choices_changed(node: Node) -> None:
    """Call this when the same buttons come to mean something else, as after a purchase."""
    node.get_tree().call_group(GROUP, "note_change")


@exposed
class InputGuard(Node):
    """Keep it last in the main scene, so that it hears each event first."""

    def _ready(self) -> None:
        self._strays = StrayPresses()
        self._showing: set[int] = set()  # The instance ids of the buttons on screen.
        self.add_to_group(GROUP)
        for button in self.get_parent().find_children("", "BaseButton", True, False):
            self._watch(button)
        self.get_tree().node_added.connect(self._watch)

    @property
    def is_wary(self) -> bool:
        """Whether a press made now might be held back."""
        return self._strays.is_wary(_now())

    def note_change(self) -> None:
        self._strays.note_change(_now())

    def _input(self, event: InputEvent) -> None:
        press = _as_press(event)
        if press is None:
            return
        # The engine sends a touch as a click too, and first. Both get one answer, and count once.
        counts = event.device != InputEvent.DEVICE_ID_EMULATION
        if not event.is_pressed():
            if counts:
                self._strays.note_release(press)
        elif self._chooses_nothing(event):
            self._strays.note_navigation()
        else:
            in_fight = not self._showing
            if self._strays.is_stray(press, in_fight):
                self.get_viewport().set_input_as_handled()
            if counts:
                self._strays.note_press(press, in_fight)

    def _chooses_nothing(self, event: InputEvent) -> bool:
        """Moving the focus, turning a tab and pausing always answer at once."""
        if any(map(event.is_action, (*NAVIGATION, "fullscreen"))):
            return True
        if any(map(event.is_action, PAGING)):
            return isinstance(self.get_viewport().gui_get_focus_owner(), TabBar)
        goes_back = event.is_action("ui_cancel") or self.get_tree().paused
        return event.is_action("pause") and not goes_back

    def _watch(self, node: Node) -> None:
        if not isinstance(node, BaseButton) or node.is_in_group(UNGUARDED):
            return
        key = node.get_instance_id()
        if not node.has_meta(GROUP):  # It may be entering the tree for a second time.
            node.set_meta(GROUP, True)
            node.visibility_changed.connect(lambda: self._follow(node, node.is_visible_in_tree()))
            node.tree_exiting.connect(lambda: self._follow(node, False))
        if key not in self._showing:
            self._follow(node, node.is_visible_in_tree())

    def _follow(self, button: BaseButton, shown: bool) -> None:
        key = button.get_instance_id()
        if shown == (key in self._showing):
            return
        self._showing ^= {key}
        # A menu that has been fading out, deaf, uncovers nothing when it is finally hidden.
        if shown or button.get_mouse_filter_with_override() != Control.MOUSE_FILTER_IGNORE:
            self.note_change()


def _now() -> float:
    """Counted in ticks, so that a click made during a long load is as early as it was meant."""
    return Engine.get_physics_frames() / Engine.physics_ticks_per_second


def _as_press(event: InputEvent) -> Press | None:
    """The key, button or finger that goes down or up in `event`, if one does."""
    if isinstance(event, InputEventMouseButton) and event.button_index > MOUSE_BUTTON_MIDDLE:
        return None  # The wheel.
    if isinstance(event, InputEventMouseButton | InputEventScreenTouch):
        return Press("pointer", _now(), (event.position.x, event.position.y))
    if isinstance(event, InputEventJoypadMotion) and not any(
        is_fresh_press(event, action) for action in (*TRIGGERED, *NAVIGATION)
    ):
        return None
    name = "" if event.is_echo() else name_of(event)
    return Press(name, _now()) if name else None
