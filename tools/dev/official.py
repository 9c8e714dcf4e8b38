"""The official Godot release, checked against its published sums."""

import hashlib
import http.client
import os
import sys
import urllib.request
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.dev import platforms
from tools.dev.paths import cache
from tools.dev.steps import Log, SetupError, Step

RELEASE = "4.6.3-stable"
RELEASES = "https://github.com/godotengine/godot/releases/download"
_TIMEOUT_SECONDS = 30
_BLOCK = 1 << 20


def is_cached() -> bool:
    return _step().is_done()


def ensure() -> Path:
    _step().ensure(_install)
    return _editor()


def _names() -> tuple[str, str]:
    """The archive that holds this machine's editor, and the program inside it."""
    target = platforms.host()
    assert target and target.editor, "set-up refuses any other machine"
    ending, program = target.editor
    name = f"Godot_v{RELEASE}_{ending}"
    return f"{name}.zip", program.format(name.removesuffix(".exe"))


def _editor() -> Path:
    return cache() / "official" / _names()[1]


def _step() -> Step:
    return Step(
        f"Fetching Godot {RELEASE}",
        "Check the network and run the command again, or set GODOT to a Godot 4.6 editor.",
        cache() / "official" / "godot",
        inputs=lambda: RELEASE,
        outputs=[_editor()],
    )


def _install(log: Log) -> None:
    folder = cache() / "official"
    with checked(log, _names()[0], folder) as archive, zipfile.ZipFile(archive) as contents:
        for entry in contents.infolist():
            unpacked = Path(contents.extract(entry, folder))
            if entry.external_attr >> 16 & 0o100:  # zipfile drops the right to run.
                unpacked.chmod(0o755)
    _editor().chmod(0o755)


@contextmanager
def checked(log: Log, name: str, folder: Path, release: str = RELEASE) -> Iterator[Path]:
    """One of a release's files, downloaded into `folder` for as long as it is in use."""
    base = f"{os.environ.get('COUNT_DAWN_GODOT_MIRROR', RELEASES).rstrip('/')}/{release}"
    sums, archive = folder / "SHA512-SUMS.txt", folder / name
    download(log, f"{base}/{sums.name}", sums)
    rows = (line.split() for line in sums.read_text(errors="replace").splitlines())
    published = {row[1].lstrip("*"): row[0].lower() for row in rows if len(row) == 2}
    if archive.name not in published:
        raise SetupError(f"the release's {sums.name} does not list {archive.name}")
    download(log, f"{base}/{archive.name}", archive)
    try:
        with archive.open("rb") as file:
            if hashlib.file_digest(file, "sha512").hexdigest() != published[archive.name]:
                raise SetupError(f"{archive.name} does not match its published SHA-512 sum")
        yield archive
    finally:
        archive.unlink()


def download(log: Log, address: str, destination: Path) -> None:
    log.note(f"Downloading {address}")
    try:
        with (
            urllib.request.urlopen(address, timeout=_TIMEOUT_SECONDS) as response,
            destination.open("wb") as file,
        ):
            while block := response.read(_BLOCK):
                file.write(block)
                if sys.stderr.isatty():
                    log.note(f"{destination.name}: {file.tell() >> 20} MB")
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise SetupError(f"{address}: {error}") from error
