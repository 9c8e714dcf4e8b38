"""The real editor, headless, on a copy of the project or on a small one of its own."""

import re
import shutil
import subprocess

import pytest

from tests.support.engine import ROOT, Engine, need, problems

WALKER = """\
from godot import Node2D, export, exposed, signal


@exposed
class Stroller(Node2D):
    speed = export(int, default=1)
    arrived = signal(steps=int)

    def _process(self, delta):
        self.position.x += self.speed
"""
SIGN = """\
from godot import Node, export, exposed


@exposed(tool=True)
class Sign(Node):
    number = export(int)

    def words(self):
        return f"old {self.number}"

    def speak(self):
        self.said = "old news"
"""
YARD = """\
[gd_scene format=3]
[ext_resource type="Script" path="res://walker.py" id="1"]
[ext_resource type="Script" path="res://sign.py" id="2"]
[node name="Yard" type="Node2D"]
[node name="Walker" type="Node2D" parent="."]
script = ExtResource("1")
speed = 7
[node name="Sign" type="Node" parent="."]
script = ExtResource("2")
number = 3
"""
FILES = {
    "walker.py": WALKER,
    "sign.py": SIGN,
    "yard.tscn": YARD,
    "broken.tscn": YARD.replace("walker.py", "unparsable.py"),
    "empty.py": "",
    "unparsable.py": WALKER + "def (",
    "unimportable.py": "import nowhere\n" + WALKER,
    "classless.py": "ANSWER = 42\n",
}


DRIVER = "res://tests/editor/plugin.cfg"


def in_editor(engine, *scenarios):
    """Returns the problems that each scenario logged. Starting and closing must log none."""
    arguments = ("--headless", "--editor", "--max-fps", 1000)
    result = engine.run(*arguments, env={"EDITOR_SCENARIOS": " ".join(scenarios)}, timeout=500)
    section = re.compile(r"^@begin ([\w.]+)$(.*?)^@end passed$", re.M | re.S)
    assert (result.code, result.log.count("@end passed")) == (0, len(scenarios)), result.log
    assert problems(section.sub("", result.log)) == [], result.log
    return {name: problems(log) for name, log in section.findall(result.log)}


def copy_of_project(folder):
    """Returns each tracked file's content, by its path in the copy."""
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True)
    names = [name for name in listed.stdout.split("\0") if (ROOT / name).is_file()]
    need(names, "a git checkout")
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, folder / name)
    return {folder / name: (ROOT / name).read_bytes() for name in names}


def changed(files):
    return [path for path, content in files.items() if path.read_bytes() != content]


# Each passes by logging nothing.
QUIET = (
    "create_a_script",
    "inspecting.pick_a_named_resource",
    "writing.complete_members",
    "writing.complete_and_import",
    "writing.hint_at_arguments",
    "writing.go_to_definitions",
    "writing.flag_undefined_names",
    "writing.drag_nodes_in",
    "writing.connect_a_signal",
    "writing.see_the_icon",
)
NOISY = (
    "debugging.stop_and_step",
    "edit_and_reload",
    "meet_broken_scripts",
    "inspecting.keep_a_name_through_a_broken_save",
)


@pytest.fixture(scope="module")
def small(engine, tmp_path_factory):
    borrowed = [*ROOT.glob("tests/editor/*.*"), *ROOT.glob("addons/python_editor/*.[pc][yf]*")]
    files = {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in borrowed}
    for path in ROOT.glob("tests/editor/study/[a-z]*.*"):
        files[path.name] = path.read_text(encoding="utf-8")
    plugins = f'"res://addons/python_editor/plugin.cfg", "{DRIVER}"'
    settings = f"[editor_plugins]\nenabled=PackedStringArray({plugins})\n"
    # The game that the editor starts ends by itself, should the editor die.
    settings += '[editor]\nrun/main_run_args="--headless --max-fps 30 --quit-after 5000"'
    folder = tmp_path_factory.mktemp("small")
    return engine.new_project(folder, FILES | files | {"tests/.gdignore": ""}, settings)


@pytest.fixture(scope="module")
def logged(small):
    """One editor plays them all, since it takes seconds to start."""
    return in_editor(small, *QUIET, *NOISY)


@pytest.mark.parametrize("scenario", QUIET)
def test_in_the_editor(logged, scenario):
    assert logged[scenario] == []


def test_gdscript_uses_global_names_and_an_export_refuses_another_class(logged, small):
    result = small.run("--headless", "--script", "res://reader.gd")
    assert "[3, true, 8]" in result.log and result.log.endswith("\n8\n"), result.log
    assert len(result.problems) == 1 and "export of Stats cannot hold <Gradient" in result.log


def kinds(lines):
    return {line.split(":")[1].strip() for line in lines}


def test_the_debugger_stops_steps_profiles_and_catches_one_exception(logged):
    (error,) = logged["debugging.stop_and_step"]
    assert "TypeError: unsupported operand" in error


def test_saving_reloads_and_scene_values_survive_a_broken_save(logged):
    assert kinds(logged["edit_and_reload"]) == {"SyntaxError"}


def test_broken_scripts_give_only_messages(logged):
    assert kinds(logged["meet_broken_scripts"]) == {"SyntaxError", "ModuleNotFoundError"}


def test_a_global_name_outlives_a_broken_save(logged):
    assert kinds(logged["inspecting.keep_a_name_through_a_broken_save"]) <= {"SyntaxError"}


def test_every_scene_opens_and_saves_with_a_clean_log_and_no_tracked_file_changes(engine, tmp_path):
    tracked = copy_of_project(tmp_path)
    for made in (".godot", "assets/fonts"):
        shutil.copytree(ROOT / made, tmp_path / made, ignore=shutil.ignore_patterns("dev"))
    for manifest in ROOT.glob("pythonscript/*.gdextension*"):
        shutil.copy2(manifest, tmp_path / "pythonscript")
    (tmp_path / "pythonscript/bin").symlink_to(ROOT / "pythonscript/bin")
    settings = tmp_path / "project.godot"
    tracked[settings] = tracked[settings].replace(
        b'plugin.cfg")', f'plugin.cfg", "{DRIVER}")'.encode()
    )
    settings.write_bytes(tracked[settings])

    logged = in_editor(Engine(engine.path, tmp_path), "save_every_scene_and_open_every_script")
    assert logged == {"save_every_scene_and_open_every_script": []}
    assert changed(tracked) == [], "Run `python3 dev.py resave`, and commit what it changes."


def test_a_clone_that_is_not_set_up_says_what_to_run_and_keeps_its_files(engine, tmp_path):
    tracked = copy_of_project(tmp_path)
    # Importing the art and sound would only cost time.
    for folder in ("assets/sprites", "assets/sound"):
        (tmp_path / folder / ".gdignore").touch()
    result = Engine(engine.path, tmp_path).run("--headless", "--import")
    assert "run: python3 dev.py edit" in result.log
    assert changed(tracked) == []
