"""Godot from Debian's own archive, unpacked into the cache without root.

Debian 12 and 13 carry only Godot 3. A later suite has Godot 4, built against a newer glibc, so a
private apt configuration downloads it with everything it needs, and the editor is pointed at that
private root. The system's packages are neither read nor changed.
"""

import json
import os
import platform
import re
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.dev import platforms
from tools.dev.paths import STATE, VENV_BIN, cache
from tools.dev.platforms import Debian, Target
from tools.dev.steps import Log, SetupError, Step

SUITE = "forky"
PACKAGES = ("godot", "godot-template-release", "godot-template-debug")
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
OFFER = STATE / "templates.json"  # The export plugin reads this.


def is_usable() -> bool:
    return sys.platform == "linux" and _release().get("ID") == "debian" and KEYRING.is_file()


def private_root(target: Target) -> Path:
    return cache() / target.label.replace("linux", "debian") / "root"


def libraries(target: Target) -> str:
    """Their folder, within a private root."""
    return f"usr/lib/{_names(target).libraries}"


def bundled_loader(target: Target) -> str:
    """The loader that a template names. It is relative: an export's launcher enters its folder."""
    return f"lib/{_names(target).loader}"


def ensure(target: Target) -> Path:
    """Return a private root with both export templates and, if it runs here, the editor."""
    root = private_root(target)
    home = root.parent
    what = "Godot" if target is platforms.host() else f"Godot's {target.arch} templates"
    Step(
        f"Fetching {what} from Debian (200 MB, once)",
        "Check the network and run the command again, or set GODOT to a Godot 4.6 editor.",
        home / "godot",
        inputs=lambda: (SUITE, PACKAGES, root),
        outputs=[root / "usr/bin" / name for name in _wanted(target)],
    ).ensure(lambda log: _install(log, target, home / "apt", root))
    return root


def templates(target: Target, version: str) -> dict[str, Path]:
    """The fetched templates by kind of build, if they are for this version of the engine."""
    root = private_root(target)
    fetched = root / "version"
    if not fetched.is_file() or not fetched.read_text().startswith(version):
        return {}
    return {build: root / f"usr/bin/godot-template-{build}" for build in ("debug", "release")}


def offer_templates(version: str) -> None:
    """Tell the editor's Export button of the fetched templates, by their official names."""
    found = {
        target.template.format(build): template
        for target in platforms.variants("linux")
        for build, template in templates(target, version).items()
    }
    text = json.dumps(found, default=str)
    if not OFFER.is_file() or OFFER.read_text() != text:
        OFFER.parent.mkdir(parents=True, exist_ok=True)
        OFFER.write_text(text)


def engine_version(archive: str) -> str:
    """The engine's name for the version in a .deb of this name. Debian packs stable ones only."""
    match = re.search(r"_(?:\d+%3a)?(\d+\.\d+(?:\.[1-9]\d*)?)", archive)
    return f"{match[1]}.stable" if match else ""


def _names(target: Target) -> Debian:
    assert target.debian, f"Debian has no Godot for {target.key}"
    return target.debian


def _wanted(target: Target) -> tuple[str, ...]:
    return PACKAGES if target is platforms.host() else PACKAGES[1:]


def find_mirror(apt_folder: Path, codename: str) -> str:
    """The address that this system already gets Debian from."""
    own_suites = {codename, "oldstable", "stable", "testing", "unstable", "sid"}
    files = [apt_folder / "sources.list", *sorted(apt_folder.glob("sources.list.d/*"))]
    mirrors = [
        address
        for file in filter(Path.is_file, files)
        for address, suites, components in _sources(file)
        if own_suites.intersection(suites) and "main" in components
    ]
    if not mirrors:
        raise SetupError(f"no Debian mirror is named under {apt_folder}")
    # Other publishers reuse Debian's suite names, but seldom its folder's name.
    return min(mirrors, key=lambda address: not re.search(r"/debian(/|\.list)?$", address))


def _sources(file: Path) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each binary source in either of apt's formats, as address, suites and components."""
    text = re.sub(r"(?m)^#.*\n?", "", file.read_text("utf-8", errors="replace"))
    if file.suffix == ".list":
        for address, suite, rest in re.findall(
            r"(?m)^\s*deb\s+(?:\[.*?\]\s*)?(\S+)\s+(\S+)(.*)", text
        ):
            if not address.startswith("cdrom:"):
                yield address, [suite], rest.split()
    elif file.suffix == ".sources":
        for stanza in re.split(r"\n\s*\n", text):
            found = re.findall(r"(?m)^([\w-]+):(.*)", stanza)
            fields = {name.lower(): value.split() for name, value in found}
            if "deb" in fields.get("types", []) and fields.get("enabled") != ["no"]:
                for address in fields.get("uris", []):
                    yield address, fields.get("suites", []), fields.get("components", [])


