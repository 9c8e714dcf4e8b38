"""What to call a key or a button, on the keyboard or pad that the player really has."""

from godot import OS, DisplayServer, tr

# The four faces, back, guide, start, the stick clicks, the shoulders and the triggers.
_PAD_INPUTS = (*(f"button:{number}" for number in range(11)), "axis:4+", "axis:5+")
_PADS = {
    "xbox": "A B X Y View Guide Menu LS RS LB RB LT RT",
    "playstation": "Cross Circle Square Triangle Share PS Options L3 R3 L1 R1 L2 R2",
    "nintendo": "B A Y X Minus Home Plus LS RS L R ZL ZR",
}
_MAKES = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualsense", "dualshock"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
_LABELS = {
    "key:Escape": "Esc",
    "key:Space": "Space",
    "key:Shift": "Shift",
    "key:Enter": "Enter",
    "key:Up": "Up arrow",
    "key:Down": "Down arrow",
    "key:Left": "Left arrow",
    "key:Right": "Right arrow",
    "mouse:1": "Left click",
    "mouse:2": "Right click",
    "mouse:3": "Middle click",
    "mouse:4": "Wheel up",
    "mouse:5": "Wheel down",
    "button:11": "D-pad up",
    "button:12": "D-pad down",
    "button:13": "D-pad left",
    "button:14": "D-pad right",
    "axis:0-": "L stick left",
    "axis:0+": "L stick right",
    "axis:1-": "L stick up",
    "axis:1+": "L stick down",
    "axis:2-": "R stick left",
    "axis:2+": "R stick right",
    "axis:3-": "R stick up",
    "axis:3+": "R stick down",
}
_NUMBERED = {"mouse": "Mouse {number}", "button": "Button {number}", "axis": "Axis {number}"}
_SERVERS_WITH_LAYOUTS = ("X11", "Wayland", "Windows", "macOS")


def make_of(pad_name: str) -> str:
    """Whose button names a pad carries. Most pads of other makes follow the Xbox."""
    name = pad_name.lower()
    return next((make for make, words in _MAKES.items() if any(w in name for w in words)), "xbox")


def label_of(name: str, make: str) -> str:
    """The label of a stored input such as "key:W" or "button:3"."""
    if name in _LABELS:
        return tr(_LABELS[name])
    if name in _PAD_INPUTS:
        return _PADS[make].split()[_PAD_INPUTS.index(name)]
    kind, _, which = name.partition(":")
    if kind in _NUMBERED:
        return tr(_NUMBERED[kind]).format(number=which)
    return _key_label(which) if which else ""


def _key_label(place: str) -> str:
    code = OS.find_keycode_from_string(place)
    if 0 < code < 128:  # Only printing keys move between layouts.
        if DisplayServer.get_name() in _SERVERS_WITH_LAYOUTS:
            code = DisplayServer.keyboard_get_label_from_physical(code) or code
        if 32 < code < 0x10000:
            return chr(code).upper()
    return place
