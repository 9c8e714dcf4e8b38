"""Keys, mouse, pad and fingers, injected where the system's own events enter the engine."""

import godot
from godot import (
    Engine,
    Input,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Vector2,
    Vector2i,
)

from scripts.services.input.hints import hints
from scripts.services.input.input_map import release_held
from scripts.services.input.safe_area import SafeArea
from scripts.services.profile import profile
from tests.support.inside import frames

PAD = 3  # Not 0: any device number must work, and no connection is ever announced.
A, B, X, Y = godot.JOY_BUTTON_A, godot.JOY_BUTTON_B, godot.JOY_BUTTON_X, godot.JOY_BUTTON_Y
START, RB = godot.JOY_BUTTON_START, godot.JOY_BUTTON_RIGHT_SHOULDER
UP, DOWN = godot.JOY_BUTTON_DPAD_UP, godot.JOY_BUTTON_DPAD_DOWN
LEFT, RIGHT = godot.JOY_BUTTON_DPAD_LEFT, godot.JOY_BUTTON_DPAD_RIGHT
RT = godot.JOY_AXIS_TRIGGER_RIGHT


def tree():
    return Engine.get_main_loop()


def start_afresh(*, phone=False, folder=None):
    release_held()
    Input.set_emulate_touch_from_mouse(False)
    SafeArea.pretend(tree(), None)
    resize(1280, 720)
    profile().open(folder)
    hints().handheld, hints().device, hints().pad = phone, "touch" if phone else "keyboard", None


def resize(width, height):
    tree().root.size = Vector2i(width, height)


def system_says(notification):
    tree().root.propagate_notification(getattr(Node, f"NOTIFICATION_{notification}"))


def focused():
    return tree().root.gui_get_focus_owner()


def centre(control):
    return tuple(control.get_global_rect().get_center())


def _send(event, **fields):
    for name, value in fields.items():
        setattr(event, name, value)
    Input.parse_input_event(event)
    Input.flush_buffered_events()


def _in_window(point):
    return tree().root.get_final_transform() * Vector2(*point)


def key(place, pressed, printed=None):
    code = godot.OS.find_keycode_from_string
    _send(
        InputEventKey(),
        physical_keycode=code(place),
        keycode=code(printed or place),
        pressed=pressed,
    )


def point_at(point):
    _send(InputEventMouseMotion(), position=_in_window(point), relative=Vector2(9, 9))


def mouse(point, pressed):
    _send(InputEventMouseButton(), position=_in_window(point), button_index=1, pressed=pressed)


def button(index, pressed):
    _send(InputEventJoypadButton(), device=PAD, button_index=index, pressed=pressed)


def axis(index, value):
    _send(InputEventJoypadMotion(), device=PAD, axis=index, axis_value=float(value))


def stick(x, y, *, right=False):
    axis(2 * right, x)
    axis(2 * right + 1, y)


def finger(index, point, pressed):
    _send(InputEventScreenTouch(), index=index, position=_in_window(point), pressed=pressed)


def drag(index, point):
    _send(InputEventScreenDrag(), index=index, position=_in_window(point))


async def type_keys(*places):
    for place in places:
        key(place, True)
        key(place, False)
        await frames(2)


async def press(*indexes):
    for index in indexes:
        button(index, True)
        button(index, False)
        await frames(2)


async def tap(point, index=0):
    finger(index, point, True)
    finger(index, point, False)
    await frames(2)


async def until(condition, limit=600):
    for _ in range(limit):
        if condition():
            return
        await frames()
    raise AssertionError(f"still waiting after {limit} frames")


async def look(game):
    """Waits as a player does at a new screen, until the input guard would hold no press back."""
    await frames(2)
    await until(lambda: not game.get_node("InputGuard").is_wary)


async def click(point, hold=4):
    point_at(point)
    mouse(point, True)
    await frames(hold)
    mouse(point, False)
    await frames()
