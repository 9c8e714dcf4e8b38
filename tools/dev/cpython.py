"""The game's CPython, from conda-forge: the same one in the editor and in exports."""

import shutil
from pathlib import Path

from tools.dev import platforms
from tools.dev.paths import VENV_PYTHON, cache
from tools.dev.platforms import Target
from tools.dev.steps import Log, Step


def host_program() -> Path:
    """The game's interpreter as a program that this machine can run."""
    target = platforms.host()
    assert target, "set-up refuses any other machine"
    return ensure(target) / target.python_program


def ensure(target: Target) -> Path:
    """Return the prefix of a desktop target's CPython. Any can be installed from any host."""
    conda = target.conda
    assert conda, f"conda-forge has no CPython for {target.key}"
    home = cache() / "cpython"
    prefix = home / target.key
    spec = f"python {target.python}.* *_cp{target.python.replace('.', '')}"  # Not free-threaded.

    def install(log: Log) -> None:
        shutil.rmtree(prefix, ignore_errors=True)
        command = [str(VENV_PYTHON), "-m", "tools.dev.conda_cpython", spec, conda.subdir]
        log.run([*command, prefix, home / "packages", *conda.system])

    Step(
        f"Fetching CPython {target.python} for {target.key}",
        "It comes from conda-forge. Check the network, then run the command again.",
        home / target.label,
        inputs=lambda: (spec, prefix),
        outputs=[prefix / target.python_program],
    ).ensure(install)
    return prefix
