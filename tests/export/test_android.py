"""The APK that the real exporter makes from stand-ins. Nothing here runs on Android."""

import io
import struct
import tarfile
import zipfile

import pytest

from tests.export.support import dev, export, need, succeed
from tools.dev.steps import SetupError

pytestmark = [pytest.mark.slow, pytest.mark.linux, pytest.mark.usefixtures("engine")]


@pytest.fixture(scope="module")
def apk(engine, tmp_path_factory):
    from tests.export import android_stand_ins as stand_ins

    need("aapt", "apksigner", "keytool")
    base = tmp_path_factory.mktemp("android")
    machine = {
        "ANDROID_HOME": stand_ins.make_sdk(base / "sdk"),
        "ANDROID_NDK_HOME": "",
        "ANDROID_NDK_ROOT": "",
        "ANDROID_PYTHON": stand_ins.make_python(base / "python"),
        "XDG_CONFIG_HOME": base / "config",  # The editor's settings must not learn of these.
        "XDG_DATA_HOME": base / "data",
    }
    template = stand_ins.make_template(base / "template")
    dev("export", "android", "--out", base / "out", "--template", template, **machine)
    return base / "out/count-dawn.apk"


@pytest.fixture
def contents(apk):
    with zipfile.ZipFile(apk) as opened:
        yield opened


def test_it_is_signed(apk):
    assert "(APK Signature Scheme v2): true" in succeed(["apksigner", "verify", "-v", apk]).stdout


def test_it_is_a_landscape_arm64_game_that_asks_for_nothing(apk):
    badging = succeed(["aapt", "dump", "badging", apk]).stdout
    assert "name='org.countdawn.game' versionCode='1' versionName='1.0.0'" in badging
    assert "application-label:'Count Dawn'" in badging
    assert "native-code: 'arm64-v8a'\n" in badging
    manifest = succeed(["aapt", "dump", "xmltree", apk, "AndroidManifest.xml"]).stdout
    assert "screenOrientation(0x0101001e)=(type 0x10)0xb\n" in manifest  # Landscape, either way up.
    assert "permission" not in manifest


def test_it_has_the_games_icons(contents):
    from PIL import Image

    for name, size in {"icon": 192, "icon_foreground": 432, "icon_monochrome": 432}.items():
        assert Image.open(contents.open(f"res/mipmap/{name}.webp")).size == (size, size)


def test_its_libraries_are_aligned_and_need_only_each_other_and_the_system(apk, contents, tmp_path):
    from tools.export import binaries

    needs = {}
    for entry in contents.infolist():
        if entry.filename.startswith("lib/"):
            name, extra = struct.unpack_from("<HH", apk.read_bytes(), entry.header_offset + 26)
            assert (entry.header_offset + 30 + name + extra) % 16384 == 0
            assert entry.compress_type == zipfile.ZIP_STORED
            library = tmp_path / contents.extract(entry, tmp_path)
            assert library.read_bytes()[18] == 183  # AArch64.
            assert binaries.page_size(library) >= 16384
            needs[entry.filename] = set(binaries.needed(library))
    assert needs == {
        "lib/arm64-v8a/libgodot_android.so": set(),
        "lib/arm64-v8a/libpython3.14.so": set(),
        "lib/arm64-v8a/libpythonscript.so": {"libpython3.14.so", "libc.so"},
    }


def test_it_holds_the_scripts_the_standard_library_and_the_licences(contents):
    assets = {name.removeprefix("assets/") for name in contents.namelist()}
    assert {"scripts/app/main.py", "rules/arena/run.py", "pythonscript/runtime.version"} <= assets
    assert {"licenses/godot.txt", "licenses/python.txt"} <= assets
    assert not [name for name in assets if name.startswith(("tests/", "tools/", "assets/raw"))]
    with tarfile.open(fileobj=io.BytesIO(contents.read("assets/pythonscript/runtime.tar"))) as tar:
        math = "python/lib/python3.14/lib-dynload/math.cpython-314-aarch64-linux-android.so"
        assert {math, "site/godot/__init__.py"} <= set(tar.getnames())
        library = zipfile.ZipFile(tar.extractfile("python/lib/python314.zip"))
        assert {"random.pyc", "json/__init__.pyc"} <= set(library.namelist())


def arguments_in(contents):
    """As the engine's Java side reads them from the APK."""
    data = contents.read("assets/_cl_")
    words, at = [], 4
    for _ in range(*struct.unpack_from("<I", data)):
        (length,) = struct.unpack_from("<I", data, at)
        words.append(data[at + 4 : at + 4 + length].decode())
        at += 4 + length
    return words


def test_the_arguments_that_it_carries_do_not_stop_the_game(contents, tmp_path):
    carried = arguments_in(contents)
    # Godot.kt keeps these to itself, but passes on the colour that follows the second.
    passed_on = [
        word for word in carried if word not in ("--xr_mode_regular", "--background_color")
    ]
    assert passed_on == ["--xr-mode", "off", "--fullscreen", "#0d0716"]
    export("linux", tmp_path)
    (program,) = tmp_path.glob("count-dawn.[ax]*")
    for words in (carried, passed_on):
        answer = succeed([program, "--headless", *words, "--stage", "list"], cwd=tmp_path)
        assert "menu" in answer.stdout.splitlines()


def test_its_extension_waits_for_the_alert_to_be_read(contents):
    """No other platform's build sleeps."""
    assert b"\0sleep\0" in contents.read("lib/arm64-v8a/libpythonscript.so")


def test_a_library_for_small_pages_is_refused(tmp_path):
    from tests.export.android_stand_ins import empty_library
    from tools.export.payload import check_for_android

    with pytest.raises(SetupError, match=r"libold.so is not aligned to 16 KB"):
        check_for_android([empty_library(tmp_path / "libold.so", page_size=4096)])
