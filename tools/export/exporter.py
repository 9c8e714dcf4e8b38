"""`dev.py export`: check what is needed, then run the engine's exporter on a preset."""

import importlib
import re
import shutil
import tempfile
from pathlib import Path

from tools.dev import packages, project
from tools.dev.engine import Engine
from tools.dev.paths import ROOT, STATE
from tools.dev.platforms import ANDROID, Target
from tools.dev.steps import SetupError, locked, progress
from tools.export import android, templates

PLUGIN = "res://addons/python_export/plugin.cfg"
# The engine's exit code tells neither of a plugin's failure, nor of an app that it could not sign.
_FAILURE = re.compile(r"^(\x1b\[[\d;]*m)*((SCRIPT )?ERROR|WARNING.*Built-in CodeSign failed)", re.M)


def export(
    godot: Engine, target: Target, out: Path, template: Path | None = None, debug: bool = False
) -> Path:
    """Export into the folder `out`, and return the file that starts or installs the game."""
    if target.builder:
        builder = importlib.import_module(target.builder)
        return Path(builder.export(godot, target, out, template, debug))
    return export_preset(godot, target, out, template, debug)


def export_preset(
    godot: Engine, target: Target, out: Path, template: Path | None, debug: bool
) -> Path:
    """Run the engine's exporter, and put what it made in `out` if all went well."""
    build = "debug" if debug else "release"
    program = out.absolute() / target.program
    if template and not template.is_file():
        raise SetupError(f"--template: {template} is not a file")
    check_folder(program)
    kit = android.find(godot, template, build) if target is ANDROID else None
    environment = android.environment(kit, build) if kit else {}
    if template := template or templates.fallback(godot, target, build):
        environment["PYTHON_EXPORT_TEMPLATE"] = str(template.absolute())

    if PLUGIN not in (ROOT / "project.godot").read_text("utf-8"):
        raise SetupError("the Python Export plugin is not enabled in project.godot")

    program.parent.mkdir(parents=True, exist_ok=True)
    title = f"Exporting for {target.preset}"
    # Into an empty folder first, so that a failure leaves the last export as it was. The engine is
    # given a path from the project's folder, because it would alter a %20 in any other.
    fresh = STATE / "exporting" / program.name
    with locked(STATE / "export.lock", title):
        packages.remove(fresh.parent)
        fresh.parent.mkdir()
        advice = "Put right what the log names, then run the command again."
        with progress(title, advice, STATE / f"export-{target.label}.log") as log:
            arguments = (f"--export-{build}", target.preset, fresh.relative_to(ROOT).as_posix())
            output = project.run_editor(log, godot, *arguments, env=environment)
            if error := _FAILURE.search(output):
                raise SetupError(output[error.start() :][:2000].partition("\n   at: ")[0])
        if kit:
            android.verify(kit, fresh)
        with tempfile.TemporaryDirectory(dir=program.parent, prefix=".exporting-") as near:
            for made in list(Path(shutil.move(fresh.parent, near)).iterdir()):
                packages.remove(program.parent / made.name)
                made.rename(program.parent / made.name)
    return program.with_suffix("") if target.name == "linux" else program


def check_folder(program: Path) -> None:
    """An export replaces whole folders, which must not be anybody else's."""
    out = program.parent
    if out.exists() and not out.is_dir():
        raise SetupError(f"--out: {out} is not a folder")
    if out.resolve() == ROOT:
        raise SetupError("--out: choose a folder other than the project's own")
    theirs = [name for name in ("lib", "python", "site", "licenses") if (out / name).exists()]
    if theirs and program.suffix not in (".apk", ".zip") and not program.exists():
        raise SetupError(f"--out: {out} has a '{theirs[0]}' that is not from this kind of export")
    if out.resolve().is_relative_to(ROOT):  # Or the editor would take the export for source.
        out.mkdir(parents=True, exist_ok=True)
        if not any(out.iterdir()):
            (out / ".gdignore").touch()
