"""What to call a key or a button, on the keyboard or pad that the player really has."""

from godot import OS, DisplayServer, tr

# By the engine's button numbers: the four faces, back, guide, start, stick clicks and shoulders.
# The last two are the triggers.
_PADS = {
    "xbox": "A B X Y View Guide Menu LS RS LB RB LT RT",
    "playstation": "Cross Circle Square Triangle Share PS Options L3 R3 L1 R1 L2 R2",
    "nintendo": "B A Y X Minus Home Plus LS RS L R ZL ZR",
}
_MAKES = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualsense", "dualshock"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
_SERVERS_WITH_LAYOUTS = ("X11", "Wayland", "Windows", "macOS")


def make_of(pad_name: str) -> str:
    """Whose button names a pad carries. Most pads of other makes follow the Xbox."""
    name = pad_name.lower()
    return next((make for make, words in _MAKES.items() if any(w in name for w in words)), "xbox")


def label_of(name: str, make: str) -> str:
    """The label of a stored input such as "key:W" or "button:3"."""
    kind, _, which = name.partition(":")
    if kind == "key":
        return _key_label(which)
    if kind == "mouse":
        return _mouse_label(int(which))
    if kind == "button":
        return _button_label(int(which), make)
    if kind == "axis":
        return _axis_label(which, make)
    return ""


def _key_label(place: str) -> str:
    code = OS.find_keycode_from_string(place)
    if 0 < code < 128:  # Only printing keys move between layouts.
        if DisplayServer.get_name() in _SERVERS_WITH_LAYOUTS:
            code = DisplayServer.keyboard_get_label_from_physical(code) or code
        if 32 < code < 0x10000:
            return chr(code).upper()
    return {
        "Escape": tr("Esc"),
        "Space": tr("Space"),
        "Shift": tr("Shift"),
        "Enter": tr("Enter"),
        "Up": tr("Up arrow"),
        "Down": tr("Down arrow"),
        "Left": tr("Left arrow"),
        "Right": tr("Right arrow"),
    }.get(place, place)


def _mouse_label(button: int) -> str:
    known = {
        1: tr("Left click"),
        2: tr("Right click"),
        3: tr("Middle click"),
        4: tr("Wheel up"),
        5: tr("Wheel down"),
    }
    return known.get(button) or tr("Mouse {number}").format(number=button)


def _button_label(button: int, make: str) -> str:
    crosses = [tr("D-pad up"), tr("D-pad down"), tr("D-pad left"), tr("D-pad right")]
    known = _PADS[make].split()[:-2] + crosses
    return known[button] if button < len(known) else tr("Button {number}").format(number=button)


def _axis_label(which: str, make: str) -> str:
    left_trigger, right_trigger = _PADS[make].split()[-2:]
    known = {
        "0-": tr("L stick left"),
        "0+": tr("L stick right"),
        "1-": tr("L stick up"),
        "1+": tr("L stick down"),
        "2-": tr("R stick left"),
        "2+": tr("R stick right"),
        "3-": tr("R stick up"),
        "3+": tr("R stick down"),
        "4+": left_trigger,
        "5+": right_trigger,
    }
    return known.get(which) or tr("Axis {number}").format(number=which)
