"""What the export and installation tests share."""

import json
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from unittest import mock

from rules.modes import new_run
from rules.runs.session import Session
from scripts.app.false_alarm import without_false_alarms
from tests.support import engine
from tools.dev.engine import inspect
from tools.dev.paths import ROOT
from tools.export import templates

SEED = 7
# Noted before the tests are moved out of the user's folders: official templates lie there.
OWN_FOLDERS = {name: os.environ.get(name, "") for name in ("XDG_DATA_HOME", "APPDATA", "HOME")}


def need(*programs):
    for program in programs:
        engine.need(shutil.which(program), program)


def run(command, *, cwd=None, timeout=600, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=timeout,
    )


def succeed(command, **options):
    answer = run(command, **options)
    assert answer.returncode == 0, answer.stdout + answer.stderr
    return answer


def dev(*arguments, project=ROOT, **variables):
    return succeed([sys.executable, project / "dev.py", *arguments], **variables)


def export(platform, folder, *options):
    command = [sys.executable, ROOT / "dev.py", "export", platform, "--out", folder, *options]
    answer = run(command, **OWN_FOLDERS)
    engine.need("Manage Export Templates" not in answer.stderr, f"the {platform} template")
    assert answer.returncode == 0, answer.stderr


def official_template(target):
    """The installed file, or None."""
    godot = inspect(Path(engine.find_engine().path))
    with mock.patch.dict(os.environ, OWN_FOLDERS):
        template = templates.official(godot, target)
    return template if template.is_file() else None


def copy_project(folder):
    """The working tree without anything that set-up made, as a fresh clone would be."""
    listing = succeed(["git", "ls-files", "-z", "-co", "--exclude-standard"], cwd=ROOT).stdout
    for name in filter(None, listing.split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def bot_flags(nights):
    flags = ["--headless", "--mode", "classic", "--bot", "skilled", "--seed", str(SEED)]
    return [*flags, "--nights", str(nights), "--report", "report.json"]


def rules_digest(nights):
    session = Session(new_run("classic", SEED), bot="skilled", nights=nights)
    while not session.finished:
        session.step()
    return session.run.report()["digest"]


def assert_played(answer, report, nights):
    """The game ended cleanly, and in the very state that the rules reach by themselves."""
    said = without_false_alarms(answer.stdout + answer.stderr)
    assert answer.returncode == 0, said
    assert "ERROR" not in said and "WARNING" not in said, said
    written = json.loads(report.read_bytes())
    assert written["nights_survived"] == nights
    assert written["digest"] == rules_digest(nights)


def packed_files(pack):
    """The paths in one of the engine's .pck files."""
    data = pack.read_bytes()
    (at,) = struct.unpack_from("<Q", data, 32)
    (count,) = struct.unpack_from("<I", data, at)
    at += 4
    paths = set()
    for _ in range(count):
        (length,) = struct.unpack_from("<I", data, at)
        paths.add(data[at + 4 : at + 4 + length].rstrip(b"\0").decode())
        at += 4 + length + 36  # Then an offset, a size, a checksum and flags.
    return paths
