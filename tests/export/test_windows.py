"""The Windows export, in a real Godot under Wine.

It uses the official template if that is installed, or else the file that WINDOWS_TEMPLATE names.
"""

import os

import pytest

from tests.export.support import assert_played, bot_flags, export, need, run

pytestmark = [pytest.mark.slow, pytest.mark.linux, pytest.mark.usefixtures("engine")]


def test_it_plays_three_nights_on_a_windows_without_python(tmp_path):
    need("wine", "wineserver")
    template = os.environ.get("WINDOWS_TEMPLATE")
    export("windows", tmp_path / "out", *(["--template", template] * bool(template)))
    game = (tmp_path / "out").rename(tmp_path / "Граф Рассвет")
    wine = {"WINEPREFIX": tmp_path / "wine", "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    command = ["wine", game / "count-dawn.exe", "--fixed-fps", "60", *bot_flags(3)]
    answer = run(command, cwd=game, PYTHONHOME="C:\\nowhere", **wine)
    run(["wineserver", "--wait"], **wine)
    assert_played(answer, game / "report.json", nights=3)
