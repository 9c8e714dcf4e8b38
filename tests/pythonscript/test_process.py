"""What shows only from outside the engine: output, errors, exit, imports and isolation."""

import os
import subprocess
import sys
import textwrap

import pytest

from tests.support.engine import HEADLESS, ROOT

SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://{path}" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""


def node_script(body, before=""):
    head = f"from godot import *\n{textwrap.dedent(before)}\n@exposed\nclass Sample(Node):\n"
    return head + textwrap.indent(textwrap.dedent(body), "    ")


@pytest.fixture
def run(engine, tmp_path):
    def run(source, files=None, path="main.py", settings="", env=None):
        files = {path: source, "main.tscn": SCENE.format(path=path), **(files or {})}
        project = engine.new_project(tmp_path / "Мой проект", files, settings)
        return project.run(*HEADLESS, "--quit-after", 5, "res://main.tscn", env=env, timeout=60)

    return run


def test_print_and_both_streams_reach_the_log(run, tmp_path):
    body = """
        def _ready(self):
            print("said", "плач", end=" ")
            sys.stdout.write("aloud\\n")
            print("muttered", file=sys.stderr)
            sys.stdout.write("unfinished")
    """
    log_file = tmp_path / "engine.log"
    settings = "[debug]\nfile_logging/enable_file_logging=true\n"
    settings += f'file_logging/log_path="{log_file.as_posix()}"\n'
    result = run(node_script(body, "import sys"), settings=settings).assert_clean()
    assert result.log.splitlines() == ["said плач aloud", "muttered", "unfinished"]
    assert "said плач aloud\nmuttered\n" in log_file.read_text(encoding="utf-8")


def test_an_exception_is_one_error_with_its_place_and_the_next_frame_runs(run):
    body = """
        frames = 0
        def _process(self, delta):
            self.frames += 1
            print("frame", self.frames)
            if self.frames == 1:
                deep.trip()
    """
    result = run(node_script(body, "import deep"), {"deep.py": "def trip():\n    return 1 / 0\n"})
    assert result.problems == ["SCRIPT ERROR: ZeroDivisionError: division by zero"]
    assert 'File "res://main.py", line 11, in _process\n    deep.trip()' in result.log
    assert "at: trip (res://deep.py:2)" in result.log
    assert "frame 2" in result.log


def test_quitting_with_everything_alive_returns_the_code_and_leaks_nothing(run):
    before = """
        import atexit, threading, time
        KEPT = [Gradient(), Image.create(4, 4, False, Image.FORMAT_RGB8), Array([Curve()])]
        KEPT.append(KEPT)
        atexit.register(print, "goodbye")
        def churn(held):
            while True:
                Gradient().sample(0.5)
    """
    body = """
        def _ready(self):
            self.cycle = [self, Curve(), load("res://main.tscn")]
            self.renamed.connect(lambda: self.cycle)
            threading.Thread(target=churn, args=(Gradient(),), daemon=True).start()
            start(self.wait())
            self.get_tree().quit(7)
        async def wait(self):
            await self.get_tree().create_timer(99).timeout
    """
    result = run(node_script(body, before))
    assert (result.code, result.log) == (7, "goodbye\n")


def test_quitting_waits_for_a_daemon_thread_to_leave_the_engine(run):
    before = """
        import threading
        WORKING = threading.Event()
        def churn(image):
            while True:
                WORKING.set()
                image.blend_rect(image, Rect2i(0, 0, 2000, 2000), Vector2i())
    """
    body = """
        def _ready(self):
            image = Image.create(2000, 2000, False, Image.FORMAT_RGBAF)
            threading.Thread(target=churn, args=(image,), daemon=True).start()
            WORKING.wait()
    """
    assert run(node_script(body, before)).assert_clean().log == ""


def test_sys_exit_quits_the_engine_with_its_code(run):
    result = run(node_script("def _ready(self): sys.exit(3)", "import sys"))
    assert (result.code, result.log) == (3, "")


def test_imports_are_absolute_or_relative_and_run_each_module_once(run):
    before = """
        from importlib.resources import files
        import game.hall.main
        from game.words import GREETING
        from . import door
        from ..words import GREETING as SAME
        print("ran", __name__)
    """
    body = """
        def _ready(self):
            print(GREETING, SAME, door.STATE, files("game").joinpath("lore.txt").read_text())
    """
    files = {
        "game/__init__.py": "",
        "game/words.py": "\ufeffGREETING = 'hail'\r\nprint('ran words')\r\n",
        "game/hall/door.py": "STATE = 'ajar'",
        "game/lore.txt": "old",
    }
    result = run(node_script(body, before), files, path="game/hall/main.py").assert_clean()
    assert result.log.splitlines() == ["ran words", "ran game.hall.main", "hail hail ajar old"]


