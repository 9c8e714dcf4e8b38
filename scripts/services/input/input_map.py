"""Between the engine's input events and the names under which bindings are stored."""

from collections.abc import Mapping
from functools import cache

from godot import (
    KEY_BACK,
    OS,
    Input,
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputMap,
    ProjectSettings,
    Viewport,
)

from scripts.services.storage.bindings import ACTIONS, COLUMNS, is_pad_input, playable

ANY_DEVICE = -1
FIRM_PUSH = 0.5  # A stick or trigger counts as used from here; worn sticks rest at up to 0.2.
DIRECTIONS = ("ui_up", "ui_down", "ui_left", "ui_right")
NAVIGATION = (*DIRECTIONS, "ui_focus_next", "ui_focus_prev")  # All that moves the focus.


def name_of(event: InputEvent) -> str:
    """The stored name of the key, button or direction in `event`, or "" if it has none."""
    if isinstance(event, InputEventKey) and (code := event.physical_keycode or event.keycode):
        # Android's Back also arrives as a key, which must not be bound to anything else.
        return "" if code == KEY_BACK else f"key:{OS.get_keycode_string(code)}"
    if isinstance(event, InputEventMouseButton):
        return f"mouse:{event.button_index}"
    if isinstance(event, InputEventJoypadButton):
        return f"button:{event.button_index}"
    if isinstance(event, InputEventJoypadMotion) and abs(event.axis_value) >= FIRM_PUSH:
        return f"axis:{event.axis}{'+' if event.axis_value > 0 else '-'}"
    return ""


def is_fresh_press(event: InputEvent, action: str) -> bool:
    """Like `is_action_pressed`, but true only once for a trigger's many events on its way down."""
    if not event.is_action_pressed(action):
        return False
    if isinstance(event, InputEventJoypadMotion):
        return Input.is_action_just_pressed_by_event(action, event)
    return True


def tap(viewport: Viewport, action: str) -> None:
    """Press and release an action, as if the player had."""
    for pressed in (True, False):
        event = InputEventAction()
        event.action, event.pressed = action, pressed
        viewport.push_input(event)


@cache
def default_layout() -> Mapping[str, str]:
    """Every slot as project.godot fills it: the first two inputs on each kind of device."""
    layout: dict[str, str] = {}
    for action in ACTIONS:
        names = [name_of(each) for each in ProjectSettings.get_setting(f"input/{action}")["events"]]
        desk = [name for name in names if not is_pad_input(name)]
        pad = [name for name in names if is_pad_input(name)]
        held = [*desk, "", ""][:2] + [*pad, "", ""][:2]
        layout.update(zip((f"{action}.{column}" for column in COLUMNS), held, strict=True))
    return layout


def layout_with(rebound: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The defaults under the player's own bindings, and which of those could not be followed."""
    events = {slot: _event_for(name) for slot, name in rebound.items() if name}
    unknown = [slot for slot, event in events.items() if not (event and name_of(event))]
    # The engine's own spelling, so that "key:space" is seen to be "key:Space".
    spelt = {slot: name_of(event) for slot, event in events.items() if event}
    known = {slot: spelt.get(slot, "") for slot in rebound if slot not in unknown}
    layout, problems = playable(default_layout(), known)
    return layout, [f"bindings: {slot} names an unknown key" for slot in unknown] + problems


def apply(layout: Mapping[str, str]) -> None:
    for action in ACTIONS:
        InputMap.action_erase_events(action)
        for column in COLUMNS:
            if event := _event_for(layout[f"{action}.{column}"]):
                event.device = ANY_DEVICE
                InputMap.action_add_event(action, event)


def release_held() -> None:
    """Let go of everything. A pad that is pulled out never says that its stick came back."""
    for action in InputMap.get_actions():
        Input.action_release(action)


def _event_for(name: str) -> InputEvent | None:
    kind, _, which = name.partition(":")
    if kind == "key" and (code := OS.find_keycode_from_string(which)):
        key = InputEventKey()
        key.physical_keycode = code
        return key
    if kind == "mouse":
        click = InputEventMouseButton()
        click.button_index = int(which)
        return click
    if kind == "button":
        button = InputEventJoypadButton()
        button.button_index = int(which)
        return button
    if kind == "axis":
        push = InputEventJoypadMotion()
        push.axis = int(which[:-1])
        push.axis_value = 1.0 if which.endswith("+") else -1.0
        return push
    return None
