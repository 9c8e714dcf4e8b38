"""The kinds of export: what the engine is told of each, and what a saved scene gives back."""

from godot import (
    PROPERTY_USAGE_GROUP,
    PROPERTY_USAGE_SUBGROUP,
    TYPE_INT,
    TYPE_STRING,
    GradientTexture2D,
    Node,
    PackedScene,
    PropertyHint,
    ResourceLoader,
    ResourceSaver,
    export,
    export_group,
    export_range,
    exposed,
    load,
)

from tests.pythonscript.samples.crypt import Crypt, Door, Stone, Ward
from tests.support.inside import expect_error, raises

ROWS = load("res://tests/pythonscript/samples/crypt.py").get_script_property_list()


def test_each_kind_gets_its_own_control():
    hints = {row["name"]: (row["hint"], row["hint_string"]) for row in ROWS}
    assert hints["door"] == (PropertyHint.ENUM, "SHUT,AJAR")
    assert hints["stone"] == (PropertyHint.ENUM, "slate,marble")
    assert hints["wards"] == (PropertyHint.FLAGS, "Garlic:1,Running Water:2")
    assert hints["depth"] == (PropertyHint.RANGE, "1,9,1,suffix:m")
    assert hints["damp_share"] == (PropertyHint.RANGE, "0,1,0.05,or_greater")
    assert hints["hoard"] == (PropertyHint.TYPE_STRING, f"{TYPE_STRING}/0:;{TYPE_INT}/0:")
    assert hints["banner"] == (PropertyHint.RESOURCE_TYPE, "Texture2D")


def test_groups_head_their_exports():
    marks = {PROPERTY_USAGE_GROUP: "#", PROPERTY_USAGE_SUBGROUP: "##"}
    shown = " ".join(marks.get(row["usage"], "") + row["name"] for row in ROWS)
    assert shown == "door stone #Defence wards depth ##Damp damp_share # hoard doors banner"


def test_defaults_are_of_the_declared_types(root):
    root.add_child(crypt := Crypt())
    assert (crypt.door, crypt.stone, crypt.wards) == (Door.SHUT, Stone.MARBLE, Ward(0))
    assert (repr(crypt.depth), crypt.damp_share, crypt.banner) == ("1", 0.5, None)


def test_a_saved_scene_gives_each_value_back(root):
    root.add_child(crypt := Crypt())
    chosen = {
        "door": Door.AJAR,
        "stone": Stone.SLATE,
        "wards": Ward.GARLIC | Ward.RUNNING_WATER,
        "hoard": {"gold": 3, "teeth": 2},
        "doors": {Door.AJAR: [1, 2]},
    }
    vars(crypt).update(chosen, banner=GradientTexture2D())
    scene = PackedScene()
    scene.pack(crypt)
    ResourceSaver.save(scene, "user://crypt.tscn")
    read = ResourceLoader.load("user://crypt.tscn", "", ResourceLoader.CACHE_MODE_IGNORE)
    root.add_child(again := read.instantiate())
    assert repr({name: getattr(again, name) for name in chosen}) == repr(chosen)
    assert isinstance(again.banner, GradientTexture2D)


def test_a_member_that_is_gone_is_named_and_the_default_stays(root):
    root.add_child(crypt := Crypt())
    expect_error("an export of Door cannot hold 'LOCKED'")
    crypt.set("door", "LOCKED")
    assert crypt.door is Door.SHUT


def test_a_helper_named_like_a_virtual_is_not_called(root):
    root.add_child(crypt := Crypt())
    crypt.set("metadata/note", 1)
    assert crypt.get_meta("note") == 1


def test_a_bad_declaration_says_what_is_wrong():
    with raises(TypeError, "only a resource, node or other object can be None"):
        export(int | None)
    with raises(TypeError, "no type like"):
        export(int | str)
    with raises(TypeError, "cannot hold 'one'"):
        export(dict[str, int], default={"gold": "one"})
    with raises(ValueError, "low end"):
        export_range(5, 1)
    with raises(TypeError, "class body"):
        export_group("Nowhere")
    with raises(TypeError, "'Timer' cannot be a global class name"):
        exposed(class_name="Timer")(type("Clock", (Node,), {}))
