"""Gather what travels with the pack, and print where it is as JSON. The export plugin runs this."""

import argparse
import importlib
import json
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from addons.python_export.layout import Payload, arrange
from tools.dev import cpython, engine, packages, project
from tools.dev.engine import Engine
from tools.dev.paths import STATE
from tools.dev.platforms import ANDROID, TARGETS, Target, host
from tools.dev.steps import Log, SetupError, Step, file_states, say
from tools.export import android, binaries, companions, licenses, runtime

HERE = Path(__file__).parent


def gather(godot: Engine, target: Target, program: Path, template: Path | None) -> Payload:
    """Build the extension, and stage the rest for an export to `program`."""
    if target.builder:
        built: Payload = importlib.import_module(target.builder).gather(godot, target, program)
        return built
    payload = arrange(target.key, stage(godot, target, template))
    if template:
        companions.gather(target, template)
    if target.name == "linux" and program.suffix:
        payload.beside.append(_write_launcher(program, STATE / "export"))
        payload.programs.append(program.stem)
    return payload


def stage(godot: Engine, target: Target, template: Path | None = None) -> Path:
    """Build the extension, and return a folder with the trimmed Python that goes with it."""
    folder = STATE / "export" / target.label
    if target is ANDROID:
        kit = android.find(godot, template)
        prefix = kit.python
        project.build(godot, target, prefix, f"cc={kit.compiler}")
    elif target is host():  # The editor that is asking has this very library loaded.
        prefix = cpython.ensure(target)
        packages.ensure_game_packages(target)
    else:
        prefix = cpython.ensure(target)
        project.build(godot, target, prefix)

    def fill(log: Log) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "licenses").mkdir(parents=True)
        libraries = runtime.trim(log, target, prefix, folder)
        licenses.copy_python(prefix, libraries, folder / "licenses")

    Step(
        f"Trimming CPython for {target.key}",
        "Delete .godot/dev/export, then export again.",
        folder.with_name(f"{target.label}-runtime"),
        inputs=lambda: (prefix, file_states([*HERE.glob("*.py"), *prefix.iterdir()])),
        outputs=[folder / "python"],
    ).ensure(fill)
    licenses.copy_project(folder / "licenses")
    (folder / "licenses/godot.txt").touch()  # The plugin fills it in, from the engine.
    _copy_site(target, folder / "site")
    if target is ANDROID:
        check_for_android([*target.bin.glob("*.so"), *folder.rglob("*.so")])
    return folder


def check_for_android(libraries: list[Path]) -> None:
    """Refuse here what a phone would refuse only once the game is installed."""
    supplied = android.SYSTEM_LIBRARIES | {library.name for library in libraries}
    for library in libraries:
        if binaries.page_size(library) < android.PAGE_SIZE:
            raise SetupError(f"{library.name} is not aligned to 16 KB, which Android 15 requires")
        if absent := sorted(set(binaries.needed(library)) - supplied):
            raise SetupError(f"{library.name} needs {absent[0]}, which Android does not supply")


def _copy_site(target: Target, site: Path) -> None:
    """The `godot` package and any third-party ones, compiled so that nothing is at start-up."""
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(
        target.bin / "site", site, ignore=shutil.ignore_patterns("__pycache__", "*.pyi")
    )
    with (site.parents[1] / f"{target.label}-site.log").open("w", encoding="utf-8") as file:
        # Copying does not keep dates, which is what bytecode is usually checked against.
        options = ["-q", "--invalidation-mode=checked-hash", "-s", str(site.parent)]
        Log(file, False).run([cpython.host_program(), "-I", "-m", "compileall", *options, site])


def _write_launcher(program: Path, folder: Path) -> Path:
    launcher = folder / "launcher" / program.stem
    launcher.parent.mkdir(exist_ok=True)
    quoted = program.name.replace("'", "'\\''")
    text = (HERE / "launcher.sh").read_text("utf-8").replace("@PROGRAM@", quoted)
    launcher.write_text(text, "utf-8", newline="\n")
    launcher.chmod(0o755)
    return launcher


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--engine", type=Path, required=True)
    parser.add_argument("--program", type=Path, required=True, help="the file being exported to")
    parser.add_argument("--template", type=Path, help="the template, unless it is the official one")
    given = parser.parse_args()
    try:
        godot = engine.inspect(given.engine)
        answer = gather(godot, TARGETS[given.target], given.program, given.template)
    except (SetupError, OSError) as error:
        say(str(error))
        return 1
    print(json.dumps(asdict(answer), default=Path.as_posix))
    return 0


if __name__ == "__main__":
    sys.exit(main())
