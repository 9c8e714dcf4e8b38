"""The app that the real exporter makes, with the real extension and CPython.

Without the official template, a program that does nothing stands in for the engine. Then the app
is only inspected. On a Mac with the official template it is played too.
"""

import hashlib
import plistlib
import struct
import sys
import zipfile

import pytest

from tests.export.support import (
    assert_played,
    bot_flags,
    export,
    official_template,
    run,
    succeed,
)
from tests.support.engine import need
from tools.dev.platforms import MACOS, variants

pytestmark = pytest.mark.slow

ARCHES = ["arm64", "x86_64"]
INFO = """<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
<key>CFBundleExecutable</key>
<string>$binary</string>
<key>CFBundleIdentifier</key>
<string>$bundle_identifier</string>
</dict>
</plist>
"""


def make_template(folder):
    (folder / "engine.c").write_text("int main(void) { return 0; }\n")
    header, body = struct.pack(">II", 0xCAFEBABE, 2), b""
    for target in variants("macos"):
        compiler = [sys.executable, "-m", "ziglang", "cc", "-target", target.triple]
        succeed([*compiler, "-Wl,-headerpad,0x100", "engine.c", "-o", "thin"], cwd=folder)
        thin = (folder / "thin").read_bytes()
        processor = struct.unpack_from("<II", thin, 4)
        header += struct.pack(">5I", *processor, (1 << 14) + len(body), len(thin), 14)
        body += thin + bytes(-len(thin) % (1 << 14))
    with zipfile.ZipFile(folder / "macos.zip", "w") as archive:
        archive.writestr("macos_template.app/Contents/Info.plist", INFO)
        program = "macos_template.app/Contents/MacOS/godot_macos_release.universal"
        archive.writestr(program, header.ljust(1 << 14, b"\0") + body)
    return folder / "macos.zip"


@pytest.fixture(scope="module")
def archive(engine, tmp_path_factory):
    base = tmp_path_factory.mktemp("macos")
    export("macos", base / "out", "--template", official_template(MACOS) or make_template(base))
    return base / "out/count-dawn.zip"


@pytest.fixture(scope="module")
def contents(archive):
    with zipfile.ZipFile(archive) as opened:
        for entry in opened.infolist():
            file = archive.parent / "Граф" / entry.filename
            opened.extract(entry, archive.parent / "Граф")
            file.chmod(entry.external_attr >> 16 & 0o777)
    return archive.parent / "Граф/Count Dawn.app/Contents"


def code(contents, arch):
    from tests.export.mach_o import slices

    home = contents / f"Resources/macos-{arch}"
    files = [contents / f"Frameworks/libpythonscript.{arch}.dylib"]
    files += [*home.rglob("*.dylib"), *home.rglob("*.so")]
    assert len(files) > 40
    return [part for file in files for part in slices(file)]


@pytest.mark.parametrize("arch", ARCHES)
def test_each_processor_has_its_own_python_for_macos_11(contents, arch):
    assert {part.arch for part in code(contents, arch)} == {arch}
    assert max(part.oldest_macos for part in code(contents, arch)) <= 11
    home = contents / f"Resources/macos-{arch}"
    for name in (
        "python/lib/python314.zip",
        "site/godot/__init__.py",
        "licenses/python_libffi.txt",
    ):
        assert (home / name).is_file()
    assert "Godot Engine contributors" in (home / "licenses/godot.txt").read_text("utf-8")
    assert f"/Resources/macos-{arch}\0".encode() in code(contents, arch)[0].data


@pytest.mark.parametrize("arch", ARCHES)
def test_every_library_is_found_inside_the_app(contents, arch):
    home = (contents / f"Resources/macos-{arch}/python/lib").resolve()
    found = [
        (name, file) for part in code(contents, arch) for name, file in part.libraries().items()
    ]
    assert {"@rpath/libpython3.14.dylib", "@rpath/libz.1.dylib"} <= dict(found).keys()
    assert [name for name, file in found if not file or file.resolve().parent != home] == []


def test_all_code_for_apple_silicon_is_signed(contents):
    """It is killed otherwise. An Intel Mac also loads unsigned code."""
    for part in code(contents, "arm64"):
        part.verify()


def test_the_app_is_signed_and_seals_every_file(contents):
    from tests.export.mach_o import slices

    program, seal = contents / "MacOS/Count Dawn", contents / "_CodeSignature/CodeResources"
    assert program.stat().st_mode & 0o111
    assert sorted(part.arch for part in slices(program)) == ARCHES
    for part in slices(program):
        part.verify({1: contents / "Info.plist", 3: seal})
        assert b"com.apple.security.cs.disable-library-validation" in part.signature()[1]
    sealed = plistlib.loads(seal.read_bytes())["files2"]
    for file in filter(lambda each: each.is_file(), contents.glob("Resources/**/*")):
        stated = sealed[file.relative_to(contents).as_posix()]["hash2"]
        assert stated == hashlib.sha256(file.read_bytes()).digest()
    for arch in ARCHES:
        assert "cdhash" in sealed[f"Frameworks/libpythonscript.{arch}.dylib"]
        code(contents, arch)[0].verify()


@pytest.mark.skipif(sys.platform != "darwin", reason="only a Mac can run it")
def test_it_plays_a_night_on_a_mac(contents, tmp_path):
    need(official_template(MACOS), "the template: run `python3 dev.py setup --templates`")
    succeed(["codesign", "--verify", "--deep", "--strict", contents.parent])
    flags = [*bot_flags(1)[:-1], tmp_path / "report.json"]
    answer = run([contents / "MacOS/Count Dawn", "--fixed-fps", "60", *flags])
    assert_played(answer, tmp_path / "report.json", nights=1)
