"""Third-party packages and data files, added to a copy of the project as the docs say."""

import pytest

from tests.export.support import copy_project, dev, succeed

pytestmark = [pytest.mark.slow, pytest.mark.linux, pytest.mark.usefixtures("engine")]

PROBE = """
import importlib.resources, sys
from godot import Node, exposed

@exposed
class Probe(Node):
    def _ready(self):
        self.get_tree().quit()
        print("DATA", (importlib.resources.files("probe") / "data/spell.toml").read_text())
        import markupsafe._speedups  # Compiled, and linked to no libpython.
        print("ESCAPED", markupsafe.escape("<bat>"))
        print("MISSING", [name for name in KEPT if not importable(name)])

KEPT = "asyncio bz2 csv ctypes decimal hashlib lzma pyexpat socket subprocess tomllib uuid".split()

def importable(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return None
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://probe/probe.py" id="1"]
[node name="Probe" type="Node"]
script = ExtResource("1")
"""


def test_they_work_in_the_editor_and_in_an_export_made_by_the_editor_alone(tmp_path):
    project = copy_project(tmp_path / "project")
    (project / "probe/data").mkdir(parents=True)
    files = {"__init__.py": "", "probe.py": PROBE, "probe.tscn": SCENE, "data/spell.toml": "wolf"}
    for name, text in files.items():
        (project / "probe" / name).write_text(text)
    (project / "requirements-game.txt").write_text("markupsafe==3.0.3\n")
    expected = "DATA wolf\nESCAPED &lt;bat&gt;\nMISSING []\n"
    assert expected in dev("godot", "--headless", "probe/probe.tscn", project=project).stdout

    # What the Export button does: the engine and the plugin, without `dev.py export`.
    out = tmp_path / "out"
    out.mkdir()
    dev("godot", "--headless", "--export-release", "Linux", out / "probe.x86_64", project=project)
    (out / "override.cfg").write_text('[application]\nrun/main_scene="res://probe/probe.tscn"\n')
    assert expected in succeed([out / "probe", "--headless"]).stdout

    (project / "requirements-game.txt").write_text("")
    dev("setup", project=project)
    site = project / "pythonscript/bin/linux-x86_64/site"
    assert sorted(path.name for path in site.iterdir()) == ["godot", "godot_runtime"]
