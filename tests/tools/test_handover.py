import ctypes
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tools.dev import handover, project
from tools.dev.paths import ROOT

SLOW_TO_SAVE = """
import signal, sys, time
def save(*_):
    time.sleep(0.6)  # Longer than subprocess waits before it kills.
    print("saved", flush=True)
    sys.exit(130)
signal.signal(signal.SIGINT, save)
print("playing", flush=True)
time.sleep(60)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C would reach pytest's own console")
def test_ctrl_c_leaves_the_game_time_to_save():
    code = "import sys; from tools.dev.handover import *; sys.exit(wait_for(sys.argv[1:]))"
    command = [sys.executable, "-c", code, sys.executable, "-c", SLOW_TO_SAVE]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, process_group=0) as terminal:
        assert terminal.stdout.readline() == b"playing\n"
        os.killpg(terminal.pid, signal.SIGINT)
        assert (terminal.stdout.read(), terminal.wait()) == (b"saved\n", 130)


@pytest.mark.parametrize("wrapper", ["Godot_console.exe", "Godot.console.exe", "Godot.exe"])
def test_the_game_is_started_without_the_console_wrapper(tmp_path, wrapper):
    assert handover.past_the_wrapper(tmp_path / wrapper) == tmp_path / wrapper
    (tmp_path / "Godot.exe").touch()
    assert handover.past_the_wrapper(tmp_path / wrapper) == tmp_path / "Godot.exe"


def test_a_second_editor_can_write_its_copy_of_the_extension(tmp_path):
    import _ctypes_test as any_library

    copy = tmp_path / "~pythonscript.dll"
    shutil.copy(any_library.__file__, copy)
    ctypes.CDLL(str(copy))  # As the open editor has it. On Windows this locks the file.
    project.make_way_for_an_editor(tmp_path)
    copy.open("xb").close()
