"""`dev.py addon`, in a project that is then moved away from the clone and the cache."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.export.support import dev, official_template, packed_files, run, succeed
from tests.support.engine import Engine, need
from tools.addon.project_files import with_plugins
from tools.dev import debian, platforms
from tools.dev.engine import inspect
from tools.dev.paths import ROOT, cache

OURS = '"res://addons/python_editor/plugin.cfg", "res://addons/python_export/plugin.cfg"'
PRESET = """[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
binary_format/architecture="{arch}"
custom_template/release="{template}"
"""
USES_PACKAGES = """
        import garlic, json, pyexpat, sys
        print(garlic.CLOVES, "cloves from", sys.prefix)
"""
# A plugin of the project's own, which asks what the script editor would offer.
PROBE = """
from godot import EditorPlugin, exposed

@exposed(tool=True)
class Probe(EditorPlugin):
    def _enter_tree(self):
        from godot_runtime.editor.completion import complete
        for typed in ("import godot; godot.Vector2().rotat", "import random; random.randr"):
            print("OFFERED", complete(typed + chr(0xFFFF), "", None)["options"][0]["display"])
"""


@pytest.fixture(scope="module")
def project(engine, tmp_path_factory):
    """Made, given a package of its owner's, updated, and moved as git would: without .godot."""
    base = tmp_path_factory.mktemp("addon")
    dev("addon", "--out", base / "new")
    (site,) = base.glob("new/addons/pythonscript/bin/*/site")
    (site / "garlic.py").write_text("CLOVES = 3\n")
    script = base / "new/greeter.py"
    script.write_text(
        script.read_text().replace("print(self.text)\n", "print(self.text)" + USES_PACKAGES)
    )
    (base / "new/probe.py").write_text(PROBE)
    keys = ["name", "description", "author", "version", "script"]
    (base / "new/probe.cfg").write_text(
        "[plugin]\n" + "".join(f'{key}="probe.py"\n' for key in keys)
    )
    settings = base / "new/project.godot"
    settings.write_text(settings.read_text().replace(OURS, '"res://probe.cfg"'))
    dev("addon", "--out", base / "new")
    shutil.rmtree(base / "new/.godot")
    moved = Engine(engine.path, (base / "new").rename(base / "моя игра"))
    log = moved.run("--headless", "--import").assert_clean().log
    (base / "first_import.log").write_text(log, "utf-8")
    yield moved
    shutil.rmtree(base)


def test_nothing_in_it_leads_back_to_the_clone_or_the_cache(project):
    files = [file for file in (project.project / "addons").rglob("*") if not file.is_dir()]
    assert [file for file in files if file.is_symlink()] == []
    texts = [file for file in files if file.suffix in (".py", ".cfg", ".gdextension", ".json")]
    for path in (ROOT, cache()):
        assert [file for file in texts if os.fsencode(path) in file.read_bytes()] == []


def test_the_editor_completes_with_the_trimmed_python(project):
    log = (project.project.parent / "first_import.log").read_text("utf-8")
    assert re.findall(r"OFFERED (\w+)", log) == ["rotated", "randrange"]


def test_the_example_runs_on_the_projects_own_python(project):
    log = project.run("--headless", "--quit-after", 3).assert_clean().log
    assert f"Hello from Python\n3 cloves from {project.project / 'addons'}" in log.replace("\r", "")


@pytest.mark.linux
def test_it_exports_for_linux_without_the_editors_tools(project, tmp_path):
    target = platforms.host()
    debians = debian.templates(target, inspect(Path(project.path)).version)
    template = official_template(target) or debians.get("release")
    need(template, "the Linux template: run `python3 dev.py setup --templates`")
    preset = PRESET.format(arch=target.arch, template=template)
    (project.project / "export_presets.cfg").write_text(preset)
    project.run("--headless", "--export-release", "Linux", tmp_path / "game").assert_clean()

    answer = succeed(["./game", "--headless", "--quit-after", "3"], cwd=tmp_path)
    assert f"Hello from Python\n3 cloves from {tmp_path}/python" in answer.stdout
    assert "Anthony Green" in (tmp_path / "licenses/python_libffi.txt").read_text()
    assert {name for name in packed_files(tmp_path / "game.pck") if "addons/" in name} == {
        "addons/pythonscript/pythonscript.gdextension"
    }
    for tool in ("packages/jedi", "debugger.py"):
        assert list(project.project.glob(f"addons/pythonscript/bin/*/editor/{tool}"))
    assert [*tmp_path.rglob("jedi*"), *tmp_path.rglob("debugger.*")] == []


def test_the_page_shows_the_example_as_it_is():
    example = (ROOT / "tools/addon/example/greeter.py").read_text("utf-8")
    assert example in (ROOT / "docs/addon.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "\ufeff[a]\r\nb=1\r\n",
            "\ufeff[a]\r\nb=1\r\n\r\n[editor_plugins]\r\n\r\nenabled=LIST(@)\r\n",
        ),
        (
            '[editor_plugins]\nenabled=LIST("x (1)")\n',
            '[editor_plugins]\nenabled=LIST("x (1)", @)\n',
        ),
        (
            "[editor_plugins]\n[z]\nenabled=LIST()",
            "[editor_plugins]\n\nenabled=LIST(@)\n[z]\nenabled=LIST()",
        ),
    ],
)
def test_a_projects_settings_gain_the_plugins_and_lose_nothing(before, after):
    before, after = (
        text.replace("LIST", "PackedStringArray").replace("@", OURS) for text in (before, after)
    )
    assert with_plugins(before) == with_plugins(after) == after


@pytest.mark.parametrize(
    ("theirs", "text", "reason"),
    [
        ("addons/pythonscript/pythonscript.gdnlib", "", "not from this addon"),
        ("project.godot", "config_version=4\n", "Godot 3"),
    ],
)
def test_a_project_that_it_would_harm_is_refused(tmp_path, theirs, text, reason):
    (tmp_path / theirs).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / theirs).write_text(text)
    answer = run([sys.executable, ROOT / "dev.py", "addon", "--out", tmp_path])
    assert (answer.returncode, answer.stderr.count("\n"), reason in answer.stderr) == (1, 1, True)
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [tmp_path / theirs]
