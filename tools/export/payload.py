"""Gather what travels with the pack, and print where it is as JSON. The export plugin runs this."""

import argparse
import hashlib
import importlib
import io
import json
import shutil
import sys
import tarfile
from dataclasses import asdict, dataclass
from pathlib import Path

from tools.dev import cpython, debian, engine, packages, project
from tools.dev.engine import Engine
from tools.dev.paths import STATE
from tools.dev.platforms import ANDROID, TARGETS, Target, host
from tools.dev.steps import Log, SetupError, Step, file_states, say
from tools.export import android, binaries, licenses, runtime

HERE = Path(__file__).parent
ARCHIVE = "res://pythonscript/runtime.tar"  # pythonscript/src/unpack.c looks for these two.
ARCHIVE_VERSION = "res://pythonscript/runtime.version"

# Nothing names these, but graphics drivers and Python's modules load them, and the system's own
# would not match the bundled C library.
_GLIBC_PARTS = ("libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libresolv.so.2")


@dataclass(frozen=True)
class Payload:
    beside: list[Path]  # For the executable's side. On Android, the native libraries.
    packed: dict[str, Path]  # For the pack, by `res://` path.
    licenses: Path
    programs: list[str]  # Which of the exported files must be executable.
    finisher: str | None = None  # A module to run on the exported file when the engine is done.


def gather(godot: Engine, target: Target, program: Path, template: Path | None) -> Payload:
    """Build the extension, and stage the rest for an export to `program`."""
    if target.builder:
        built: Payload = importlib.import_module(target.builder).gather(godot, target, program)
        return built
    stage = STATE / "export" / target.label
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
    bundled = template is not None and _is_debians(target, template)

    def fill(log: Log) -> None:
        shutil.rmtree(stage, ignore_errors=True)
        (stage / "licenses").mkdir(parents=True)
        libraries = runtime.trim(log, target, prefix, stage)
        licenses.copy_python(prefix, libraries, stage / "licenses")
        if bundled and template:
            _bundle_debian(target, template, stage)

    Step(
        f"Trimming CPython for {target.key}",
        "Delete .godot/dev/export, then export again.",
        stage.with_name(f"{target.label}-runtime"),
        inputs=lambda: (
            prefix,
            file_states([*HERE.glob("*.py"), *prefix.iterdir()]),
            file_states([template]) if bundled and template else None,
        ),
        outputs=[stage / "python"],
    ).ensure(fill)
    licenses.copy_project(stage / "licenses")
    _copy_site(target, stage / "site")

    if target is ANDROID:
        check_for_android([*target.bin.glob("*.so"), *stage.rglob("*.so")])
        packed = pack_runtime(stage, stage.parent)
        return Payload(sorted(stage.glob("*.so")), packed, stage / "licenses", [])
    beside = sorted(stage.iterdir())
    programs = [debian.bundled_loader(target)] if bundled else []
    if target.name == "linux" and program.suffix:
        beside.append(_write_launcher(program, stage.parent))
        programs.append(program.stem)
    return Payload(beside, {}, stage / "licenses", programs)


def pack_runtime(stage: Path, folder: Path) -> dict[str, Path]:
    """Archive `python/` and `site/`, for a platform where an app's files are not on disk."""
    archive, version = folder / Path(ARCHIVE).name, folder / Path(ARCHIVE_VERSION).name
    with tarfile.open(archive, "w", format=tarfile.USTAR_FORMAT) as contents:
        for file in sorted([*stage.glob("python/**/*"), *stage.glob("site/**/*")]):
            if file.is_file():
                entry = tarfile.TarInfo(file.relative_to(stage).as_posix())
                entry.size = file.stat().st_size
                contents.addfile(entry, io.BytesIO(file.read_bytes()))
    version.write_text(hashlib.sha256(archive.read_bytes()).hexdigest()[:16])
    return {ARCHIVE: archive, ARCHIVE_VERSION: version}


def check_for_android(libraries: list[Path]) -> None:
    """Refuse here what a phone would refuse only once the game is installed."""
    supplied = android.SYSTEM_LIBRARIES | {library.name for library in libraries}
    for library in libraries:
        if binaries.page_size(library) < android.PAGE_SIZE:
            raise SetupError(f"{library.name} is not aligned to 16 KB, which Android 15 requires")
        if absent := sorted(set(binaries.needed(library)) - supplied):
            raise SetupError(f"{library.name} needs {absent[0]}, which Android does not supply")


def _is_debians(target: Target, template: Path) -> bool:
    if not (target.debian and template.is_file()):
        return False
    return binaries.loader(template) == debian.bundled_loader(target)


def _bundle_debian(target: Target, template: Path, stage: Path) -> None:
    root = template.parents[2]
    folder = root / debian.libraries(target)
    always = [folder / name for name in (Path(debian.bundled_loader(target)).name, *_GLIBC_PARTS)]
    (stage / "lib").mkdir()
    for library in [*always, *binaries.closure([template], [folder, folder / "pulseaudio"])]:
        shutil.copy(library, stage / "lib")
    licenses.copy_debian(root, stage / "licenses")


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
