"""Runs the engine from a test, and reads its log."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HEADLESS = ("--headless", "--fixed-fps", "60")
WINDOWED = ("--audio-driver", "Dummy")

_PROBLEM = re.compile(r"^(?:\w+ )?(?:ERROR|WARNING):.*|.*\bleaked\b.*|.*Program crashed.*", re.M)
# A virtual screen has no V-Sync. That is the test rig's doing, not the game's.
_HARMLESS = re.compile(r"Could not set V-Sync mode")


def problems(log):
    """Every engine error, warning and leak report in a log."""
    return [line for line in _PROBLEM.findall(log) if not _HARMLESS.search(line)]


def need(available, what):
    """Skips the test without something it needs. In CI a skip is a failure: see missing.py."""
    if not available:
        pytest.skip(f"needs {what}")


def find_engine():
    path = os.environ.get("GODOT")
    built = (ROOT / "pythonscript" / "pythonscript.gdextension").exists()
    need(path and built, "the engine: run `python3 dev.py test`")
    return Engine(path)


@dataclass(frozen=True)
class Result:
    code: int
    log: str

    @property
    def problems(self):
        return problems(self.log)

    def assert_clean(self):
        assert (self.code, self.problems) == (0, []), self.log
        return self


@dataclass(frozen=True)
class Engine:
    path: str
    project: Path = ROOT

    def command(self, *arguments):
        return [self.path, "--path", str(self.project), "--no-header", *map(str, arguments)]

    def run(self, *arguments, timeout=150, env=None):
        """Runs to the end. The log holds standard output and error together, in order."""
        done = subprocess.run(
            self.command(*arguments),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=timeout,
            env={**os.environ, **(env or {})},
            check=False,
        )
        return Result(done.returncode, done.stdout.decode(errors="replace"))

    def play(self, *flags, **options):
        """The game, headless, with these game flags."""
        return self.run(*HEADLESS, "--", *flags, **options)

    def new_project(self, folder, files, settings=""):
        """A project that holds only the Python extension and `files`, a dict of name to text."""
        manifest = "pythonscript/pythonscript.gdextension"
        (folder / "pythonscript").mkdir(parents=True)
        (folder / "pythonscript" / "bin").symlink_to(ROOT / "pythonscript" / "bin")
        shutil.copyfile(ROOT / manifest, folder / manifest)
        files = {
            ".godot/extension_list.cfg": f"res://{manifest}\n",
            "project.godot": f'config_version=5\n[application]\nconfig/name="sample"\n{settings}',
            **files,
        }
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        return Engine(self.path, folder)
