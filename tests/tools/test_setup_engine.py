import functools
import hashlib
import http.server
import os
import sys
import threading
import zipfile

import pytest

from tools.dev import debian, engine, official, platforms
from tools.dev.paths import cache
from tools.dev.steps import SetupError
from tools.export import templates

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are shell scripts")

ARCHIVE = "Godot_v4.6.3-stable_linux.x86_64.zip"


def answering(version):
    return f"#!/bin/sh\necho '{version}'\n"


def program(path, version):
    path.parent.mkdir(exist_ok=True)
    path.write_text(answering(version))
    path.chmod(0o755)
    return path


def publish(folder):
    sums = {file.name: hashlib.sha512(file.read_bytes()).hexdigest() for file in folder.iterdir()}
    (folder / "SHA512-SUMS.txt").write_text("".join(f"{sums[name]}  {name}\n" for name in sums))


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A machine with no engine, and a local server laid out like the official releases."""
    folder = tmp_path / "releases" / official.RELEASE
    folder.mkdir(parents=True)
    with zipfile.ZipFile(folder / ARCHIVE, "w") as archive:
        archive.writestr(ARCHIVE.removesuffix(".zip"), answering("4.6.3.stable.official.7d41c59"))
    publish(folder)
    monkeypatch.setattr(platforms, "host", lambda: platforms.LINUX)

    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder.parent)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("COUNT_DAWN_GODOT_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("COUNT_DAWN_CACHE", str(tmp_path / "мой кэш"))
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.delenv("GODOT", raising=False)
        monkeypatch.setattr(debian, "is_usable", lambda: False)
        yield folder
        server.shutdown()


def test_the_official_release_is_fetched_once(release):
    found = engine.find()
    assert found.version == "4.6.3.stable"
    (release / ARCHIVE).unlink()
    assert engine.find() == found


def test_a_damaged_download_is_refused_and_a_retry_works(release, tmp_path):
    good = (release / ARCHIVE).read_bytes()
    (release / ARCHIVE).write_bytes(good[:-1])
    with pytest.raises(SetupError, match="does not match its published SHA-512"):
        engine.find()
    assert not list(tmp_path.glob("мой кэш/official/Godot*"))
    (release / ARCHIVE).write_bytes(good)
    assert engine.find().version == "4.6.3.stable"


def test_a_release_without_a_published_sum_is_refused(release):
    (release / "SHA512-SUMS.txt").write_text("<html>Sign in to this network</html>")
    with pytest.raises(SetupError, match="does not list"):
        engine.find()


def test_a_failed_download_says_how_to_go_on(release):
    (release / ARCHIVE).unlink()
    with pytest.raises(SetupError, match=r"(?s)Fetching Godot.*404.*set GODOT"):
        engine.find()


def test_the_variable_comes_before_the_path(release, tmp_path, monkeypatch):
    program(tmp_path / "bin/godot", "4.6.1.stable.arch_linux")
    assert engine.find().version == "4.6.1.stable"
    monkeypatch.setenv("GODOT", str(program(tmp_path / "mine", "4.10.1.rc2.custom_build")))
    assert engine.find().version == "4.10.1.rc2"


def test_the_tested_series_is_preferred_and_another_is_announced(release, tmp_path, capsys):
    program(tmp_path / "bin/godot", "4.7.stable.arch_linux")
    away = (release / ARCHIVE).rename(tmp_path / "away")
    assert engine.find().version == "4.7.stable"
    assert "Using Godot 4.7.stable. This project is tested with 4.6." in capsys.readouterr().err
    away.rename(release / ARCHIVE)
    assert engine.find().version == "4.6.3.stable"
    assert "tested" not in capsys.readouterr().err


def test_a_link_to_a_launcher_of_many_programs_is_not_resolved(release, tmp_path):
    launcher = program(tmp_path / "snap", "")
    launcher.write_text("#!/bin/sh\ncase $0 in */godot) echo 4.6.2.stable ;; *) exit 1 ;; esac\n")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/godot").symlink_to(launcher)
    assert engine.inspect(engine.find().path).version == "4.6.2.stable"


def test_a_mac_gets_the_app_with_its_programs_still_runnable(release, monkeypatch):
    monkeypatch.setattr(platforms, "host", lambda: platforms.MACOS)
    files = {"MacOS/Godot": 0o755, "Frameworks/libEGL.dylib": 0o755, "Info.plist": 0o644}
    with zipfile.ZipFile(release / "Godot_v4.6.3-stable_macos.universal.zip", "w") as archive:
        for name, mode in files.items():
            entry = zipfile.ZipInfo(f"Godot.app/Contents/{name}")
            entry.external_attr = mode << 16
            archive.writestr(entry, answering("4.6.3.stable.official"))
    publish(release)
    contents = engine.find().path.parents[1]
    assert [os.access(contents / name, os.X_OK) for name in files] == [True, True, False]


def test_the_export_templates_go_where_the_editor_looks(release, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    with zipfile.ZipFile(release / "Godot_v4.6.3-stable_export_templates.tpz", "w") as archive:
        for name in ("macos.zip", "android_debug.apk", "ios.zip", "version.txt"):
            archive.writestr(f"templates/{name}", name)
    publish(release)
    templates.install(engine.find())
    folder = tmp_path / "data/godot/export_templates/4.6.3.stable"
    assert sorted(os.listdir(folder)) == ["android_debug.apk", "macos.zip", "version.txt"]


def test_the_cache_is_known_by_its_real_path(tmp_path, monkeypatch):
    """As Microsoft Store's Python has it: the folder that was asked for is really elsewhere."""
    (tmp_path / "LocalCache").mkdir()
    (tmp_path / "Local").symlink_to(tmp_path / "LocalCache")
    monkeypatch.setenv("COUNT_DAWN_CACHE", str(tmp_path / "Local/count-dawn"))
    assert cache() == tmp_path / "LocalCache/count-dawn" and cache().is_dir()


