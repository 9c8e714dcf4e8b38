"""What a developer does in the editor. These run inside it: see `test_editor.py`."""

import os
import time
from pathlib import Path

from godot import (
    Button,
    EditorInterface,
    Engine,
    Node,
    ProjectSettings,
    ResourceLoader,
    ScriptCreateDialog,
    load,
)


async def settle(frames=5):
    for _ in range(frames):
        await Engine.get_main_loop().process_frame


async def scanned():
    await settle()
    while EditorInterface.get_resource_filesystem().is_scanning():
        await settle()
    await settle(20)


async def until(condition, what):
    deadline = time.monotonic() + int(os.environ.get("PATIENCE", 90))
    while not condition():
        assert time.monotonic() < deadline, f"Gave up on {what() if callable(what) else what}"
        time.sleep(0.02)  # A game that was started needs the processor more than the editor does.
        await settle(1)


def internal(class_name):
    """The first of the editor's own nodes of a class that it does not expose."""
    return Engine.get_main_loop().root.find_children("*", class_name, True, False)[0]


def on_disk(path):
    return Path(ProjectSettings.globalize_path(f"res://{path}"))


def exports_of(node):
    listed = [each["name"] for each in node.get_property_list()]
    return [name for name in listed if name in ("speed", "colour", "shown")]


async def open_scene(path):
    EditorInterface.open_scene_from_path(path)
    await settle(2)
    root = EditorInterface.get_edited_scene_root()
    assert root is not None and root.scene_file_path == path, path
    return root


async def open_text(path):
    EditorInterface.edit_script(load(path))
    await settle()
    return EditorInterface.get_script_editor().get_current_editor().get_base_editor()


def save():
    """Ctrl+S, which also saves the open scripts. Headless, there is no thumbnail to take."""
    EditorInterface.save_scene_as(EditorInterface.get_edited_scene_root().scene_file_path, False)


async def save_in_the_editor(path, change):
    text = await open_text(path)
    text.text = change(text.text)
    text.text_changed.emit()
    save()
    await settle()


async def save_outside(path, change):
    """As another editor would. Godot notices when its window gets the focus back."""
    file = on_disk(path)
    file.write_text(change(file.read_text()))
    later = file.stat().st_mtime + 10 * (1 + len(SAVES))  # Godot's clock counts whole seconds.
    SAVES.append(path)
    os.utime(file, (later, later))
    Engine.get_main_loop().root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
    await scanned()


SAVES = []


async def save_every_scene_and_open_every_script():
    from tools.dev.resave import save_all  # The small project has no tools.

    assert await save_all() == []
    for file in sorted(on_disk("scripts").rglob("*.py")):
        assert load(ProjectSettings.localize_path(file.as_posix())).source_code, file
    await open_text("res://scripts/app/main.py")


async def edit_and_reload():
    root = await open_scene("res://yard.tscn")
    walker, sign = root.get_node("Walker"), root.get_node("Sign")
    assert (exports_of(walker), walker.get("speed"), walker.position.x) == (["speed"], 7, 0)
    assert "arrived" in [each["name"] for each in walker.get_script().get_script_signal_list()]
    assert sign.words() == "old 3"

    await save_in_the_editor(
        "res://walker.py",
        lambda text: text.replace("    speed", "    colour = export(str)\n    speed"),
    )
    assert (exports_of(walker), walker.get("speed")) == (["colour", "speed"], 7)
    assert "\t" not in on_disk("walker.py").read_text()
    colours = (await open_text("res://walker.py")).syntax_highlighter.get_line_syntax_highlighting(
        0
    )
    assert colours[0]["color"] == colours[11]["color"] != colours[5]["color"]  # from godot import

    await save_in_the_editor("res://walker.py", lambda text: text + "def (")
    save()
    assert "speed = 7" in on_disk("yard.tscn").read_text()
    await save_in_the_editor("res://walker.py", lambda text: text.replace("def (", ""))
    assert (exports_of(walker), walker.get("speed")) == (["colour", "speed"], 7)

    (await open_text("res://walker.py")).indent_use_spaces = False  # As without our plugin.
    before = on_disk("walker.py").read_text()
    save()
    assert on_disk("walker.py").read_text() == before

    sign.renamed.connect(sign.speak)
    await save_outside("sign.py", lambda text: text.replace("old", "new"))
    assert sign.words() == "new 3"
    sign.renamed.emit()
    assert sign.said == "new news" and sign.renamed.is_connected(sign.speak)
    await save_outside("walker.py", lambda text: text.replace("colour", "shown"))
    assert (exports_of(walker), walker.get("speed")) == (["shown", "speed"], 7)


async def meet_broken_scripts():
    root = await open_scene("res://broken.tscn")
    for name in ("empty", "unparsable", "unimportable", "classless"):
        await open_text(f"res://{name}.py")
        root.add_child(node := Node())
        node.set_script(load(f"res://{name}.py"))
        EditorInterface.inspect_object(node)
        await settle()
    save()
    assert "speed = 7" in on_disk("broken.tscn").read_text()


async def create_a_script():
    dialog, made = ScriptCreateDialog(), []
    EditorInterface.get_base_control().add_child(dialog)
    dialog.script_created.connect(made.append)
    dialog.config("Sprite2D", "res://night_owl", False)
    dialog.popup_centered()
    menus = dialog.find_children("", "OptionButton", True, False)
    languages = next(menu for menu in menus if menu.item_count and "GDScript" in menu.text)
    python = [languages.get_item_text(index) for index in range(languages.item_count)].index(
        "Python"
    )
    languages.select(python)
    languages.item_selected.emit(python)
    await settle()
    create: Button = dialog.get_ok_button()
    create.pressed.emit()
    await settle()
    dialog.queue_free()
    source = on_disk("night_owl.py").read_text()
    assert "class NightOwl(Sprite2D):\n    def _ready(self) -> None:" in source, source
    assert made[0].get_instance_base_type() == "Sprite2D"
    assert ResourceLoader.exists("res://night_owl.py")
