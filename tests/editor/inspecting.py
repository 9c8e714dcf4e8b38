"""Global class names, in the Inspector and in GDScript. See `test_editor.py`."""

from godot import EditorInterface, ProjectSettings, load

from tests.editor.scenarios import on_disk, open_scene, save, save_outside, settle


def global_classes():
    return {each["class"]: each["base"] for each in ProjectSettings.get_global_class_list()}


async def pick_a_named_resource():
    assert global_classes() == {"Stats": "Resource", "Boss": "Stats"}, global_classes()
    scribe = await open_scene("res://study.tscn")
    EditorInterface.inspect_object(scribe)
    await settle()
    inspector = EditorInterface.get_inspector()
    rows = inspector.find_children("*", "EditorProperty", True, False)
    row = next(each for each in rows if each.get_edited_property() == "stats")
    picker = row.find_children("*", "EditorResourcePicker", True, False)[0]
    assert sorted(picker.get_allowed_types()) == ["Boss", "Stats"]

    picker.find_children("*", "Button", True, False)[-1].pressed.emit()
    menu = picker.find_children("*", "PopupMenu", True, False)[0]
    entries = [menu.get_item_text(index).removeprefix("New ") for index in range(menu.item_count)]
    menu.id_pressed.emit(menu.get_item_id(entries.index("Boss")))
    menu.hide()
    await settle()
    assert (scribe.stats.get_script(), scribe.stats.vigour) == (load("res://boss.py"), 3)
    scribe.stats.vigour = 8
    save()
    assert "vigour = 8" in on_disk("study.tscn").read_text()


async def keep_a_name_through_a_broken_save():
    await save_outside("boss.py", lambda text: text + "def (")
    assert "Boss" in global_classes()
    await save_outside("boss.py", lambda text: text.replace("def (", "").replace("Boss", "Chief"))
    assert global_classes() == {"Stats": "Resource", "Chief": "Stats"}, global_classes()
    await save_outside("boss.py", lambda text: text.replace("Chief", "Boss"))