def test_an_old_engine_on_the_path_is_passed_over(release, tmp_path):
    program(tmp_path / "bin/godot", "3.2.3.stable.custom_build")
    assert engine.find().version == "4.6.3.stable"


@pytest.mark.parametrize(
    ("version", "reason"),
    [("4.5.stable", "4.5.stable"), ("5.0.dev1", "5.0.dev1"), ("hello", "does not answer")],
)
def test_a_wrong_variable_is_an_error_not_a_download(
    release, tmp_path, monkeypatch, version, reason
):
    monkeypatch.setenv("GODOT", str(program(tmp_path / "mine", version)))
    with pytest.raises(SetupError, match=f"GODOT=.*{reason}"):
        engine.find()


def test_the_mirror_is_read_from_one_line_sources(tmp_path):
    (tmp_path / "sources.list").write_text(
        "# deb http://old.example/debian bookworm main\n"
        "deb cdrom:[Debian GNU/Linux 12]/ bookworm main\n"
        "deb https://vendor.example/php bookworm main\n"
        "deb http://security.example/debian bookworm-security main\n"
        "deb [arch=amd64 lang=en] http://mirror.example/debian/ bookworm main contrib\n"
    )
    assert debian.find_mirror(tmp_path, "bookworm") == "http://mirror.example/debian/"


def test_the_mirror_is_read_from_stanzas(tmp_path):
    (tmp_path / "sources.list.d").mkdir()
    (tmp_path / "sources.list.d/debian.sources").write_text(
        "Types: deb\nURIs: http://off.example/debian\nSuites: trixie\nComponents: main\n"
        "Enabled: no\n\n"
        "Types: deb deb-src\n# a comment\nURIs: http://mirror.example/debian\n"
        "Suites: trixie trixie-updates\nComponents: main\n"
    )
    assert debian.find_mirror(tmp_path, "trixie") == "http://mirror.example/debian"
    with pytest.raises(SetupError, match="no Debian mirror"):
        debian.find_mirror(tmp_path, "bookworm")
