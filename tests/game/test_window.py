"""A person at the keyboard and mouse, in the real window."""

import json
import math
import re

from tests.support.window import open_window

SHRINK = 0.5  # A small window, since it is drawn in software.


def test_a_player_starts_moves_kills_dashes_and_pauses(engine, display, tmp_path):
    arguments = ("--resolution", "640x360", "res://tests/game/watched.tscn")
    flags = ("--", "--seed", 1, "--data-dir", tmp_path)
    with open_window(engine, display, tmp_path, *arguments, *flags) as window:

        def history():
            return re.findall(r"^@seen (.*\})$", window.log, re.M)

        def seen():
            return json.loads((history() or ["{}"])[-1])

        def click(point):
            window.click(point[0] * SHRINK, point[1] * SHRINK)

        def strike_nearest():
            now = seen()
            if now["enemies"]:
                click(min(now["enemies"], key=lambda enemy: math.dist(enemy, now["count"])))
            return now["kills"]

        window.focus()
        window.wait_for(lambda: len(history()) > 10 and seen()["menu"], "the menu")
        window.wait_for(lambda: not seen()["wary"], "the menu to take a press")
        click(seen()["start"])
        window.wait_for(lambda: seen().get("cold_open"), "the cold open")
        window.xdotool("keydown", "space")
        window.wait_for(lambda: not seen()["cold_open"], "the skip")
        window.xdotool("keyup", "space")
        window.wait_for(lambda: seen()["in_control"], "the hunt")
        assert (seen()["count"], seen()["dash_charge"]) == ([640, 410], 1)

        window.xdotool("keydown", "d")
        window.wait_for(lambda: seen()["count"][0] > 700, "the Count to walk right")
        window.xdotool("keyup", "d")
        window.wait_for(strike_nearest, "a kill")
        window.xdotool("key", "shift")
        window.wait_for(
            lambda: any(json.loads(each).get("dash_charge", 1) < 1 for each in history()), "a dash"
        )

        window.xdotool("key", "Escape")
        window.wait_for(lambda: seen()["paused"], "the pause")
        stopped_at, frames = seen()["ticks"], len(history())
        window.wait_for(lambda: len(history()) > frames + 10, "more frames")
        window.wait_for(lambda: not seen()["wary"], "the pause screen to take a press")
        assert seen()["ticks"] == stopped_at
        window.xdotool("key", "p")
        window.wait_for(lambda: seen()["ticks"] > stopped_at, "play to go on")
        assert window.problems == []
