"""The devices that a tab can be on, what happens to it, and what the game has stored in it."""

import json
import time

from tests.web.player import PROBE, until
from tools.web.chromium import PATIENCE

SMALL = {"width": 640, "height": 360}  # A quarter of the pixels to draw in software.
NIGHT = "?mode=classic&seed=7&night=2"  # A late start has no opening scene.
ANDROID = "Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 Chrome/130.0 Mobile"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
# The probe, in a game that draws nothing: drawing in software takes most of a test's time.
UNDRAWN = f"""{PROBE};
addEventListener("DOMContentLoaded", () => {{
  if (typeof EXPORT !== "undefined") EXPORT.config.args.push("--disable-render-loop");
}});
"""
# Playwright keeps every tab visible, so the page is told as the browser would tell it.
_SHOW = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def phone(width=844, height=390, agent=ANDROID):
    size = {"width": width, "height": height}
    return {"viewport": size, "has_touch": True, "is_mobile": True, "user_agent": agent}


def wait(tab, condition):
    """For something outside the game. `player.until` waits for something in it."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert not tab.problems and time.monotonic() < deadline, tab.lines[-20:]
        tab.page.wait_for_timeout(200)
    return found


def running(tab):
    wait(tab, lambda: tab.page.evaluate("document.getElementById('cover')?.hidden"))
    return tab


def hunting(visit, query=NIGHT, script="", expected=(), **options):
    tab = visit(query, script=UNDRAWN + script, **{"viewport": SMALL} | options)
    tab.expected += expected
    running(tab)
    until(tab, "main.mode is not None and main.mode.run.clock_runs")
    return tab


def leave_and_return(tab):
    for hidden in (True, False):
        tab.page.evaluate(_SHOW, hidden)


def stored(tab, name):
    text = tab.page.evaluate("(name) => localStorage.getItem(`count-dawn/${name}.json`)", name)
    return text and json.loads(text)


def waited_for(tab):
    """The packs for which the page stood still."""
    return [line for line in tab.lines if line.startswith("Waiting for")]
