"""Where an export's Python comes from: ready-made in an addon, or built by the checkout's tools."""

import compileall
import json
import py_compile
import shutil
import subprocess
import sys
from pathlib import Path

from addons.python_export.layout import Payload, arrange


class ExportError(Exception):
    """The message says what to put right."""


def is_ready_made(library: Path) -> bool:
    return (library.parent / "licenses").is_dir()


def from_addon(library: Path, work: Path) -> Payload:
    """Everything beside the library but the editor's own tools, which stay behind."""
    folder = library.parent
    stage = work / folder.name
    shutil.rmtree(stage, ignore_errors=True)

    def left_out(within: str, names: list[str]) -> list[str]:
        top = (library.name, "editor") if Path(within) == folder else ()
        return [name for name in names if name in (*top, "__pycache__") or name.startswith("~")]

    shutil.copytree(folder, stage, ignore=left_out)
    # An export cannot write a cache. Copying does not keep dates, hence the check by hash.
    by_hash = py_compile.PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(stage / "site", quiet=2, invalidation_mode=by_hash, stripdir=str(stage))
    return arrange(folder.name, stage)


def from_checkout(root: Path, arguments: list[str]) -> Payload:
    """Run tools/export/payload.py, which builds the extension and trims CPython."""
    told = json.loads(run_tool(root, "tools.export.payload", *arguments))
    return Payload(
        [Path(file) for file in told["beside"]],
        {name: Path(file) for name, file in told["packed"].items()},
        Path(told["licenses"]),
        told["programs"],
        told["finisher"],
        {name: Path(file) for name, file in told["bundled"].items()},
    )


def run_tool(root: Path, module: str, *arguments: str) -> str:
    """Run one of the checkout's modules in its `.venv`, and return what it printed."""
    python = root / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        raise ExportError("The export tools are not set up. Run `python3 dev.py setup`.")
    answer = subprocess.run(
        [str(python), "-E", "-Xutf8", "-m", module, *arguments],
        cwd=root,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    if answer.returncode:
        raise ExportError(answer.stderr)
    return answer.stdout
