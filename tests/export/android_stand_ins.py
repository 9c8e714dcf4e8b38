"""Stand-ins for the parts of an Android kit that cannot be had from a package registry.

They are enough for the real SConstruct and the engine's real exporter to make a signed APK, and
not enough to run it: the engine, libpython and the C library in it are empty.
"""

import os
import shlex
import shutil
import zipfile
from pathlib import Path

from PIL import Image

from tests.export.support import succeed
from tools.dev import cpython
from tools.dev.paths import VENV
from tools.dev.platforms import LINUX

FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")

# Portrait and with no version, so that the test sees what the exporter wrote.
MANIFEST = """<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="com.godot.game" android:versionCode="99" android:versionName="0">
  <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="29"/>
  <application android:label="@string/godot_project_name_string" android:icon="@mipmap/icon">
    <activity android:name="com.godot.game.GodotApp" android:screenOrientation="portrait"/>
  </application>
</manifest>
"""
STRINGS = (
    '<resources><string name="godot_project_name_string">godot-project-name</string></resources>'
)
ICONS = ("icon", "icon_foreground", "icon_background", "icon_monochrome")


def zig():
    return next(VENV.glob("lib/*/site-packages/ziglang"))


def empty_library(path, symbol="empty", page_size=16384):
    path.parent.mkdir(parents=True, exist_ok=True)
    source = path.with_name("empty.c")
    source.write_text(f"void {symbol}(void) {{}}\n")
    options = [f"-Wl,-soname,{path.name}", f"-Wl,-z,max-page-size={page_size}"]
    target = ["-target", "aarch64-linux-android", "-nostdlib", "-shared"]
    succeed([zig() / "zig", "cc", *target, *options, "-o", path, source])
    source.unlink()
    return path


def make_sdk(sdk):
    """Debian's real apksigner, and an NDK whose compiler is zig with musl's headers."""
    libc = empty_library(sdk / "stubs/libc.so", "flock")
    folders = ("aarch64-linux-musl", "generic-musl", "aarch64-linux-any", "any-linux-any")
    compiler = [zig() / "zig", "cc", "-target", "aarch64-linux-android", "-nostdlib"]
    compiler += [f"-isystem{zig()}/lib/libc/include/{folder}" for folder in folders]
    clang = "ndk/29.0.0/toolchains/llvm/prebuilt/linux-x86_64/bin/aarch64-linux-android24-clang"
    scripts = {
        clang: f'exec {shlex.join(map(str, compiler))} "$@" {shlex.quote(str(libc))}',
        "build-tools/35.0.0/apksigner": f'exec {shutil.which("apksigner")} "$@"',
        "platform-tools/adb": "exit 0",
    }
    for name, line in scripts.items():
        (sdk / name).parent.mkdir(parents=True)
        (sdk / name).write_text(f"#!/bin/sh\n{line}\n")
        (sdk / name).chmod(0o755)
    return sdk


def make_python(folder):
    """The layout of python.org's package, with the real headers and standard library."""
    real, prefix = cpython.ensure(LINUX), folder / "prefix"
    shutil.copytree(real / "include/python3.14", prefix / "include/python3.14")
    skipped = shutil.ignore_patterns("lib-dynload", "__pycache__", "test", "config-*")
    shutil.copytree(real / "lib/python3.14", prefix / "lib/python3.14", ignore=skipped)
    empty_library(prefix / "lib/libpython3.14.so", "Py_InitializeFromConfig")
    for name in ("math", "_random", "_json"):
        module = f"lib-dynload/{name}.cpython-314-aarch64-linux-android.so"
        empty_library(prefix / "lib/python3.14" / module)
    return folder


def make_template(folder):
    for name in ("res/values", "res/mipmap", "res/mipmap-anydpi-v26"):
        (folder / name).mkdir(parents=True)
    (folder / "AndroidManifest.xml").write_text(MANIFEST)
    (folder / "res/values/strings.xml").write_text(STRINGS)
    for icon in ICONS:
        Image.new("RGB", (1, 1)).save(folder / f"res/mipmap/{icon}.webp")
    for name in ("icon", "themed_icon"):
        (folder / f"res/mipmap-anydpi-v26/{name}.xml").write_text("<adaptive-icon/>")
    apk = folder / "template.apk"
    inputs = ["-M", "AndroidManifest.xml", "-S", "res", "-I", FRAMEWORK]
    succeed(["aapt", "package", *inputs, "-F", apk], cwd=folder)
    with zipfile.ZipFile(apk, "a") as contents:
        engine = empty_library(folder / "libgodot_android.so")
        for abi in ("arm64-v8a", "x86_64"):
            contents.write(engine, os.path.join("lib", abi, engine.name))
    return apk
