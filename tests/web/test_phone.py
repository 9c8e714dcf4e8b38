"""Phones and tablets, with no flag to say that they are."""

import pytest

from tests.web.player import ask, until
from tests.web.tabs import MAC, UNDRAWN, hunting, phone, running, stored, wait


def on_page(tab, point):
    """A point of the canvas, given as an expression, in the page's pixels."""
    x, y = ask(tab, f"tuple({point} / root.get_visible_rect().size)")
    return x * tab.page.viewport_size["width"], y * tab.page.viewport_size["height"]


def tap(tab, ending):
    until(tab, f"button({ending!r}) and not main.get_node('InputGuard').is_wary")
    x, y = ask(tab, f"button({ending!r})")
    size = tab.page.viewport_size
    tab.page.touchscreen.tap(x * size["width"], y * size["height"])


def touch(session, kind, *points):
    fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_two_thumbs_run_and_dash(visit):
    tab = hunting(visit, **phone())
    stick, dash = (
        on_page(tab, f"main.mode.find_child('TouchControls', True, False).{part}.global_position")
        for part in ("stick", "buttons['dash']")
    )
    session, pushed = tab.page.context.new_cdp_session(tab.page), (stick[0] + 60, stick[1])
    start = ask(tab, "main.mode.run.count.x")
    touch(session, "touchStart", stick)
    touch(session, "touchMove", pushed)
    until(tab, f"main.mode.run.count.x > {start} + 20")
    touch(session, "touchStart", pushed, dash)
    until(tab, "main.mode.run.dash_charge < 1")


def test_the_menu_goes_fullscreen_and_starts_a_run_by_touch(visit):
    tab = visit(script=UNDRAWN, **phone())
    tab.wait_for("READY")
    tap(tab, "FullscreenButton")
    wait(tab, lambda: tab.page.evaluate("Boolean(document.fullscreenElement)"))
    assert stored(tab, "settings")["fullscreen"] is True
    tab.page.evaluate("document.exitFullscreen()")
    until(tab, "not root.get_node('Profile').settings.fullscreen")

    tap(tab, "Classic/Start")
    until(tab, "main.mode is not None")


@pytest.mark.parametrize(
    ("device", "handheld"),
    [
        (phone(200, 400), True),
        (phone(200, 400, MAC) | {"is_mobile": False}, True),  # An iPad.
        (phone(200, 400, MAC) | {"is_mobile": False, "has_touch": False}, False),  # A Mac.
    ],
)
def test_an_upright_phone_or_ipad_asks_to_be_turned(visit, device, handheld):
    tab = running(visit(script=UNDRAWN, **device))
    assert ask(tab, "main.shell.get_node('RotateGate').visible") == handheld
    assert (ask(tab, "root.get_node('Hints').device") == "touch") == handheld


def test_text_and_buttons_grow_when_the_browsers_bars_leave_little_height(visit):
    tab = visit(script=UNDRAWN, **phone(750, 300))
    tab.wait_for("READY")
    tab.frames(3)
    buttons = "main.find_children('*', 'Button', True, False)"
    shown = f"for b in {buttons} if b.is_visible_in_tree()"
    sizes = f"[(b.get_theme_font_size('font_size'), b.size.y) {shown}]"
    fonts, heights = zip(*ask(tab, sizes), strict=True)
    scale = 300 / ask(tab, "root.get_visible_rect().size.y")
    assert min(fonts) * scale >= 11 and min(heights) * scale >= 30
