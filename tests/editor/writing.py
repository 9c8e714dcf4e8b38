"""Writing Python in the script editor, by key and mouse. See `test_editor.py`."""

from godot import (
    KEY_CTRL,
    KEY_ENTER,
    MOUSE_BUTTON_LEFT,
    CodeEdit,
    EditorInterface,
    Input,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    Vector2,
    load,
)

from tests.editor.scenarios import internal, open_scene, open_text, settle

START = """\
from godot import Input, Node2D, export, exposed, signal

from lore import toll
from stats import Stats


@exposed
class Scribe(Node2D):
    stats = export(Stats)
    rang = signal()

    def _ready(self) -> None:
        self._pages = [1]
        print(Input, toll)
        |


def helper():
    pass
"""


async def showing(typed="", source=START):
    await open_scene("res://study.tscn")
    text = await open_text("res://scribe.py")
    EditorInterface.set_main_screen_editor("Script")
    before, _, after = source.partition("|")
    text.cancel_code_completion()
    text.text = before + typed + after
    text.set_caret_line((before + typed).count("\n"))
    text.set_caret_column(len((before + typed).rpartition("\n")[2]))
    text.grab_focus()
    await settle()
    return text


async def offered(typed, source=START):
    text = await showing(typed, source)
    text.request_code_completion(True)
    return text, {each["display_text"]: each["kind"] for each in text.get_code_completion_options()}


def key(code, pressed):
    event = InputEventKey()
    event.keycode, event.pressed = code, pressed
    Input.parse_input_event(event)
    Input.flush_buffered_events()


async def choose(text, option):
    listed = [each["display_text"] for each in text.get_code_completion_options()]
    text.set_code_completion_selected_index(listed.index(option))
    key(KEY_ENTER, True)
    key(KEY_ENTER, False)
    await settle()


async def complete_members():
    _, kinds = await offered("self.position.")
    assert (kinds["x"], kinds["length"]) == (CodeEdit.KIND_MEMBER, CodeEdit.KIND_FUNCTION), kinds
    assert list(kinds)[:2] == ["x", "y"], kinds
    assert kinds["ZERO"] == CodeEdit.KIND_CONSTANT and not {"count", "index"} & kinds.keys(), kinds
    text, kinds = await offered("self.")
    assert kinds["rang"] == kinds["ready"] == CodeEdit.KIND_SIGNAL, kinds
    assert {"_pages", "stats", "add_child"} <= kinds.keys() and "_draw" not in kinds, kinds
    await choose(text, "rotation")
    assert "        self.rotation\n" in text.text
    for typed, wanted in {
        "self.stats.": "vigour",
        "self._pages.": "append",
        "Input.": "get_vector",
        "self.get_tree().": "create_timer",
        "(self.position * 2).": "angle",
        "Stats().": "resource_name",
        'self.get_node("': '"Desk/Lamp"',
        'Input.is_action_pressed("': '"ui_accept"',
    }.items():
        assert wanted in (await offered(typed))[1], typed


async def complete_and_import():
    text, kinds = await offered("Vecto")
    assert kinds["Vector2"] == CodeEdit.KIND_CLASS, kinds
    await choose(text, "Vector2")
    assert text.get_line(0) == "from godot import Input, Node2D, Vector2, export, exposed, signal"
    assert text.get_line(text.get_caret_line()) == "        Vector2"
    text, _ = await offered("def _unhandled_in", START.replace("    |", "|"))
    await choose(text, "_unhandled_input(self, event: InputEvent) -> None:")
    assert "Input, InputEvent, Node2D" in text.get_line(0)
    _, kinds = await offered("from godot import Timer, Spri", "|")
    assert "Sprite2D" in kinds, kinds


async def hint_at_arguments():
    from godot_runtime.editor.completion import complete  # The CodeEdit does not give its hint.

    source = START.replace("|", "self.move_local_x(1.0, \uffff")
    hint = complete(source, "res://scribe.py", None)["call_hint"]
    assert hint == "move_local_x(delta: float, \uffffscaled: bool=...\uffff) -> None", hint


