"""Which export template to use."""

import os
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

from tools.dev import debian
from tools.dev import official as releases
from tools.dev.engine import Engine
from tools.dev.paths import cache
from tools.dev.platforms import LINUX, TARGETS, Target
from tools.dev.steps import Log, SetupError, Step


def official(godot: Engine, target: Target, build: str = "release") -> Path:
    """Where the editor's template manager would have installed it."""
    beside = godot.path.resolve().parent
    if any((beside / marker).exists() for marker in ("_sc_", "._sc_")):
        data = beside / "editor_data"  # The editor's self-contained mode.
    elif sys.platform == "win32":
        data = Path(os.environ["APPDATA"], "Godot")
    elif sys.platform == "darwin":
        data = Path.home() / "Library/Application Support/Godot"
    else:
        data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "godot")
    return data / "export_templates" / godot.version / target.template.format(build)


def how_to_get(godot: Engine, target: Target, build: str = "release") -> str:
    return (
        f"Godot {godot.version}'s export template, {official(godot, target, build)}. Install it"
        " with `python3 dev.py setup --templates` or Editor > Manage Export Templates, or pass"
        " --template FILE."
    )


def install(godot: Engine) -> None:
    """Fetch the official templates of every platform in the table, as the editor would."""
    folder = official(godot, LINUX).parent
    number, _, status = godot.version.removesuffix(".mono").rpartition(".")
    tag = f"{number}-{status}"
    builds = ("debug", "release")
    stems = tuple(Path(row.template.format(b)).stem for row in TARGETS.values() for b in builds)

    def fetch(log: Log) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        whole = f"Godot_v{tag}_export_templates.tpz"
        with (
            releases.checked(log, whole, cache() / "official", tag) as archive,
            ZipFile(archive) as contents,
        ):
            for entry in contents.infolist():
                name = Path(entry.filename).name
                if name.startswith((*stems, "version.txt")):
                    with contents.open(entry) as packed, (folder / name).open("wb") as file:
                        shutil.copyfileobj(packed, file)

    Step(
        f"Fetching Godot {tag}'s export templates (over 1 GB, once)",
        "Check the network and run the command again, or use Editor > Manage Export Templates.",
        cache() / "official" / "templates",
        inputs=lambda: (folder, stems),
        outputs=[folder / "version.txt"],
    ).ensure(fetch)


def fallback(godot: Engine, target: Target, build: str) -> Path | None:
    """Debian's template, or None where the official one is installed."""
    if official(godot, target, build).is_file():
        return None
    if target.debian and debian.is_usable():
        debian.ensure(target)
        debian.offer_templates(godot.version)
        if found := debian.templates(target, godot.version):
            return found[build]
    raise SetupError(f"Missing: {how_to_get(godot, target, build)}")
