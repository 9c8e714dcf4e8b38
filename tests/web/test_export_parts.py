"""The parts of the export that need no template, compiler or browser."""

import ast
import hashlib
import io
import json
import random
import struct
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from tests.support.engine import ROOT
from tests.web.host import Host
from tools.dev import debian
from tools.dev.engine import Engine
from tools.dev.steps import Log, SetupError
from tools.web import (
    bytecode,
    division,
    linking,
    pack,
    release,
    server,
    sources,
    template,
    textures,
)

GODOT = Engine(ROOT / "godot", "4.6.3.stable")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_the_engine_reads_our_packs_and_we_read_its(engine, tmp_path):
    files = {"a/é.txt": b"garlic", "empty": b""}
    (tmp_path / "ours.pck").write_bytes(pack.write(pack.Pack((4, 6, 0), files)))
    script = f"""extends SceneTree
func _init():
\tProjectSettings.load_resource_pack("{tmp_path}/ours.pck")
\tvar packer = PCKPacker.new()
\tpacker.pck_start("{tmp_path}/theirs.pck")
\tpacker.add_file("res://copy/of.txt", "res://a/é.txt")
\tpacker.flush()
\tquit()
"""
    project = engine.new_project(tmp_path / "project", {"copy.gd": script})
    project.run("--headless", "--script", "res://copy.gd").assert_clean()
    assert pack.read((tmp_path / "theirs.pck").read_bytes()).files == {"copy/of.txt": b"garlic"}


def test_a_large_texture_shrinks_and_keeps_its_silhouette(tmp_path, monkeypatch):
    monkeypatch.setenv("COUNT_DAWN_CACHE", str(tmp_path))
    picture = Image.frombytes("RGBA", (32, 32), random.Random(1).randbytes(4096)).resize((256, 256))
    picture.save(lossless := io.BytesIO(), "WEBP", lossless=True, method=0)
    header = b"GST2" + bytes(32) + struct.pack("<IHHII", 2, 256, 256, 0, 5)
    texture = header + struct.pack("<I", lossless.tell()) + lossless.getvalue()
    shrunk = textures.shrink(texture)
    assert len(shrunk) < len(texture) / 2
    assert shrunk[:56] == header + struct.pack("<I", len(shrunk) - 56)
    alpha = Image.open(io.BytesIO(shrunk[56:])).getchannel("A")
    assert alpha.tobytes() == picture.getchannel("A").tobytes()


def test_media_waits_unless_the_menu_or_classic_leads_to_it():
    texts = {
        "project.godot": 'run/main_scene="res://scenes/app/main.tscn"',
        "scenes/app/main.tscn": '"res://assets/hall.png" "res://scenes/services/audio/audio.tscn"',
        "scripts/app/main.py": '"res://scenes/modes/dream/dream.tscn"; play("hit"); "monk", "map"',
        "scenes/modes/dream/dream.tscn": 'path="res://assets/stage.png" "res://assets/hall.png"',
        "scenes/modes/horde/horde.tscn": "",
        "rules/content/classic/enemies.toml": "[pilgrim]",
        "rules/content/dream/foes.toml": '[monk]\nfigure = "pilgrim"\n[ghost]',
        "rules/content/horde/bosses.toml": "[ghost]",
        "scenes/services/audio/audio.tscn": 'key = "stage"',  # Music, and not the picture.
        "scenes/figures/monk.tscn": 'path="res://assets/robe.png"',
    }
    pictures = ("hall", "stage", "pilgrim", "robe", "ghost", "horde/map", "unnamed")
    media = {f"assets/{name}.png": 9 for name in pictures} | {"assets/hit_2.wav": 9}
    media |= {f"assets/{name}.ogg": 10**6 for name in ("dream_i", "night", "title")}
    assert [(each.modes, *each.media) for each in division.divide(texts, media, 99)] == [
        ((), "assets/title.ogg"),
        ((), "assets/night.ogg"),
        (("dream",), "assets/robe.png", "assets/stage.png"),
        (("dream",), "assets/dream_i.ogg"),
        (("dream", "horde"), "assets/ghost.png", "assets/unnamed.png"),
        (("horde",), "assets/horde/map.png"),
    ]
    # With room for only the menu's own hall, Classic too must wait a little.
    overflow = division.divide(texts, media, 9)[0]
    assert overflow.modes == ("classic", "dream", "horde")
    assert overflow.media == ("assets/hit_2.wav", "assets/pilgrim.png")


