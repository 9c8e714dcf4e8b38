"""Copies the extension, a trimmed CPython and the plugins into a project, with no link back."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.addon import project_files
from tools.addon.project_files import HOME, MANIFEST, PLUGINS
from tools.dev import debian, platforms
from tools.dev.engine import Engine
from tools.dev.paths import ROOT, STATE
from tools.dev.platforms import TARGETS, Target
from tools.dev.steps import locked
from tools.export import companions, payload

OUR_PACKAGES = ("godot", "godot_runtime")
_NO_CACHES = shutil.ignore_patterns("__pycache__")


def install(godot: Engine, project: Path, asked: Sequence[Target]) -> None:
    """Install or update the addon. A platform that it already has is kept, and updated too."""
    project_files.check(project)
    home = project / HOME
    targets = [row for row in TARGETS.values() if row in asked or (home / "bin" / row.key).is_dir()]
    home.parent.mkdir(parents=True, exist_ok=True)
    # Into a hidden folder first, so that a failure leaves the project as it was.
    with (
        locked(STATE / "export.lock", "Making the addon"),
        tempfile.TemporaryDirectory(dir=home.parent, prefix=".python-") as folder,
    ):
        fresh = Path(folder, "new")
        _fill(godot, fresh, targets)
        for target in targets:
            _keep_packages(home / "bin" / target.key, fresh / HOME / "bin" / target.key)
        for name in (HOME, *PLUGINS):
            if (project / name).exists():
                _keep_ids(project / name, fresh / name)
                (project / name).rename(Path(folder, Path(name).name))
            (fresh / name).rename(project / name)
    project_files.start_if_new(project)
    project_files.announce(project)
    _offer_debians_templates(godot, project, targets)


def _fill(godot: Engine, fresh: Path, targets: list[Target]) -> None:
    for plugin in PLUGINS:
        shutil.copytree(ROOT / plugin, fresh / plugin, ignore=_NO_CACHES)
    home = fresh / HOME
    for target in targets:
        _copy_python(payload.stage(godot, target), target, home / "bin" / target.key)
    shutil.copytree(ROOT / "pythonscript/build/stubs", home / "stubs")
    for hidden in ("bin", "stubs"):
        (home / hidden / ".gdignore").touch()
    shutil.copy(ROOT / "LICENSE", home)
    shutil.copy(ROOT / "docs/addon.md", home / "README.md")
    for page in ("scripting.md", "editor.md"):
        shutil.copy(ROOT / "docs" / page, home)
    manifest = (ROOT / "pythonscript/pythonscript.gdextension.in").read_text("utf-8")
    manifest += platforms.manifest_libraries(targets)
    (fresh / MANIFEST).write_text(manifest, "utf-8", newline="\n")


def _copy_python(stage: Path, target: Target, folder: Path) -> None:
    """What an export of this game would get, less this game's own packages and licences."""

    def the_games(within: str, names: list[str]) -> list[str]:
        if Path(within) == stage / "site":
            return [name for name in names if name not in OUR_PACKAGES]
        if Path(within) == stage / "licenses":
            return [name for name in names if not name.startswith("python")]
        return ["__pycache__"]

    shutil.copytree(stage, folder, ignore=the_games)
    shutil.copy(target.bin / target.library, folder)
    shutil.copy(ROOT / "LICENSE", folder / "licenses/pythonscript.txt")
    if target.editor and (own := platforms.host()):  # The editor's tools are the same everywhere.
        shutil.copytree(own.bin / "editor", folder / "editor", ignore=_NO_CACHES)


def _keep_packages(old: Path, new: Path) -> None:
    """Those that the project's owner installed."""
    for package in old.glob("site/*"):
        if package.name not in OUR_PACKAGES:
            copy = shutil.copytree if package.is_dir() else shutil.copy
            copy(package, new / "site" / package.name)


def _keep_ids(old: Path, new: Path) -> None:
    for file in old.glob("*.uid"):
        shutil.copy(file, new)


def _offer_debians_templates(godot: Engine, project: Path, targets: list[Target]) -> None:
    """As in this project, so that Export works on this machine without the official templates."""
    for target in (row for row in targets if row.debian):
        for template in debian.templates(target, godot.version).values():
            companions.gather(target, template)
    offer = project / debian.OFFER.relative_to(ROOT)
    offer.parent.mkdir(exist_ok=True)
    shutil.copy(debian.OFFER, offer)
