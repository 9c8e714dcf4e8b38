"""Bring the checkout to the point where the engine can run it."""

import os
import platform
import shutil
import sys
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from tools.dev import cpython, debian, engine, packages
from tools.dev.engine import Engine
from tools.dev.paths import ROOT, STATE, VENV, VENV_PYTHON
from tools.dev.platforms import TARGETS, WINDOWS, Target, host
from tools.dev.steps import Log, SetupError, Step, file_states

FONTS = {
    "cinzel.ttf": "fontpkg_cinzel/files/Cinzel[wght].ttf",
    "cinzel_license.txt": "fontpkg_cinzel/LICENSE",
    "alegreya_sans_regular.ttf": "fontpkg_alegreya_sans/files/AlegreyaSans-Regular.ttf",
    "alegreya_sans_medium.ttf": "fontpkg_alegreya_sans/files/AlegreyaSans-Medium.ttf",
    "alegreya_sans_bold.ttf": "fontpkg_alegreya_sans/files/AlegreyaSans-Bold.ttf",
    "alegreya_sans_italic.ttf": "fontpkg_alegreya_sans/files/AlegreyaSans-Italic.ttf",
    "alegreya_sans_license.txt": "fontpkg_alegreya_sans/LICENSE",
}
FONT_FOLDER = ROOT / "assets" / "fonts"

# An import takes seconds, so it waits for a change that concerns the importer. These never do.
_READ_FROM_DISK = {".py", ".json", ".md", ".txt", ".toml", ".pot", ".in"}
_TEXT_RESOURCES = {".tscn", ".tres"}
_BUILD_SCRIPTS = ("SConstruct", "tools/dev/platforms.py", "tools/export/windows.py")
_GENERATED = {"pythonscript.gdextension", "pythonscript.gdextension.uid"}


def set_up(*groups: str) -> Engine:
    """Do whatever is missing, and return the engine. `groups` are extra requirement files."""
    target = host()
    if target is None:
        machine = f"{platform.system()} on {platform.machine()}"
        known = ", ".join(key for key, each in TARGETS.items() if each.editor)
        raise SetupError(f"Set-up supports {known}, and this is {machine}.")
    packages.ensure_tools(*groups)
    godot = engine.find()
    debian.offer_templates(godot.version)
    ensure_fonts()
    _make_export_folders()
    build(godot, target, cpython.ensure(target))
    packages.ensure_editor_packages(target)
    ensure_imported(godot)
    return godot


def ensure_fonts() -> None:
    def copy(log: Log) -> None:
        site = next(VENV.glob("[Ll]ib/**/fontpkg_cinzel")).parent
        FONT_FOLDER.mkdir(parents=True, exist_ok=True)
        for name, source in FONTS.items():
            shutil.copyfile(site / source, FONT_FOLDER / name)

    Step(
        "Copying the fonts",
        "Delete .venv, then run the command again.",
        STATE / "fonts",
        inputs=lambda: (FONTS, (ROOT / "requirements.txt").read_bytes()),
        outputs=[FONT_FOLDER / name for name in FONTS],
    ).ensure(copy)


def build(godot: Engine, target: Target, python: Path, *options: str) -> None:
    """Build the extension for a target, and put its interpreter and packages beside it."""
    settings = [f"platform={target.name}", f"arch={target.arch}"]
    settings += [f"godot={godot.path}", f"python={python}", *options]

    def scons(log: Log) -> None:
        log.run([VENV_PYTHON, "-m", "SCons", "-Q", f"-j{os.cpu_count() or 1}", *settings])
        (target.bin.parent / ".gdignore").touch()
        _link(target.bin / "python", python)

    Step(
        f"Building the Python extension for {target.key}",
        "If you changed nothing under pythonscript/, delete its bin and build folders and retry.",
        STATE / f"build-{target.label}",
        inputs=lambda: (settings, godot.version, file_states([godot.path, *_extension_sources()])),
        outputs=[
            target.bin / "python",
            target.bin / "site",
            ROOT / "pythonscript/build/stubs",
            ROOT / "pythonscript/pythonscript.gdextension",
            ROOT / ".godot/extension_list.cfg",
        ],
    ).ensure(scons)
    packages.ensure_game_packages(target)


def ensure_imported(godot: Engine) -> None:
    Step(
        "Importing the project",
        "Open the project with `python3 dev.py godot --editor`, or delete .godot and retry.",
        STATE / "import",
        inputs=lambda: (godot.version, import_inputs()),
        outputs=[ROOT / ".godot/imported"],
        changes_its_inputs=True,
    ).ensure(lambda log: run_editor(log, godot, "--import"))


def run_editor(
    log: Log, godot: Engine, *arguments: str, env: Mapping[str, str] | None = None
) -> str:
    """Run the editor on the project with no window, and return what it printed."""
    make_way_for_an_editor()
    # A step works in the project's folder. Its full path could hold a %20, which the engine alters.
    return log.run([godot.path, "--headless", "--path", ".", *arguments], env=env)


def make_way_for_an_editor(folder: Path = WINDOWS.bin) -> None:
    """Let a second editor start while one is open.

    On Windows an editor loads a copy of the extension, and fails if it cannot write that copy.
    A library that is in use can be neither replaced nor deleted there, but it can be renamed.
    """
    copy = folder / f"~{WINDOWS.library}"
    with suppress(OSError):
        copy.rename(folder / f"~{uuid.uuid4().hex}.old")
    for old in folder.glob("~*.old"):
        with suppress(OSError):
            old.unlink()


def import_inputs() -> list[object]:
    return [state for file in _project_files() if (state := _import_state(file))]


def _make_export_folders() -> None:
    """The presets name these. Without them, the editor offers to export into the project itself."""
    for target in TARGETS.values():
        (ROOT / "dist" / target.folder).mkdir(parents=True, exist_ok=True)
    if not (ROOT / "dist/.gdignore").exists():
        (ROOT / "dist/.gdignore").touch()


def _link(link: Path, folder: Path) -> None:
    if sys.platform == "win32":
        import _winapi  # A junction, unlike a symbolic link, needs no privilege.

        if os.path.lexists(link):
            link.rmdir()
        _winapi.CreateJunction(str(folder), str(link))
    elif link.resolve() != folder.resolve():
        packages.remove(link)
        link.symlink_to(folder, target_is_directory=True)


def _extension_sources() -> Iterator[Path]:
    yield from (ROOT / name for name in _BUILD_SCRIPTS)
    for folder, subfolders, names in os.walk(ROOT / "pythonscript"):
        subfolders[:] = set(subfolders) - {"bin", "build", "__pycache__"}
        yield from (Path(folder, name) for name in names if name not in _GENERATED)


def _project_files() -> Iterator[Path]:
    """The files that the editor scans, in a steady order."""
    for folder, subfolders, names in os.walk(ROOT):
        if ".gdignore" in names:
            subfolders.clear()
            continue
        subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "__")))
        if Path(folder) != ROOT:  # The top folder collects reports and screenshots.
            yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def _import_state(file: Path) -> object:
    if file.suffix in _READ_FROM_DISK:
        return None
    if file.suffix == ".gdshader":  # Compiled when it is loaded. It only needs an id.
        return str(file)
    if file.suffix in _TEXT_RESOURCES:  # The importer lists the ids that others refer to them by.
        with file.open("rb") as text:
            header = text.readline()
        return (str(file), header) if b"uid=" in header else None
    return file_states([file])
