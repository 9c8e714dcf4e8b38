"""The real APK in an Android emulator that is already running, named by ANDROID_SERIAL.

The emulator must allow `adb root` and run arm64 code, as the google_apis images do from API 30.
"""

import json
import os
import time
from pathlib import Path

import pytest

from tests.export.support import SEED, export, rules_digest, run, succeed
from tests.support.engine import need

pytestmark = pytest.mark.slow

PACKAGE = "org.countdawn.game"
REPORT = f"/data/data/{PACKAGE}/files/report.json"
PATIENCE_SECONDS = 900


def test_a_bot_survives_a_night(engine, tmp_path):
    serial = os.environ.get("ANDROID_SERIAL", "")
    need(serial.startswith("emulator-"), "ANDROID_SERIAL to name a running emulator")
    adb = [Path(os.environ["ANDROID_HOME"], "platform-tools/adb"), "-s", serial]
    export("android", tmp_path)
    run([*adb, "root"])  # Only root may hand the game its flags. It drops the connection.
    succeed([*adb, "wait-for-device"])
    run([*adb, "uninstall", PACKAGE])
    succeed([*adb, "install", tmp_path / "count-dawn.apk"])
    succeed([*adb, "logcat", "-c"])

    # With no `--`, so that they mix with the arguments that the APK and its Java side add.
    flags = f"--mode,classic,--bot,skilled,--seed,{SEED},--nights,1,--report,{REPORT}"
    start = ["am", "start", "-W", "-n", f"{PACKAGE}/com.godot.game.GodotApp"]
    succeed([*adb, "shell", *start, "--esa", "command_line_params", flags])
    deadline = time.monotonic() + PATIENCE_SECONDS
    while run([*adb, "shell", "pidof", PACKAGE]).stdout and time.monotonic() < deadline:
        time.sleep(2)

    log = run([*adb, "logcat", "-d", "-s", "godot", "python.stderr", "DEBUG", "AndroidRuntime"])
    written = run([*adb, "shell", "cat", REPORT])
    assert written.returncode == 0, log.stdout[-8000:]
    report = json.loads(written.stdout)
    assert (report["nights_survived"], report["digest"]) == (1, rules_digest(1))
