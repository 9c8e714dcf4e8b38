"""The engine for the browser: the official template, or a 2D one built from Debian's source."""

import json
import os
import re
import shutil
import time
from dataclasses import dataclass, field
from pathlib import Path

from tools.dev import debian
from tools.dev.engine import Engine
from tools.dev.paths import VENV_PYTHON
from tools.dev.platforms import WEB
from tools.dev.steps import Log, SetupError, Step, say
from tools.export import templates
from tools.web import sources, toolchain

BUILDS = ("debug", "release")
MODULES = ("gdscript", "freetype", "text_server_fb", "svg", "ogg", "vorbis", "webp", "noise")
OPTIONS = (
    *("platform=web", "target=template_release", "dlink_enabled=yes", "threads=no"),
    *("optimize=size", "lto=none", "debug_symbols=no", "warnings=no"),
    *("scu_build=yes", "scu_limit=32"),  # Many files to a compiler run: a third of the time.
    *("brotli=no", "builtin_certs=no", "build_profile=profile.json"),
    *("disable_3d=yes", "disable_xr=yes", "disable_physics_2d=yes", "disable_physics_3d=yes"),
    *("disable_navigation_2d=yes", "disable_navigation_3d=yes", "modules_enabled_by_default=no"),
    *(f"module_{module}_enabled=yes" for module in MODULES),
)
# Large classes that the game has no use for. What inherits from them goes too.
LEFT_OUT = (
    *("CodeEdit", "ColorPicker", "ColorPickerButton", "GraphEdit", "GraphElement", "MeshDataTool"),
    *("RenderingDevice", "Skeleton2D", "SkeletonModification2D", "SkeletonModificationStack2D"),
    *("TileData", "TileMap", "TileMapLayer", "TileMapPattern", "TileSet", "TileSetSource"),
    *("VisualShader", "VisualShaderNode"),
)
# Debian removes these from Godot's source. Each is a package, and the folders that it fills.
LIBRARIES = {
    "zlib": {".": "zlib"},
    "libzstd": {"lib": "zstd"},
    "libpng1.6": {".": "libpng"},
    "freetype": {".": "freetype"},
    "libwebp": {".": "libwebp"},
    "libogg": {"src": "libogg", "include/ogg": "libogg/ogg"},
    "libvorbis": {"lib": "libvorbis", "include/vorbis": "libvorbis/vorbis"},
    "mbedtls": {"include": "mbedtls/include", "library": "mbedtls/library"},
}
_CORE_CRYPTO = (
    *("AES_C", "BASE64_C", "CTR_DRBG_C", "ENTROPY_C", "MD_C", "MD5_C", "SHA1_C", "SHA256_C"),
    *("CIPHER_MODE_CBC", "CIPHER_MODE_CFB", "NO_PLATFORM_ENTROPY", "NO_DEFAULT_ENTROPY_SOURCES"),
)
_BUILT = "bin/godot.web.template_release.wasm32.nothreads.dlink.zip"
_OBJECT_BYTES = 80_000_000  # About what a whole build compiles to, which measures progress.
_LINKING_MINUTES = 5


def at_hand(godot: Engine, build: str = "release") -> Path | None:
    """A template that needs no download and no build."""
    if (installed := templates.official(godot, WEB, build)).is_file():
        return installed
    return _source() / _BUILT if _building(godot).is_done() else None


def ensure(godot: Engine, build: str = "release") -> Path:
    """The template built here serves for a debug export too."""
    if found := at_hand(godot, build):
        return found
    try:
        templates.install(godot)
        return templates.official(godot, WEB, build)
    except SetupError as error:
        if not debian.is_usable():
            raise SetupError(f"{error}\nMissing: {templates.how_to_get(godot, WEB)}") from error
        say(f"{str(error).splitlines()[0]}\nBuilding a template from Debian's source instead.")
    return build_from_source(godot)


def build_from_source(godot: Engine) -> Path:
    def scons(log: Log) -> None:
        # The cache keeps what was compiled even if SCons is killed before it can take note.
        command = [str(VENV_PYTHON), "-m", "SCons", f"-j{os.cpu_count() or 1}", "cache_path=.kept"]
        counting = _Progress(log.file, log.resuming)
        counting.run([*command, *OPTIONS], env=environment, cwd=_source())

    environment = toolchain.environment()
    _preparing(godot).ensure(lambda log: prepare(log, godot, _source()))
    _building(godot).ensure(scons)
    return _source() / _BUILT


def _source() -> Path:
    return toolchain.home() / "godot"


def _preparing(godot: Engine) -> Step:
    return Step(
        "Fetching Godot's source from Debian (80 MB, once)",
        f"Check the network, or get {templates.how_to_get(godot, WEB)}",
        toolchain.home() / "steps/godot-source",
        inputs=lambda: (godot.version, LIBRARIES, LEFT_OUT),
        outputs=[_source() / "profile.json"],
    )


