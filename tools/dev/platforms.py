"""Every platform, described once. Set-up, SConstruct and the export all read this table.

A new platform needs a row here and a preset in export_presets.cfg.
"""

import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from tools.dev.paths import ROOT

GLIBC_FLOOR = "2.28"  # That of the official export templates.
MACOS_FLOOR = "11.0"  # The first for Apple silicon, and the oldest that conda-forge builds for.


@dataclass(frozen=True)
class Conda:
    """Where conda-forge keeps a platform's CPython."""

    subdir: str
    # The oldest system that must run it. Solving for this machine could choose a newer build.
    system: tuple[str, ...]


@dataclass(frozen=True)
class Debian:
    """How Debian names a processor."""

    arch: str
    libraries: str
    loader: str


@dataclass(frozen=True)
class Target:
    """A platform that the extension is built for."""

    name: str  # This and `arch` are the engine's feature tags.
    arch: str
    preset: str  # Its name in export_presets.cfg.
    program: str  # The file that an export writes.
    template: str  # The official export template. {} is "debug" or "release".
    library: str  # The extension.
    triple: str  # What the compiler calls the platform.
    wheel_tags: tuple[str, ...]
    link: tuple[str, ...] = ()  # Linker flags, beyond those that name CPython.
    python: str = "3.14"  # The game's own interpreter, whichever one runs dev.py.
    conda: Conda | None = None
    debian: Debian | None = None
    # The official editor: how its archive's name ends, and the program in it. {} is its stem.
    editor: tuple[str, str] | None = None
    # A module with its own `export` and `gather`, which stand in for those of tools/export.
    builder: str | None = None

    @property
    def key(self) -> str:
        return f"{self.name}-{self.arch}"

    @property
    def label(self) -> str:
        """The shortest name that tells it apart: a system's first row goes by the system's."""
        return self.name if self is variants(self.name)[0] else f"{self.name}_{self.arch}"

    @property
    def folder(self) -> str:
        """Where under dist/ its preset exports to."""
        return next(row.label for row in variants(self.name) if row.preset == self.preset)

    @property
    def bin(self) -> Path:
        """The folder that holds the library, with `python/` and `site/` beside it."""
        return ROOT / "pythonscript" / "bin" / self.key

    @property
    def python_program(self) -> str:
        """The interpreter, within its prefix."""
        return "python.exe" if self.name == "windows" else "bin/python"


# A daemon thread may still be inside the library when the engine unloads it. Link-time
# optimisation is for these alone: on Windows, zig's own C library fails to link with it.
_ELF = ("-flto", "-Wl,-z,nodelete")
# The older kind of search path comes before LD_LIBRARY_PATH, and adds to the engine's own.
_LINUX_LINK = (*_ELF, "-Wl,-rpath,$ORIGIN/python/lib", "-Wl,--disable-new-dtags")
_LINUX_SYSTEM = ("__unix=0", "__linux=4.18", f"__glibc={GLIBC_FLOOR}")

LINUX = Target(
    name="linux",
    arch="x86_64",
    preset="Linux",
    program="count-dawn.x86_64",
    template="linux_{}.x86_64",
    library="libpythonscript.so",
    triple=f"x86_64-linux-gnu.{GLIBC_FLOOR}",
    wheel_tags=("manylinux_2_28_x86_64", "manylinux2014_x86_64"),
    link=_LINUX_LINK,
    conda=Conda("linux-64", _LINUX_SYSTEM),
    debian=Debian("amd64", "x86_64-linux-gnu", "ld-linux-x86-64.so.2"),
    editor=("linux.x86_64", "{}"),
)
LINUX_ARM64 = Target(
    name="linux",
    arch="arm64",
    preset="Linux arm64",
    program="count-dawn.arm64",
    template="linux_{}.arm64",
    library="libpythonscript.so",
    triple=f"aarch64-linux-gnu.{GLIBC_FLOOR}",
    wheel_tags=("manylinux_2_28_aarch64", "manylinux2014_aarch64"),
    link=_LINUX_LINK,
    conda=Conda("linux-aarch64", _LINUX_SYSTEM),
    debian=Debian("arm64", "aarch64-linux-gnu", "ld-linux-aarch64.so.1"),
    editor=("linux.arm64", "{}"),
)
WINDOWS = Target(
    name="windows",
    arch="x86_64",
    preset="Windows",
    program="count-dawn.exe",
    template="windows_{}_x86_64.exe",
    library="pythonscript.dll",
    triple="x86_64-windows-gnu",
    wheel_tags=("win_amd64",),
    conda=Conda("win-64", ("__win=10",)),
    # Only the console wrapper waits for the engine and passes its output on.
    editor=("win64.exe", "{}_console.exe"),
)


