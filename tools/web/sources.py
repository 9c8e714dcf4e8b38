"""Source archives: from Debian's signed archive, or on another system from their authors."""

import hashlib
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools.dev import debian, official
from tools.dev.steps import Log, SetupError
from tools.web import toolchain

STABLE = "trixie"  # Its versions stay as they are, unlike those of the suite that has Godot 4.
UPSTREAM = {
    "python3.13": (
        "https://www.python.org/ftp/python/3.13.5/Python-3.13.5.tar.xz",
        "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    ),
    "zlib": (
        "https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz",
        "9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23",
    ),
}


def unpack(log: Log, packages: Mapping[str, Path]) -> None:
    """Put the source of each package, as Debian names it, in its folder."""
    with tempfile.TemporaryDirectory(dir=toolchain.home(), prefix=".sources-") as temporary:
        downloads = Path(temporary)
        fetch = _from_debian if debian.is_usable() else _from_upstream
        for name, archive in fetch(log, list(packages), downloads).items():
            shutil.rmtree(packages[name], ignore_errors=True)
            packages[name].mkdir(parents=True)
            log.run(["tar", "-xf", archive, "-C", packages[name], "--strip-components=1"])


def replace_once(file: Path, old: str, new: str) -> None:
    text = file.read_text("utf-8")
    if old not in text:
        raise SetupError(f"{file} has changed: it no longer holds {old.strip()!r}")
    file.write_text(text.replace(old, new, 1), "utf-8")


def _from_debian(log: Log, names: list[str], downloads: Path) -> dict[str, Path]:
    settings = debian.configure_sources(downloads / "apt", [debian.SUITE, STABLE])
    apt_get = ["apt-get", "-c", str(settings), "-q"]
    log.run([*apt_get, "update", "--error-on=any"])
    wanted = [f"{name}/{debian.SUITE if name == 'godot' else STABLE}" for name in names]
    log.run([*apt_get, "source", "--download-only", "--tar-only", *wanted], cwd=downloads)
    return {name: min(downloads.glob(f"{name}_*.orig.tar.*")) for name in names}


def _from_upstream(log: Log, names: list[str], downloads: Path) -> dict[str, Path]:
    archives = {}
    for name in names:
        address, published = UPSTREAM[name]
        archives[name] = archive = downloads / address.rpartition("/")[2]
        official.download(log, address, archive)
        if hashlib.sha256(archive.read_bytes()).hexdigest() != published:
            raise SetupError(f"{archive.name} does not match its SHA-256 sum")
    return archives
