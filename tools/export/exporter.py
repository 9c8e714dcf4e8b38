"""`dev.py export`: check what is needed, then run the engine's exporter on a preset."""

import importlib
import re
import shutil
import tempfile
from pathlib import Path

from tools.dev import packages
from tools.dev.engine import Engine
from tools.dev.paths import ROOT, STATE
from tools.dev.platforms import ANDROID, Target
from tools.dev.steps import SetupError, locked, progress
from tools.export import android, templates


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

    program.parent.mkdir(parents=True, exist_ok=True)
    title = f"Exporting for {target.key}"
    # Into an empty folder first, so that a failure leaves the last export as it was.
    with (
        locked(STATE / "export.lock", title),
        tempfile.TemporaryDirectory(dir=program.parent, prefix=".exporting-") as folder,
    ):
        fresh = Path(folder, program.name)
        advice = "Put right what the log names, then run the command again."
        with progress(title, advice, STATE / f"export-{target.label}.log") as log:
            command = [str(godot.path), "--headless", "--path", str(ROOT), f"--export-{build}"]
            output = log.run([*command, target.preset, fresh], env=environment)
            # The engine's exit code does not tell of a plugin's failure.
            if error := re.search(r"^(\x1b\[[\d;]*m)*(SCRIPT )?ERROR.*", output, re.MULTILINE):
                raise SetupError(output[error.start() :][:2000].partition("\n   at: ")[0])
            if not any(Path(folder).rglob("licenses")) and not kit:
                raise SetupError("the Python Export plugin is not enabled in project.godot")
        if kit:
            android.verify(kit, fresh)
        for made in list(Path(folder).iterdir()):
            packages.remove(program.parent / made.name)
            shutil.move(made, program.parent)
    return program.with_suffix("") if target.name == "linux" else program


def check_folder(program: Path) -> None:
    """An export replaces whole folders, which must not be anybody else's."""
    out = program.parent
    if out.exists() and not out.is_dir():
        raise SetupError(f"--out: {out} is not a folder")
    if out.resolve() == ROOT:
        raise SetupError("--out: choose a folder other than the project's own")
    theirs = [name for name in ("lib", "python", "site", "licenses") if (out / name).exists()]
    if theirs and program.suffix != ".apk" and not program.exists():
        raise SetupError(f"--out: {out} has a '{theirs[0]}' that is not from this kind of export")
    if out.resolve().is_relative_to(ROOT):  # Or the editor would take the export for source.
        out.mkdir(parents=True, exist_ok=True)
        if not any(out.iterdir()):
            (out / ".gdignore").touch()
