"""The Hints autoload: which device the player last used, and what its controls are called."""

from collections.abc import Callable

from godot import (
    Input,
    InputEvent,
    InputEventKey,
    InputEventMouse,
    InputEventMouseMotion,
    InputEventScreenTouch,
    InputMap,
    Node,
    exposed,
    signal,
    tr,
)

from scripts.services.autoload import autoload
from scripts.services.browser import is_handheld
from scripts.services.input import input_map
from scripts.services.input.labels import label_of, make_of
from scripts.services.profile import profile
from scripts.services.storage.bindings import is_pad_input
from scripts.services.storage.notice import bad_settings

KEYBOARD, PAD, TOUCH = "keyboard", "pad", "touch"
MOUSE_NUDGE = 3  # Pixels. A bumped desk must not take the hints away from the pad.
_TELLING_ACTIONS = ("move_up", "move_down", "move_left", "move_right", "strike", "ui_accept")
_STICKS = {
    ("axis:1-", "axis:0-", "axis:1+", "axis:0+"): "left",
    ("axis:3-", "axis:2-", "axis:3+", "axis:2+"): "right",
}


def is_nudge(event: InputEvent) -> bool:
    return isinstance(event, InputEventMouseMotion) and event.relative.length() < MOUSE_NUDGE


@exposed
class Hints(Node):
    """It also keeps the engine's input map in step with the player's bindings."""

    changed = signal()  # The device, a binding or the language.

    def __init__(self) -> None:
        # A computer with a touchscreen is a desktop: there a finger works as the mouse.
        self.handheld = is_handheld()
        self.device = TOUCH if self.handheld else KEYBOARD
        self.pad: int | None = None  # The device number of the pad last used.
        self._problems: list[str] = []
        self.layout = dict(input_map.default_layout())

    def _ready(self) -> None:
        # This signal comes before any node can swallow the event.
        self.get_window().window_input.connect(self._note_device)
        profile().watch(self._follow_bindings)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED:
            self.changed.emit()

    def watch(self, show: Callable[[], None]) -> None:
        """Call `show` now, and after every change."""
        self.changed.connect(show)
        show()

    def force_touch(self) -> None:
        """Behave as on a phone, with the mouse for a finger."""
        self.handheld = True
        Input.set_emulate_touch_from_mouse(True)
        self.device = TOUCH
        self.changed.emit()

    def is_finger_in_disguise(self, event: InputEvent) -> bool:
        """Whether this mouse event only repeats a touch event, and so must not act again."""
        if not (self.handheld and isinstance(event, InputEventMouse)):
            return False
        emulated = event.device == InputEvent.DEVICE_ID_EMULATION
        return emulated or Input.is_emulating_touch_from_mouse()

    def label(self, action: str) -> str:
        """What to press for `action` on the present device; "" on touch or if nothing is bound."""
        return "" if self.device == TOUCH else self.label_of(self._input_for(action))

    def label_of(self, name: str) -> str:
        return label_of(name, make_of("" if self.pad is None else Input.get_joy_name(self.pad)))

    def control_lines(self) -> list[str]:
        """How to play with the present device, in three lines."""
        if self.device == TOUCH:
            return [
                tr("Drag the stick to move"),
                tr("Tap the fangs to strike, or tap toward a hunter"),
                tr("The bat dashes  ·  The bolt is your Ultimate"),
            ]
        aim = self._four_ways("aim") if self.device == PAD else tr("Mouse")
        names = {action: self.label(action) for action in ("strike", "dash", "ultimate", "pause")}
        return [
            tr("{move} to move  ·  {aim} to aim").format(move=self._four_ways("move"), aim=aim),
            tr("{strike} to strike  ·  {dash} to dash").format(**names),
            tr("{ultimate} for the Ultimate  ·  {pause} to pause").format(**names),
        ]

    def _input_for(self, action: str) -> str:
        names = (input_map.name_of(event) for event in InputMap.action_get_events(action))
        fitting = (name for name in names if is_pad_input(name) == (self.device == PAD))
        return next(fitting, "")

    def _four_ways(self, verb: str) -> str:
        up, left, down, right = (
            self._input_for(f"{verb}_{way}") for way in ("up", "left", "down", "right")
        )
        if stick := _STICKS.get((up, left, down, right)):
            return tr("Left stick") if stick == "left" else tr("Right stick")
        labels = [self.label_of(name) for name in (up, left, down, right)]
        return ("" if all(len(label) == 1 for label in labels) else ", ").join(labels)

    def _follow_bindings(self) -> None:
        layout, problems = input_map.layout_with(profile().settings.bindings)
        if problems and problems != self._problems:
            profile().tell(bad_settings(problems))
        self._problems = problems
        if layout != self.layout:
            self.layout = layout
            input_map.apply(layout)
            self.changed.emit()

    def _note_device(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse):
            if not is_nudge(event) and not self.is_finger_in_disguise(event):
                self._use(KEYBOARD, self.pad)
        elif isinstance(event, InputEventKey):
            # A phone's own Back and volume buttons arrive as keys.
            if not self.handheld or any(map(event.is_action, _TELLING_ACTIONS)):
                self._use(KEYBOARD, self.pad)
        elif isinstance(event, InputEventScreenTouch) and self.handheld:
            self._use(TOUCH, self.pad)
        elif is_pad_input(input_map.name_of(event)):
            self._use(PAD, event.device)

    def _use(self, device: str, pad: int | None) -> None:
        if (device, pad) != (self.device, self.pad):
            self.device, self.pad = device, pad
            self.changed.emit()


def hints() -> Hints:
    return autoload(Hints)
