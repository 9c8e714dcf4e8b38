import sys
from pathlib import Path

import pytest

from tools.dev.engine import Engine
from tools.dev.platforms import LINUX, WINDOWS
from tools.dev.steps import SetupError
from tools.export import android, exporter, stdlib, templates

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="lays out a Linux machine")

GODOT = Engine(Path("/opt/godot/godot"), "4.6.3.stable")


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    for name in ("JAVA_HOME", "XDG_DATA_HOME", "ANDROID_HOME", "ANDROID_SDK_ROOT"):
        monkeypatch.delenv(name, raising=False)
    for name in ("ANDROID_NDK_HOME", "ANDROID_NDK_ROOT", "ANDROID_PYTHON"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))


def touch(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


def missing_for_android():
    with pytest.raises(SetupError) as failure:
        android.find(GODOT, None)
    return str(failure.value).split("\n  - ")[1:]


def test_android_lists_exactly_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    wanted = [
        "JDK",
        "SDK,",
        "platform-tools",
        "build-tools",
        "ndk;",
        "python.org",
        "android_release",
    ]
    missing = missing_for_android()
    assert [name in line for name, line in zip(wanted, missing, strict=True)] == [True] * 7

    sdk = tmp_path / "Android/Sdk"
    touch(sdk / "platform-tools/adb")
    touch(sdk / "build-tools/36.1.0/apksigner")
    clang = "toolchains/llvm/prebuilt/linux-x86_64/bin/aarch64-linux-android24-clang"
    touch(sdk / "ndk/27.2.1" / clang)
    newest = touch(sdk / "ndk/29.0.1" / clang)
    touch(tmp_path / ".local/share/godot/export_templates/4.6.3.stable/android_release.apk")
    monkeypatch.setenv("JAVA_HOME", str(touch(tmp_path / "jdk/bin/keytool").parents[1]))
    modules = tmp_path / "python/prefix/lib/python3.14/lib-dynload"
    touch(modules / "math.cpython-314-x86_64-linux-android.so")  # The emulator's package.
    monkeypatch.setenv("ANDROID_PYTHON", str(tmp_path / "python"))
    (only,) = missing_for_android()
    assert "aarch64" in only

    touch(modules / "math.cpython-314-aarch64-linux-android.so")
    kit = android.find(GODOT, None)
    assert (kit.compiler, kit.python) == (newest, tmp_path / "python/prefix")


def test_an_installed_official_template_is_preferred(tmp_path):
    touch(tmp_path / ".local/share/godot/export_templates/4.6.3.stable/linux_release.x86_64")
    assert templates.fallback(GODOT, LINUX, "release") is None
    with pytest.raises(SetupError, match=r"windows_release_x86_64.exe.*Manage Export Templates"):
        templates.fallback(GODOT, WINDOWS, "release")


def test_an_export_never_replaces_somebody_elses_folder(tmp_path):
    theirs = touch(tmp_path / "lib/precious.so")
    with pytest.raises(SetupError, match="has a 'lib' that is not from"):
        exporter.export(GODOT, LINUX, tmp_path)
    assert theirs.exists()


def test_the_trimmed_library_keeps_what_games_use():
    kept = ["json", "random.py", "math.cpython-314-x86_64-linux-gnu.so", "hashlib.py", "venvy.py"]
    dropped = ["test", "tkinter", "_testcapi.pyd", "_ssl.cpython-314-x86_64-linux-gnu.so"]
    assert list(filter(stdlib.is_kept, kept + dropped)) == kept
