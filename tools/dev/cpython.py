"""The game's CPython, from conda-forge: the same one in the editor and in exports."""

import shutil
import sys
from pathlib import Path

from tools.dev.paths import LINUX, PYTHON_VERSION, VENV_PYTHON, WINDOWS, Target, cache
from tools.dev.steps import Log, Step

SPEC = f"python {PYTHON_VERSION}.* *_cp{PYTHON_VERSION.replace('.', '')}"  # Not free-threaded.


def host_program() -> Path:
    """The game's interpreter as a program that this machine can run."""
    if sys.platform == "win32":
        return ensure(WINDOWS) / "python.exe"
    return ensure(LINUX) / "bin/python"


def ensure(target: Target) -> Path:
    """Return the prefix of a desktop target's CPython. Either can be installed from any host."""
    home = cache() / "python"
    prefix = home / f"{target.name}-{target.arch}"
    subdir, program = ("win-64", "python.exe") if target is WINDOWS else ("linux-64", "bin/python")

    def install(log: Log) -> None:
        shutil.rmtree(prefix, ignore_errors=True)
        log.run([VENV_PYTHON, "-m", "tools.dev.conda", SPEC, subdir, prefix, home / "packages"])

    Step(
        f"Fetching CPython {PYTHON_VERSION} for {target.name}",
        "It comes from conda-forge. Check the network, then run the command again.",
        home / target.name,
        inputs=lambda: (SPEC, prefix),
        outputs=[prefix / program],
    ).ensure(install)
    return prefix
