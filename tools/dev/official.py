"""The official Godot release, checked against its published sums."""

import hashlib
import http.client
import os
import sys
import urllib.request
import zipfile
from pathlib import Path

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


def _stem() -> str:
    return f"Godot_v{RELEASE}_" + ("win64.exe" if sys.platform == "win32" else "linux.x86_64")


def _editor() -> Path:
    # On Windows only the console wrapper waits for the engine and passes its output on.
    return cache() / "official" / _stem().replace(".exe", "_console.exe")


def _step() -> Step:
    return Step(
        f"Fetching Godot {RELEASE}",
        "Check the network and run the command again, or set GODOT to a Godot 4.6 editor.",
        cache() / "official" / "godot",
        inputs=lambda: RELEASE,
        outputs=[_editor()],
    )


def _install(log: Log) -> None:
    base = f"{os.environ.get('COUNT_DAWN_GODOT_MIRROR', RELEASES).rstrip('/')}/{RELEASE}"
    folder = _editor().parent
    sums, archive = folder / "SHA512-SUMS.txt", folder / f"{_stem()}.zip"
    _download(log, f"{base}/{sums.name}", sums)
    rows = (line.split() for line in sums.read_text(errors="replace").splitlines())
    published = {row[1].lstrip("*"): row[0].lower() for row in rows if len(row) == 2}
    if archive.name not in published:
        raise SetupError(f"the release's {sums.name} does not list {archive.name}")
    _download(log, f"{base}/{archive.name}", archive)
    try:
        with archive.open("rb") as file:
            if hashlib.file_digest(file, "sha512").hexdigest() != published[archive.name]:
                raise SetupError(f"{archive.name} does not match its published SHA-512 sum")
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(folder)
    finally:
        archive.unlink()
    _editor().chmod(0o755)


def _download(log: Log, address: str, destination: Path) -> None:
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
