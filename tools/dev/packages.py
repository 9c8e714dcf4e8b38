"""Python packages: the tools' own in `.venv`, and the game's beside its interpreter."""

import importlib.util
import shutil
import sys
import tempfile
from pathlib import Path

from tools.dev.paths import ROOT, STATE, VENV, VENV_PYTHON
from tools.dev.platforms import Target
from tools.dev.steps import Log, SetupError, Step, locked

GAME_REQUIREMENTS = ROOT / "requirements-game.txt"
EDITOR_REQUIREMENTS = ROOT / "requirements-editor.txt"
_PIP_INSTALL = ("install", "--disable-pip-version-check", "--progress-bar=off", "--no-compile")
_NETWORK_ADVICE = "Check the network and pip's configuration, then run the command again."


def ensure_tools(*groups: str) -> None:
    """Install `requirements.txt`, and `requirements-GROUP.txt` for each group, into `.venv`."""
    Step(
        "Making .venv",
        "Check that this folder can be written to, then run the command again.",
        STATE / "venv",
        inputs=lambda: ROOT,  # A virtual environment does not survive being moved.
        outputs=[VENV_PYTHON],
    ).ensure(_make_venv)
    for name in ["requirements", *(f"requirements-{group}" for group in groups)]:
        _ensure_requirements(ROOT / f"{name}.txt")


def _make_venv(log: Log) -> None:
    if log.resuming or not VENV_PYTHON.exists() or not _venv_was_made_here():
        log.run([sys.executable, "-m", "venv", "--clear", "--without-pip", VENV])
    if importlib.util.find_spec("ensurepip"):
        log.run([VENV_PYTHON, "-m", "ensurepip"])
    elif importlib.util.find_spec("pip"):  # Debian packages ensurepip separately.
        log.run([sys.executable, "-m", "pip", "--python", VENV_PYTHON, *_PIP_INSTALL, "pip"])
    else:
        raise SetupError("this Python has no pip (on Debian and Ubuntu, install python3-venv)")


def _venv_was_made_here() -> bool:
    settings = VENV / "pyvenv.cfg"
    return settings.is_file() and str(VENV) in settings.read_text("utf-8", errors="replace")


def _ensure_requirements(file: Path) -> None:
    def install(log: Log) -> None:
        # pip takes a half-written package for an installed one.
        repair = ["--ignore-installed"] if log.resuming else []
        with locked(VENV / "pip.lock", "Installing packages"):
            log.run([VENV_PYTHON, "-m", "pip", *_PIP_INSTALL, *repair, "-r", file])

    step = Step(f"Installing {file.name}", _NETWORK_ADVICE, VENV / file.stem, lambda: _pins(file))
    step.ensure(install)


def _pins(file: Path) -> list[str]:
    """The file's requirements, and those of the files that it includes."""
    pins = []
    for line in file.read_text("utf-8-sig").splitlines():
        if line.startswith("-r "):
            pins += _pins(file.parent / line[3:].strip())
        elif pin := line.partition("#")[0].strip():
            pins.append(pin)
    return pins


def ensure_game_packages(target: Target) -> None:
    """Make the target's `site/` hold what `requirements-game.txt` names, and no leftovers."""
    site, listing = target.bin / "site", target.bin / "packages.txt"

    def install(log: Log) -> None:
        with tempfile.TemporaryDirectory(dir=target.bin) as fresh:
            if _pins(GAME_REQUIREMENTS):
                wanted = ["--only-binary=:all:", f"--python-version={target.python}"]
                wanted += [f"--platform={tag}" for tag in target.wheel_tags]
                wanted += [f"--target={fresh}", "-r", str(GAME_REQUIREMENTS)]
                log.run([VENV_PYTHON, "-m", "pip", *_PIP_INSTALL, *wanted])
            names = sorted(path.name for path in Path(fresh).iterdir() if path.name != "bin")
            if "godot" in names:
                raise SetupError("a package would replace the binding's own `godot` package")
            previous = listing.read_text("utf-8").splitlines() if listing.exists() else []
            for name in previous + names:
                remove(site / name)
            listing.write_text("".join(f"{name}\n" for name in names), "utf-8")
            for name in names:
                Path(fresh, name).rename(site / name)

    if _pins(GAME_REQUIREMENTS) or listing.exists():
        Step(
            f"Installing the game's packages for {target.key}",
            f"Each needs a wheel for CPython {target.python} on {target.key}. {_NETWORK_ADVICE}",
            STATE / f"packages-{target.label}",
            inputs=lambda: _pins(GAME_REQUIREMENTS),
            outputs=[listing],
        ).ensure(install)


def ensure_editor_packages(target: Target) -> None:
    """Install what the script editor uses. It is all pure Python, and no export holds it."""
    folder = target.bin / "editor" / "packages"

    def install(log: Log) -> None:
        remove(folder)
        wanted = ["--only-binary=:all:", f"--python-version={target.python}", f"--target={folder}"]
        log.run([VENV_PYTHON, "-m", "pip", *_PIP_INSTALL, *wanted, "-r", EDITOR_REQUIREMENTS])
        remove(folder / "bin")  # Its programs name this machine's Python.

    Step(
        "Installing the script editor's packages",
        _NETWORK_ADVICE,
        STATE / f"editor-packages-{target.label}",
        inputs=lambda: _pins(EDITOR_REQUIREMENTS),
        outputs=[folder],
    ).ensure(install)


def remove(path: Path) -> None:
    """Delete a file, a link or a folder, if it is there."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
