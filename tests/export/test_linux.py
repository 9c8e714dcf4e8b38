"""One real export, made by `dev.py export linux` and then moved."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts.app.false_alarm import without_false_alarms
from tests.export.support import assert_played, bot_flags, export, need, packed_files, run, succeed
from tools.dev.paths import ROOT

pytestmark = pytest.mark.linux


@pytest.fixture(scope="module")
def game(engine, tmp_path_factory):
    base = tmp_path_factory.mktemp("linux")
    export("linux", base / "out")
    yield (base / "out").rename(base / "Граф Рассвет, игра")
    shutil.rmtree(base)


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "дом Влада"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    return folder


def link_copy(game, folder):
    return Path(shutil.copytree(game, folder, copy_function=os.link))


def test_it_plays_three_nights_whatever_python_the_machine_has(game, home):
    for trap in (home / "trap", home / ".local/lib/python3.14/site-packages"):
        trap.mkdir(parents=True)
        (trap / "random.py").write_text("raise SystemExit('the wrong random')")
    flags = [*bot_flags(3), "--data-dir", "сохранения"]
    wrong = {"PYTHONHOME": "/nowhere", "PYTHONPATH": home / "trap", "LC_ALL": "C"}
    answer = run([game / "count-dawn", *flags], cwd=home, **wrong)
    assert_played(answer, home / "report.json", nights=3)
    assert list(home.glob("сохранения/*.json"))


def test_it_holds_none_of_the_editors_tools(game):
    names = [path.relative_to(game).as_posix() for path in game.rglob("*")]
    names += packed_files(game / "count-dawn.pck")
    assert any("godot_runtime/lifecycle" in name for name in names)
    tools = re.compile(r"\b(jedi|parso|pyflakes|python_editor|godot\.pyi)\b|(^|/)editor/")
    assert list(filter(tools.search, names)) == []


def test_it_plays_three_nights_in_a_root_that_has_only_a_shell(game, tmp_path):
    need("unshare", "ldd")
    root = tmp_path / "root"
    link_copy(game, root / "моя игра")
    programs = ["/bin/sh"] if (game / "lib").exists() else ["/bin/sh", game / "count-dawn.x86_64"]
    libraries = re.findall(r"\s(/\S+) \(", succeed(["ldd", *programs]).stdout)
    for file in {"/bin/sh", *libraries}:
        (root / file[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, root / file[1:])
    for folder in ("proc", "dev", "home"):
        (root / folder).mkdir()
    enter = (
        'mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" &&'
        ' exec env -i HOME=/home "$(PATH=$PATH:/usr/sbin command -v chroot)" "$0" "$@"'
    )
    private = ["unshare", "--mount", *(["--map-root-user"] if os.getuid() else [])]
    answer = run([*private, "sh", "-c", enter, root, "/моя игра/count-dawn", *bot_flags(3)])
    assert_played(answer, root / "report.json", nights=3)


def test_it_opens_a_window_on_opengl_3_3_without_flags(game, home):
    need("xvfb-run")
    flags = ["--stage", "menu", "--screenshot", home / "menu.png"]
    old = {"MESA_GL_VERSION_OVERRIDE": "3.3", "MESA_GLSL_VERSION_OVERRIDE": "330"}
    command = ["xvfb-run", "-a", "./count-dawn.x86_64", "--audio-driver", "Dummy", "--", *flags]
    answer = succeed(command, cwd=game, VK_DRIVER_FILES="/nowhere", **old)
    assert "OpenGL API 3.3" in answer.stdout
    assert (home / "menu.png").stat().st_size > 100_000  # A blank picture is a twentieth of that.


@pytest.mark.parametrize("mode", ["blood-moon", "daydream"])
def test_the_other_modes_are_in_it(game, home, mode):
    flags = ["--headless", "--mode", mode, "--bot", "skilled", "--report", "report.json"]
    answer = succeed([game / "count-dawn", *flags, "--seed", "3", "--quit-after", "900"], cwd=home)
    assert without_false_alarms(answer.stderr) == ""
    report = json.loads((home / "report.json").read_bytes())
    assert (report["mode"], report["ticks"] > 0) == (mode, True)


def test_the_words_that_android_adds_do_not_stop_it(game, home):
    added = ["--xr-mode", "off", "--fullscreen", "#0d0716"]
    answer = succeed(["./count-dawn.x86_64", "--headless", *added, "--stage", "list"], cwd=game)
    assert "menu" in answer.stdout.splitlines()


LAST_WORDS = """extends Node
func _notification(what):
    if what == NOTIFICATION_PREDELETE:
        push_error("a true error at exit")