def _release() -> dict[str, str]:
    try:
        return platform.freedesktop_os_release()
    except OSError:
        return {}


def _install(log: Log, target: Target, apt: Path, root: Path) -> None:
    apt_get = ["apt-get", "-c", str(_configure(apt, _names(target).arch)), "-q", "-y"]
    log.run([*apt_get, "update", "--error-on=any"])
    log.run([*apt_get, "install", "--download-only", "--no-install-recommends", *_wanted(target)])
    log.run([*apt_get, "autoclean"])  # An interrupted run may have left older versions.
    (template,) = apt.glob("cache/archives/godot-template-release_*.deb")

    shutil.rmtree(root, ignore_errors=True)
    archives = sorted(apt.glob("cache/archives/*.deb"), key=lambda deb: -deb.stat().st_size)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda archive: _unpack(log, archive, root), archives))
    _point_at_root(log, target, root)
    (root / "version").write_text(engine_version(template.name))
    shutil.rmtree(apt)


def _unpack(log: Log, archive: Path, root: Path) -> None:
    log.note(f"Unpacking {archive.name}")
    root.mkdir(exist_ok=True)
    log.run(["dpkg-deb", "-x", archive, root])


def _configure(apt: Path, arch: str) -> Path:
    """Write a configuration that keeps the system's proxy settings, and nothing of its state."""
    for folder in ("lists/partial", "cache/archives/partial", "empty"):
        (apt / folder).mkdir(parents=True, exist_ok=True)
    (apt / "status").touch()
    mirror = find_mirror(Path("/etc/apt"), _release().get("VERSION_CODENAME", ""))
    (apt / "sources.list").write_text(f"deb [signed-by={KEYRING}] {mirror} {SUITE} main\n")
    settings = {
        "Dir::Etc::sourcelist": apt / "sources.list",
        "Dir::Etc::sourceparts": apt / "empty",
        "Dir::Etc::preferences": apt / "status",
        "Dir::Etc::preferencesparts": apt / "empty",
        "Dir::State": apt,
        "Dir::State::lists": apt / "lists",
        "Dir::State::status": apt / "status",
        "Dir::Cache": apt / "cache",
        "Dir::Cache::archives": apt / "cache/archives",
        "Acquire::Languages": "none",
        "Acquire::Retries": 3,
        "APT::Architecture": arch,
        "APT::Architectures::": arch,
    }
    cleared = ("APT::Update", "APT::Default-Release", "APT::Architectures", "DPkg")
    lines = [f"#clear {name};" for name in cleared]
    lines += [f'{name} "{value}";' for name, value in settings.items()]
    (apt / "apt.conf").write_text("\n".join(lines) + "\n", "utf-8")
    return apt / "apt.conf"


def configure_sources(apt: Path, suites: list[str]) -> Path:
    """A private configuration that fetches source packages of these suites."""
    settings = _configure(apt, "amd64")
    listed = apt / "sources.list"
    line = listed.read_text().replace("deb ", "deb-src ", 1)
    listed.write_text("".join(line.replace(f" {SUITE} ", f" {suite} ") for suite in suites))
    return settings


def _point_at_root(log: Log, target: Target, root: Path) -> None:
    patchelf = VENV_BIN / "patchelf"
    names = _names(target)
    editor, *both = (root / "usr/bin" / name for name in PACKAGES)
    if editor.exists():
        # The editor starts copies of itself, so it cannot be run through the loader by a wrapper.
        search = f"$ORIGIN/../lib/{names.libraries}:$ORIGIN/../lib/{names.libraries}/pulseaudio"
        log.run([patchelf, "--set-interpreter", root / libraries(target) / names.loader, editor])
        log.run([patchelf, "--force-rpath", "--set-rpath", search, editor])
    for template in both:
        log.run([patchelf, "--set-interpreter", bundled_loader(target), template])
        # The second entry serves where there is no /proc to work $ORIGIN out from.
        log.run([patchelf, "--force-rpath", "--set-rpath", "$ORIGIN/lib:lib", template])
    for library in (root / libraries(target)).rglob("libpulse*.so*"):
        if not library.is_symlink():  # Their own search path would lead back to the system's.
            log.run([patchelf, "--remove-rpath", library])
