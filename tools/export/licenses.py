"""Gather the notices of everything that an export carries. The plugin adds the engine's own."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from tools.dev.paths import ROOT


def project_files() -> list[Path]:
    """The game's own licence, and those that lie beside its assets."""
    files = [*ROOT.glob("*"), *(ROOT / "assets").rglob("*.txt")]
    return sorted(
        file
        for file in files
        if "license" in file.name.lower() and not file.is_relative_to(ROOT / "assets/raw")
    )


def copy_project(folder: Path) -> None:
    for file in project_files():
        parts = file.relative_to(ROOT).with_suffix("").parts[1:] or ("count_dawn",)
        shutil.copyfile(file, folder / ("_".join(parts).lower() + ".txt"))


def copy_python(prefix: Path, libraries: Sequence[Path], folder: Path) -> None:
    """CPython's licence, and that of each conda package that supplied a library."""
    own = [*prefix.glob("lib/python3.*/LICENSE.txt"), *prefix.glob("LICENSE_PYTHON.txt")]
    _join(own[:1], prefix, folder / "python.txt")
    shipped = {library.relative_to(prefix).as_posix() for library in libraries}
    for listing in prefix.glob("conda-meta/*.json"):
        package = json.loads(listing.read_bytes())
        if shipped.intersection(name.replace("\\", "/") for name in package["files"]):
            notices = Path(package["extracted_package_dir"], "info/licenses")
            if files := sorted(filter(Path.is_file, notices.rglob("*"))):
                _join(files, notices, folder / f"python_{package['name']}.txt")


def copy_debian(root: Path, folder: Path) -> None:
    """The notices of the packages that Debian's template came with, and the texts they refer to."""
    documents, common = root / "usr/share/doc", Path("/usr/share/common-licenses")
    _join(sorted(documents.glob("*/copyright")), documents, folder / "debian_libraries.txt")
    _join(sorted(common.glob("*")), common, folder / "debian_common_licenses.txt")


def _join(files: Sequence[Path], base: Path, destination: Path) -> None:
    with destination.open("wb") as joined:
        for file in files:
            joined.write(f"==== {file.relative_to(base).as_posix()} ====\n\n".encode())
            joined.write(file.read_bytes() + b"\n\n")