async def follow(typed, word):
    text = await showing(typed)
    tab, topics = EditorInterface.get_script_editor().get_current_editor(), []
    for connection in tab.go_to_help.get_connections():  # Headless, the help has no fonts.
        tab.go_to_help.disconnect(connection["callable"])
    tab.go_to_help.connect(topics.append)
    line = text.get_caret_line()
    text.symbol_lookup.emit(word, line, text.get_line(line).rindex(word) + 1)
    await settle()
    return topics


async def go_to_definitions():
    assert await follow("self.add_child(self)", "add_child") == ["class_method:Node:add_child"]
    assert await follow("self.position.x", "position") == ["class_property:Node2D:position"]
    assert await follow("Node2D", "Node2D") == ["class_name:Node2D"]
    assert await follow("toll()", "toll") == []
    editor = EditorInterface.get_script_editor()
    assert editor.get_current_script() == load("res://lore.py")
    text = editor.get_current_editor().get_base_editor()
    assert text.get_line(text.get_caret_line()).startswith("def toll(")


async def flag_undefined_names():
    async def said(typed, source=START):
        text = await showing(typed, source)
        text.get_parent().emit_signal("validate_script")
        labels = text.get_parent().find_children("*", "RichTextLabel", True, False)
        return "".join(label.get_parsed_text() for label in labels)

    assert "(15, 15): undefined name 'speeed'" in await said("print(speeed)")
    assert "undefined name 'Timer': import it from godot" in await said("Timer()")
    assert "godot has no 'Nod'" in await said("from godot import Nod", "|")
    assert "undefined name 'Nod'" in await said("Node, Nod", "from godot import *\n|")
    assert await said("print(self)") == ""


async def drag(dragged):
    """Returns the script's lines. A headless window is too small to aim far down in."""
    text = await showing(source="|" + "\n" * 5 + START.replace("|", ""))
    text.force_drag(dragged, None)
    move, release = InputEventMouseMotion(), InputEventMouseButton()
    move.position = release.position = text.global_position + Vector2(text.size.x / 2, 10)
    release.button_index = MOUSE_BUTTON_LEFT
    for event in (move, release):
        text.get_viewport().push_input(event, True)
    await settle()
    return text.text.strip().split("\n")


async def drag_nodes_in():
    scene = await open_scene("res://study.tscn")
    lines = await drag({"type": "nodes", "nodes": [scene.get_node("Desk/Lamp").get_path()]})
    assert lines[0] == 'self.get_node("Desk/Lamp")', lines
    key(KEY_CTRL, True)
    lines = await drag({"type": "nodes", "nodes": [scene.get_node("%EggTimer").get_path()]})
    key(KEY_CTRL, False)
    assert lines[0] == 'self._egg_timer: Timer = self.get_node("%EggTimer")', lines
    assert "from godot import Input, Node2D, Timer, export, exposed, signal" in lines
    assert (await drag({"type": "files", "files": ["res://lore.py"]}))[0] == '"res://lore.py"'


async def connect_a_signal():
    text = await showing("pass")
    arguments = ["body: Area2D", "from: Stats", "names: Array[String]", "count: int"]
    scribe = EditorInterface.get_edited_scene_root()
    internal("EditorNode").emit_signal("script_add_function_request", scribe, "_on_hit", arguments)
    await settle()
    handler = "def _on_hit(self, body: Area2D, from_: Stats, names: Array, count: int) -> None:"
    ending = f"pass\n\n    {handler}\n        pass\n\n\ndef helper():\n    pass\n"
    assert text.text.endswith(ending), repr(text.text[-300:])
    assert "import Area2D, Array, Input" in text.get_line(0), text.text


async def see_the_icon():
    icon = EditorInterface.get_editor_theme().get_icon("PythonScript", "EditorIcons")
    await showing()
    lists = EditorInterface.get_script_editor().find_children("*", "ItemList", True, False)
    assert any(each.item_count and each.get_item_icon(0) == icon for each in lists)
