"""`dev.py export web`, and the part that the editor's Export button shares with it."""

import json
import shutil
from pathlib import Path

from addons.python_export.layout import Payload
from tools.dev import packages, project
from tools.dev.engine import Engine
from tools.dev.paths import STATE
from tools.dev.platforms import Target
from tools.dev.steps import SetupError
from tools.export import exporter, licenses
from tools.web import interpreter, release, template, toolchain

OFFER = STATE / "templates-web.json"  # The export plugin reads this.


def export(
    godot: Engine, target: Target, out: Path, chosen: Path | None = None, debug: bool = False
) -> Path:
    """Export into the folder `out`, and return the page."""
    if chosen and not chosen.is_file():
        raise SetupError(f"--template: {chosen} is not a file")
    before = release.exported_to(out)
    if not before and (out / target.program).exists():
        raise SetupError(f"--out: {out} has an {target.program} that is not from this export")
    exporter.check_folder(out.absolute() / target.program)
    _build_library(godot, target)  # Here, and not only inside the editor, so that progress shows.
    chosen = chosen or template.ensure(godot, "debug" if debug else "release")
    offer = {
        target.template.format(each): template.at_hand(godot, each) for each in template.BUILDS
    }
    OFFER.write_text(json.dumps({name: str(file) for name, file in offer.items() if file}), "utf-8")

    page = exporter.export_preset(godot, target, out, chosen, debug)
    if before and before != release.exported_to(out):
        shutil.rmtree(out / before, ignore_errors=True)
    return page


def gather(godot: Engine, target: Target, program: Path) -> Payload:
    """Before the engine exports. Python joins the pack afterwards, in `site`."""
    _build_library(godot, target)
    notices = release.NOTICES
    shutil.rmtree(notices, ignore_errors=True)
    notices.mkdir(parents=True)
    licenses.copy_project(notices)
    licenses.copy_python(interpreter.prefix(), [], notices)
    shutil.copy(interpreter.prefix() / "zlib.txt", notices)
    texts = [file.read_bytes() for file in toolchain.licenses()]
    (notices / "emscripten.txt").write_bytes(b"\n\n".join(texts))
    return Payload([], {}, notices, [], "tools.web.site" if program.suffix == ".html" else None)


def _build_library(godot: Engine, target: Target) -> None:
    packages.ensure_tools("web")
    project.build(godot, target, interpreter.ensure(), f"cc={toolchain.compiler()}")