def test_a_clash_with_the_standard_library_is_named(run):
    result = run(node_script("pass"), path="random.py")
    assert "res://random.py cannot be a script: 'random' is the name of a module" in result.log


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "res://main.py has no class marked @exposed"),
        (node_script("def broken(:"), "at: <module> (res://main.py:5)"),
        (node_script("pass", "import nowhere"), "No module named 'nowhere'"),
        (node_script("pass") + "\n@exposed\nclass Twin(Node): pass", "has Sample and Twin"),
    ],
)
def test_a_broken_script_gives_one_message(run, source, message):
    result = run(source)
    assert message in result.log
    assert (result.code, len(result.problems)) == (0, 1), result.log


def test_a_script_is_an_autoload_and_is_imported_from_globals(run):
    files = {
        "early.py": node_script(
            "def _ready(self): print('early sees', Late.score)", "from godot.globals import Late"
        ),
        "late.py": node_script("score = 5"),
    }
    body = "def _ready(self): print(Late is self.get_node('/root/Late'))"
    settings = '[autoload]\nEarly="*res://early.py"\nLate="*res://late.py"\n'
    result = run(node_script(body, "from godot.globals import Late"), files, settings=settings)
    assert result.assert_clean().log.splitlines() == ["early sees 5", "True"]


def test_the_users_own_python_settings_change_nothing(run, tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('the wrong json')")
    hostile = {"PYTHONHOME": "/nowhere", "PYTHONPATH": str(tmp_path), "LC_ALL": "C"}
    body = "def _ready(self): print(json.dumps(math.sqrt(4)), sys.getfilesystemencoding(), 'é')"
    result = run(node_script(body, "import json, math, sys"), env=hostile)
    assert result.assert_clean().log == "2.0 utf-8 é\n"


def test_importing_godot_outside_the_engine_only_says_so():
    code = "import godot; print(dir(godot)); from godot import Node"
    folder = ROOT / "pythonscript"
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "[]\n")
    assert "ImportError: godot's names exist only inside the engine" in done.stderr


def test_the_stubs_let_mypy_catch_a_mistake(engine, tmp_path):
    (tmp_path / "sample.py").write_text(
        "from godot import Node2D, Vector2\n"
        "def move(node: Node2D) -> None:\n"
        "    node.position += Vector2(1, 2) * 0.5\n"
        "    node.rotate('left')\n"
    )
    environment = {**os.environ, "MYPYPATH": str(ROOT / "pythonscript" / "build" / "stubs")}
    command = [sys.executable, "-m", "mypy", "--cache-dir", os.devnull, "sample.py"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout.startswith('sample.py:4: error: Argument 1 to "rotate"'), done.stdout
    assert "Found 1 error" in done.stdout


def test_a_reload_that_adds_notification_reaches_live_objects(run):
    body = """
        def _ready(self):
            script = self.get_script()
            script.source_code += "    def _notification(self, what): print('heard', what)\\n"
            script.reload()
            self.notification(4242)
    """
    assert "heard 4242" in run(node_script(body)).assert_clean().log


def test_a_misfit_handler_is_reported_at_its_own_line(run):
    body = """
        def _ready(self):
            self.renamed.connect(self.on_renamed)
            self.name = "Other"
        def on_renamed(self, name): pass
    """
    result = run(node_script(body))
    assert "it handles the signal 'renamed' of Other" in result.problems[0]
    assert "at: on_renamed (res://main.py:9)" in result.log


def test_dir_lists_the_autoloads(run):
    source = node_script("def _ready(self): print(dir(godot.globals))", "import godot.globals")
    settings = '[autoload]\nLate="*res://late.py"\nEarly="*res://late.py"\n'
    result = run(source, {"late.py": node_script("pass")}, settings=settings)
    assert result.assert_clean().log == "['Early', 'Late']\n"


def test_a_game_that_is_not_being_debugged_loads_none_of_the_editors_tools(run):
    body = "def _ready(self): print([name for name in sys.modules if 'editor' in name])"
    assert run(node_script(body, "import sys")).assert_clean().log == "[]\n"