def _macos(arch: str, triple: str, subdir: str) -> Target:
    """The official template is for both processors, so one app carries the Python of each."""
    return Target(
        name="macos",
        arch=arch,
        preset="macOS",
        program="count-dawn.zip",
        template="macos.zip",
        library=f"libpythonscript.{arch}.dylib",
        triple=f"{triple}-macos.{MACOS_FLOOR}",
        wheel_tags=(f"macosx_{MACOS_FLOOR.replace('.', '_')}_{arch}",),
        link=(
            "-Wl,-rpath,@loader_path/python/lib",
            f"-Wl,-rpath,@loader_path/../Resources/macos-{arch}/python/lib",  # In an app.
            "-Wl,-headerpad,0x100",  # Room for the signature that the export adds.
        ),
        conda=Conda(subdir, ("__unix=0", f"__osx={MACOS_FLOOR}")),
        editor=("macos.universal", "Godot.app/Contents/MacOS/Godot"),
    )


MACOS = _macos("arm64", "aarch64", "osx-arm64")
MACOS_INTEL = _macos("x86_64", "x86_64", "osx-64")
ANDROID = Target(
    name="android",
    arch="arm64",
    preset="Android",
    program="count-dawn.apk",
    template="android_{}.apk",
    library="libpythonscript.so",
    triple="aarch64-linux-android",
    wheel_tags=("android_24_arm64_v8a",),
    link=(*_ELF, "-Wl,-z,max-page-size=16384"),
)
WEB = Target(
    name="web",
    arch="wasm32",
    preset="Web",
    program="index.html",
    template="web_dlink_nothreads_{}.zip",
    library="libpythonscript.wasm",
    triple="wasm32-unknown-emscripten",
    wheel_tags=("any",),  # Nothing compiled can be loaded there.
    # conda-forge has no Binaryen of the version that this Emscripten expects.
    link=("-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_pythonscript_init", "-Wno-version-check"),
    python="3.13",
    builder="tools.web.exporter",
)

_ROWS = (LINUX, LINUX_ARM64, WINDOWS, MACOS, MACOS_INTEL, ANDROID, WEB)
TARGETS = {target.key: target for target in _ROWS}
NAMES = list(dict.fromkeys(target.name for target in TARGETS.values()))


def variants(name: str) -> list[Target]:
    """The rows of one system, the most usual processor first."""
    return [target for target in TARGETS.values() if target.name == name]


def find(name: str, arch: str | None = None) -> Target:
    """With no `arch`, this machine's own row if that is its system. Raises LookupError."""
    rows = variants(name)
    if arch is None and rows:
        return next((row for row in rows if row is host()), rows[0])
    if f"{name}-{arch}" not in TARGETS:
        known = ", ".join(row.arch for row in rows) or "none"
        raise LookupError(f"there is no build for {name} on '{arch}' (choose from {known})")
    return TARGETS[f"{name}-{arch}"]


def host() -> Target | None:
    """The target that this machine runs, if it is one that can be developed on."""
    name = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower()
    arch = {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)
    target = TARGETS.get(f"{name}-{arch}")
    return target if target and target.editor else None


def manifest_libraries(targets: list[Target]) -> str:
    """The section of a .gdextension file that tells the engine of these."""
    lines = [f'{each.name}.{each.arch} = "bin/{each.key}/{each.library}"\n' for each in targets]
    return "\n[libraries]\n\n" + "".join(lines)