def _building(godot: Engine) -> Step:
    return Step(
        "Building Godot for the browser (about 20 minutes on two cores, once)",
        "Run the command again to carry on from here.",
        toolchain.home() / "steps/godot",
        inputs=lambda: (godot.version, LIBRARIES, LEFT_OUT, OPTIONS, toolchain.EMSCRIPTEN),
        outputs=[_source() / _BUILT],
    )


def prepare(log: Log, godot: Engine, source: Path) -> None:
    """Make Debian's source of Godot whole, in the folder `source`."""
    unpacked = {name: source / "unpacked" / name for name in LIBRARIES}
    sources.unpack(log, {"godot": source, **unpacked})
    numbers = re.findall(r"(?m)^(?:major|minor|patch) = (\d+)", (source / "version.py").read_text())
    if not godot.version.startswith((found := ".".join(numbers).removesuffix(".0")) + ".stable"):
        raise SetupError(f"Debian has the source of Godot {found}, not {godot.version}")

    third = source / "thirdparty"
    for name, folders in LIBRARIES.items():
        for theirs, ours in folders.items():
            shutil.copytree(unpacked[name] / theirs, third / ours, dirs_exist_ok=True)
    shutil.rmtree(source / "unpacked")
    _write_settings(third)
    _keep_quad_mesh(source)
    (source / "profile.json").write_text(json.dumps({"disabled_classes": LEFT_OUT}))


def _write_settings(third: Path) -> None:
    """The files that those libraries' own builds, or Godot's authors, would have supplied."""
    shutil.copy(third / "libpng/scripts/pnglibconf.h.prebuilt", third / "libpng/pnglibconf.h")
    types = (third / "libogg/ogg/config_types.h.in").read_text()
    types = re.sub(r"@(U?)SIZE(\d+)@", lambda size: f"{size[1].lower()}int{size[2]}_t", types)
    (third / "libogg/ogg/config_types.h").write_text(re.sub(r"@INCLUDE_\w+@", "1", types))
    defines = "".join(f"#define MBEDTLS_{name}\n" for name in _CORE_CRYPTO)
    (third / "mbedtls/include/godot_core_mbedtls_config.h").write_text(defines)
    platform = third / "mbedtls/library/godot_core_mbedtls_platform.c"
    platform.write_text('#include "platform_util.c"\n')
    for name in ("lossless", "lossless_enc"):  # For x86 only, and newer than Debian's libwebp.
        (third / f"libwebp/src/dsp/{name}_avx2.c").touch()
    (third / "certs").mkdir(exist_ok=True)
    (third / "certs/ca-bundle.crt").touch()


def _keep_quad_mesh(source: Path) -> None:
    """The engine counts it as 3D, but it is what a MultiMeshInstance2D usually draws."""
    types = source / "scene/register_scene_types.cpp"
    registered = "GDREGISTER_CLASS(PlaneMesh); GDREGISTER_CLASS(QuadMesh);"
    for file, after, added in (
        (
            types,
            '#include "register_scene_types.h"',
            '#include "scene/resources/3d/primitive_meshes.h"',
        ),
        (
            types,
            "GDREGISTER_CLASS(MultiMesh);",
            f"GDREGISTER_VIRTUAL_CLASS(PrimitiveMesh); {registered}",
        ),
        (
            source / "scene/resources/SCsub",
            'SConscript("2d/SCsub")',
            'env.add_source_files(env.scene_sources, "3d/primitive_meshes.cpp")',
        ),
    ):
        sources.replace_once(file, f"{after}\n", f"{after}\n{added}\n")


def _compiled() -> float:
    """The share of the build that is done."""
    total = 0
    for file in (_source() / "bin/obj").rglob("*.o"):
        try:
            total += file.stat().st_size
        except FileNotFoundError:
            continue  # SCons removed it, to compile it again.
    return min(total / _OBJECT_BYTES, 1)


@dataclass(frozen=True)
class _Progress(Log):
    """Says how far the build is at each tenth, and how long the rest will take at this pace."""

    marks: list[tuple[float, float]] = field(default_factory=list)  # When, and the share done.

    def note(self, line: str) -> None:
        super().note(line)
        if not line.startswith("Compiling"):
            return
        now, done = time.monotonic(), _compiled()
        if not self.marks:
            self.marks.append((now, done))
        elif int(done * 10) > int(self.marks[-1][1] * 10):
            self.marks.append((now, done))
            began, before = self.marks[0]
            minutes = (now - began) / (done - before) * (1 - done) / 60 + _LINKING_MINUTES
            say(f"  {done:.0%} compiled; about {minutes:.0f} minutes to go, with linking")