"""


def test_a_true_error_at_exit_is_shown_and_the_false_one_is_not(game, home, tmp_path):
    copy = link_copy(game, tmp_path / "copy")
    (copy / "last_words.gd").write_text(LAST_WORDS)
    (copy / "override.cfg").write_text('[autoload]\nLastWords="res://last_words.gd"\n')
    answer = succeed([copy / "count-dawn", "--headless", "--quit-after", "5"])
    assert re.findall("ERROR.*", answer.stderr) == ["ERROR: a true error at exit"]


@pytest.mark.parametrize(
    ("lost", "message"),
    [("python/lib/python314.zip", "could not start"), ("site/godot_runtime", "`godot` package")],
)
def test_a_python_that_cannot_start_ends_the_game_and_says_so(game, home, tmp_path, lost, message):
    copy = link_copy(game, tmp_path / "copy")
    (copy / lost).rename(tmp_path / "lost")
    zenity = tmp_path / "zenity"  # What the engine shows an alert with.
    zenity.write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/alert"\n')
    zenity.chmod(0o755)
    command = [copy / "count-dawn", "--headless"]
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}

    in_a_terminal = run(command, timeout=60, **path)
    assert (in_a_terminal.returncode, message in in_a_terminal.stderr) == (1, True)
    assert not (tmp_path / "alert").exists()
    as_an_app = subprocess.run(
        command, env=os.environ | path, stderr=subprocess.DEVNULL, timeout=60
    )
    assert (as_an_app.returncode, message in (tmp_path / "alert").read_text()) == (1, True)


def test_very_deep_files_are_refused_on_a_phones_small_stack(game, home):
    small_stack = ["sh", "-c", 'ulimit -s 1024 && exec "$@"', "sh", game / "count-dawn"]
    (home / "saves").mkdir()
    for name in ("settings", "records", "classic", "replay"):
        (home / f"saves/{name}.json").write_text('{"a":[' * 20_000)
    refused = run([*small_stack, "--headless", "--replay", "saves/replay.json"], cwd=home)
    assert (refused.returncode, "deep" in refused.stderr) == (2, True), refused.stderr
    played = run([*small_stack, *bot_flags(1), "--data-dir", "saves"], cwd=home)
    assert_played(played, home / "report.json", nights=1)


def test_flags_are_answered_without_a_display(game, home, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert "--bot" in succeed([game / "count-dawn", "--help"]).stdout
    assert "menu" in succeed([game / "count-dawn", "--stage", "list"]).stdout.splitlines()
    refused = run([game / "count-dawn", "--headless", "--mode", "garlic"])
    assert refused.returncode != 0
    assert ["garlic" in line for line in refused.stderr.splitlines()] == [True]


def test_the_pack_holds_every_module_and_no_tests_tools_or_source_art(game):
    packed = packed_files(game / "count-dawn.pck")
    for folder in ("rules", "scripts"):
        for module in (ROOT / folder).rglob("*.py"):
            name = module.relative_to(ROOT).as_posix()
            assert {name, f".godot/python/{name}c"} <= packed
    unwanted = ("tests/", "tools/", "docs/", "addons/python_export", "assets/raw/", "dev.py")
    assert [path for path in packed if path.startswith(unwanted)] == []
    assert [path for path in packed if path.endswith((".c", ".h"))] == []


def test_the_licences_travel_with_it(game):
    notices = {
        "count_dawn.txt": "MIT License",
        "godot.txt": "Godot Engine contributors",
        "python.txt": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "python_libffi.txt": "Anthony Green",
        "fonts_cinzel_license.txt": "Open Font License",
        "sound_license.txt": "MuseScore",
    }
    for name, phrase in notices.items():
        assert phrase in (game / "licenses" / name).read_text("utf-8")


def python_files(game):
    files = [game / "libpythonscript.so", *game.glob("python/**/*"), *game.glob("site/**/*")]
    return [file for file in files if file.is_file()]


def test_python_adds_at_most_20_mb(game):
    assert 10e6 < sum(file.stat().st_size for file in python_files(game)) <= 20e6


def test_python_asks_for_no_newer_glibc_than_the_official_template(game):
    libraries = [file for file in python_files(game) if ".so" in file.suffixes]
    minors = {
        int(n) for file in libraries for n in re.findall(rb"GLIBC_2\.(\d+)", file.read_bytes())
    }
    assert max(minors) <= 28


@pytest.fixture
def packed(game, tmp_path):
    """The export as on Android: native libraries on disk, and the rest of Python in an archive."""
    from addons.python_export.layout import pack_runtime

    folder = link_copy(game, tmp_path / "app")
    (folder / "pythonscript").mkdir()
    pack_runtime(game, folder / "pythonscript")  # The engine finds res:// files here too.
    shutil.rmtree(folder / "site")
    shutil.rmtree(folder / "python/lib/python3.14")
    (folder / "python/lib/python314.zip").unlink()
    return folder


def unpacked(home):
    return sorted(
        path for path in home.glob(".local/share/count-dawn/python/*") if path.name != ".lock"
    )


def list_stages(app):
    return [app / "count-dawn", "--stage", "list"]


def test_the_android_start_up_unpacks_once_for_each_version(packed, home):
    answer = run([packed / "count-dawn", *bot_flags(1)], cwd=home)
    assert_played(answer, home / "report.json", nights=1)
    (first,) = unpacked(home)
    assert first.name == (packed / "pythonscript/runtime.version").read_text()

    archive = packed / "pythonscript/runtime.tar"
    aside = archive.rename(packed / "aside")
    assert "menu" in succeed(list_stages(packed)).stdout

    aside.rename(archive)
    (packed / "pythonscript/runtime.version").write_text("0123abcd")
    (first.parent / ".unfinished/site/godot").mkdir(parents=True)  # As a kill would have left it.
    starts = [subprocess.Popen(list_stages(packed), stdout=subprocess.PIPE) for _ in range(2)]
    assert [b"menu" in start.communicate(timeout=120)[0] for start in starts] == [True, True]
    assert unpacked(home) == [first.with_name("0123abcd")]


def test_the_android_start_up_keeps_nothing_of_a_damaged_archive(packed, home):
    archive = packed / "pythonscript/runtime.tar"
    os.truncate(archive, archive.stat().st_size // 2)
    answer = run([packed / "count-dawn", "--headless"], timeout=60)
    assert answer.returncode == 1
    assert "res://pythonscript/runtime.tar is damaged" in answer.stderr
    assert unpacked(home) == []