def module(imported=(), exported=()):
    def section(kind, entries):
        body = bytes([len(entries)]) + b"".join(entries)
        return bytes([kind, len(body)]) + body

    memory = b"\3env\6memory\2\1\1\2"
    wants = [b"\3env" + bytes([len(name)]) + name + b"\0\0" for name in imported]
    gives = [bytes([len(name)]) + name + b"\0\0" for name in exported]
    return b"\0asm\1\0\0\0" + section(2, [memory, *wants]) + section(7, gives)


def test_an_import_that_nothing_supplies_is_named():
    library = module([b"own", b"malloc", b"exit", b"inflate"], [b"own"])
    script = "var wasmImports={exit:_exit,memory:wasmMemory};function _inflate(){}"
    assert linking.missing_imports(library, module(exported=[b"malloc"]), script) == ["inflate"]


@pytest.fixture
def compiled(tmp_path):
    """Compiles a project of one script against a tiny standard library."""

    def build(source):
        library = {
            "json/__init__.py": "from . import decoder\ndef main():\n  import argparse",
            "json/decoder.py": "import sys\ntry:\n  import _speed\nexcept ImportError:\n  pass",
            "argparse.py": "",
            "csv.py": "",
            "ssl.py": "import _ssl",
        }
        write(tmp_path / "lib", library)
        write(tmp_path, {"project/game/bat.py": source, "site/godot/__init__.py": ""})
        problems = bytecode.build(tmp_path, bytecode.Library(tmp_path / "lib", {"sys"}))
        return problems, zipfile.ZipFile(next(tmp_path.rglob("python3*.zip"))).namelist()

    return build


def test_only_what_is_imported_of_the_standard_library_ships(compiled):
    source = "import godot\nif False:\n  import ssl, fcntl\ndef load():\n  import json"
    assert compiled(source) == ([], ["json/__init__.pyc", "json/decoder.pyc"])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("import ssl", "has no module _ssl"),
        ("from fcntl import flock", "has no module fcntl"),
        ("from csv import garlic", "csv has no garlic"),
        ("import subprocess", "no process or thread"),
        ("print(t'{1}')", "invalid syntax"),
    ],
)
def test_what_would_fail_in_a_browser_is_refused_with_its_line(compiled, line, reason):
    if "t'" in line and sys.version_info >= (3, 14):
        line = "print(1 1 +)"
    (problem,), _ = compiled(f"import json\n{line}")
    assert problem.startswith("res://game/bat.py:2: ") and reason in problem


def test_an_annotation_may_name_what_comes_later_as_on_the_desktop():
    tree = ast.parse(
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n  from cave import Cave\n"
        "class Bat:\n  age: int\n  home: Cave\n  def bite(self, other: Bat) -> Moth | None: ...\n"
        "class Moth:\n  fears: list[Bat]"
    )
    bytecode.quote_early_annotations(tree)
    exec(compile(tree, "bat.py", "exec"), made := {})
    assert made["Bat"].__annotations__ == {"age": int, "home": "Cave"}
    assert made["Bat"].bite.__annotations__ == {"other": "Bat", "return": "Moth | None"}
    assert made["Moth"].__annotations__["fears"].__args__ == (made["Bat"],)


