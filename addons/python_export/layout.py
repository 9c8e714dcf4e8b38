"""Where each part of Python goes in an export. This needs no engine: tools/export uses it too."""

import hashlib
import io
import tarfile
from dataclasses import dataclass, field
from pathlib import Path

ARCHIVE = "res://pythonscript/runtime.tar"  # pythonscript/src/unpack.c looks for these two.
ARCHIVE_VERSION = "res://pythonscript/runtime.version"


@dataclass(frozen=True)
class Payload:
    beside: list[Path]  # For the executable's side. On Android, the native libraries.
    packed: dict[str, Path]  # For the pack, by `res://` path.
    licenses: Path
    programs: list[str]  # Which of the exported files must be executable.
    finisher: str | None = None  # A module to run on the exported file when the engine is done.
    bundled: dict[str, Path] = field(default_factory=dict)  # By their paths in a macOS app.


def arrange(target: str, stage: Path) -> Payload:
    """`stage` holds `python/`, `site/`, `licenses/` and any libraries that the system must find."""
    licenses = stage / "licenses"
    if target.startswith("android-"):
        return Payload(sorted(stage.glob("*.so")), pack_runtime(stage, stage.parent), licenses, [])
    if target.startswith("macos-"):
        # File by file, because the engine would take a folder for a framework.
        home = f"Contents/Resources/{target}"  # pythonscript/src/interpreter.c looks here.
        files = {f"{home}/{file.relative_to(stage).as_posix()}": file for file in _files(stage)}
        return Payload([], {}, licenses, [], bundled=files)
    return Payload(sorted(stage.iterdir()), {}, licenses, [])


def pack_runtime(stage: Path, folder: Path) -> dict[str, Path]:
    """Archive `python/` and `site/`, for a platform where an app's files are not on disk."""
    archive, version = folder / Path(ARCHIVE).name, folder / Path(ARCHIVE_VERSION).name
    with tarfile.open(archive, "w", format=tarfile.USTAR_FORMAT) as contents:
        for file in _files(stage / "python") + _files(stage / "site"):
            entry = tarfile.TarInfo(file.relative_to(stage).as_posix())
            entry.size = file.stat().st_size
            contents.addfile(entry, io.BytesIO(file.read_bytes()))
    version.write_text(hashlib.sha256(archive.read_bytes()).hexdigest()[:16])
    return {ARCHIVE: archive, ARCHIVE_VERSION: version}


def companions(template: Path) -> Path:
    """The folder of whatever must lie beside a template that is not self-contained."""
    return template.with_name(f"{template.name}.files")


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")))
