"""Python's modules use their own libraries, whichever the process has loaded before them."""

import sys

import pytest

from tests.export.support import succeed

pytestmark = pytest.mark.linux

# Exports a function of the real expat's, as a graphics driver's older copy would.
IMPOSTOR = 'const char *XML_ExpatVersion(void) { return "expat_0.0.0"; }\n'
SCRIPT = """
from godot import Node, exposed

@exposed
class Probe(Node):
    def _ready(self):
        self.get_tree().quit()
        import pyexpat
        from xml.etree import ElementTree
        maps = open("/proc/self/maps").read()
        print("READ", ElementTree.fromstring("<bat/>").tag, "/py_expat.so" in maps)
        print("VERSION", pyexpat.EXPAT_VERSION)
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://probe.py" id="1"]
[node name="Probe" type="Node"]
script = ExtResource("1")
"""


def test_an_expat_that_came_first_is_not_used(engine, tmp_path):
    (tmp_path / "old.c").write_text(IMPOSTOR)
    compiler = [sys.executable, "-m", "ziglang", "cc", "-shared", "-nostdlib"]
    succeed([*compiler, "old.c", "-o", "old.so"], cwd=tmp_path)
    project = engine.new_project(tmp_path / "game", {"probe.py": SCRIPT, "probe.tscn": SCENE})
    preloaded = {"LD_PRELOAD": str(tmp_path / "old.so")}
    log = project.run("--headless", "probe.tscn", env=preloaded).assert_clean().log
    assert "READ bat True\nVERSION expat_2." in log