def test_any_change_moves_a_release_to_another_folder(tmp_path):
    names = []
    for music in (b"one", b"one", b"two"):
        page = {"index.html": b"$RELEASE/ $RELEASE_JSON"}
        release.write(tmp_path, page, {"a.wasm": b"12"}, {"b.pck": music}, {"c.txt": b""})
        names.append(name := release.exported_to(tmp_path))
    listing = {"release": name, "first": {f"{name}/a.wasm": 2}, "later": {f"{name}/b.pck": 3}}
    assert names[0] == names[1] != names[2]
    assert (tmp_path / "index.html").read_text() == f"{name}/ {json.dumps(listing)}"
    with zipfile.ZipFile(tmp_path / release.ARCHIVE) as archive:
        assert archive.read("index.html") == (tmp_path / "index.html").read_bytes()
        assert archive.read(f"{name}/b.pck") == b"two"


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A machine that is not Debian and has no template, and a server for what it downloads."""
    (tmp_path / "mirror/4.6.3-stable").mkdir(parents=True)
    with Host(tmp_path / "mirror") as host:
        monkeypatch.setenv("COUNT_DAWN_GODOT_MIRROR", host.address)
        monkeypatch.setenv("COUNT_DAWN_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(debian, "is_usable", lambda: False)
        yield host


def test_the_official_template_is_fetched_once(mirror):
    archive = mirror.folder / "4.6.3-stable/Godot_v4.6.3-stable_export_templates.tpz"
    with zipfile.ZipFile(archive, "w") as contents:
        for build in template.BUILDS:
            contents.writestr(f"templates/web_dlink_nothreads_{build}.zip", build)
    check = hashlib.sha512(archive.read_bytes()).hexdigest()
    archive.with_name("SHA512-SUMS.txt").write_text(f"{check}  {archive.name}\n")
    assert template.ensure(GODOT).read_text() == "release"
    assert template.ensure(GODOT, "debug").read_text() == "debug"
    assert mirror.asked == ["SHA512-SUMS.txt", archive.name]


def test_with_no_template_to_be_had_the_error_says_where_to_put_one(mirror):
    with pytest.raises(SetupError, match=r"export_templates.4\.6\.3\.stable.web_dlink_nothreads"):
        template.ensure(GODOT)


def test_a_source_archive_is_checked_against_its_sum(mirror, tmp_path, monkeypatch):
    write(tmp_path, {"zlib-1/zlib.h": "header", "cache/web/made": ""})
    subprocess.run(["tar", "-cf", "mirror/zlib.tar", "zlib-1"], cwd=tmp_path, check=True)
    check = hashlib.sha256((mirror.folder / "zlib.tar").read_bytes()).hexdigest()
    log = Log(io.StringIO(), False)
    monkeypatch.setitem(sources.UPSTREAM, "zlib", (f"{mirror.address}zlib.tar", check))
    sources.unpack(log, {"zlib": tmp_path / "out"})
    assert (tmp_path / "out/zlib.h").read_text() == "header"
    (mirror.folder / "zlib.tar").write_text("something else")
    with pytest.raises(SetupError, match="does not match its SHA-256"):
        sources.unpack(log, {"zlib": tmp_path / "out"})


def test_flags_become_the_pages_query():
    flags = ["--mode", "blood-moon", "--fast", "--seed", "7", "--audio-editor"]
    assert server.query(flags) == "?mode=blood-moon&fast&seed=7&audioEditor"
    assert server.query([]) == ""


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--mode", "garlic"], "garlic"),
        (["--port", "70000"], "70000"),
        (["--record=a"], "--record"),
    ],
)
def test_play_web_refuses_a_bad_flag_before_it_builds_anything(flags, named):
    command = [sys.executable, ROOT / "dev.py", "play", "--web", *flags]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and named in done.stderr and done.stderr.count("\n") == 1


def test_play_web_says_when_its_port_is_taken(tmp_path):
    with Host(tmp_path) as other, pytest.raises(SetupError, match="is in use"):
        server.play([], other.server_port)
