"""`dev.py test`: lint, the direction of imports, types, then every test."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from tools.dev.engine import Engine
from tools.dev.paths import ROOT, VENV_BIN, VENV_PYTHON
from tools.dev.steps import clean_environment, say

WINDOW_TOOLS = ("Xvfb", "xdotool")


def run(godot: Engine, pytest_arguments: Sequence[str]) -> int:
    """Run every check even if one fails, so that one run shows all there is to fix."""
    checks = {
        "ruff check": ["ruff", "check"],
        "ruff format": ["ruff", "format", "--check"],
        "imports": ["tools.dev.imports"],
        "mypy": ["mypy"],
        "pytest": ["pytest", "-q", "-rs", "-n", "auto", "--maxprocesses=4", "--dist=loadfile"],
    }
    if pytest_arguments:
        checks = {"pytest": ["pytest", *pytest_arguments]}
    environment = clean_environment() | {"GODOT": str(godot.path), "TESTS_HAVE_PACKAGES": "1"}
    environment["PATH"] = f"{VENV_BIN}{os.pathsep}{environment.get('PATH', '')}"

    failed = []
    for name, module in checks.items():
        say(f"== {name}")
        if subprocess.call([VENV_PYTHON, "-m", *module], cwd=ROOT, env=environment):
            failed.append(name)
    if missing := [tool for tool in WINDOW_TOOLS if not shutil.which(tool)]:
        say(f"The tests that open a window did not run: {' and '.join(missing)} not found.")
        if sys.platform == "linux":
            say("On Debian: sudo apt-get install xvfb xauth xdotool libgl1 libgl1-mesa-dri")
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0
