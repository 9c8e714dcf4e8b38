"""Scripts as scenes, resources and GDScript use them, and as Python's own habits shape them."""

from godot import (
    OK,
    PROPERTY_USAGE_EDITOR,
    TYPE_INT,
    Array,
    Curve,
    InputEventMouseButton,
    PackedScene,
    ResourceLoader,
    ResourceSaver,
    SubViewport,
    Vector2,
    load,
)

from tests.pythonscript.samples.heir import GOSSIP
from tests.pythonscript.samples.relic import LAST_RITES, Relic
from tests.pythonscript.samples.shrine import Shrine
from tests.support.inside import raises, spawn

HERO = "res://tests/pythonscript/samples/hero.tscn"


def assert_furnished(shrine):
    bell = shrine.get_node("Bell")
    assert type(shrine) is Shrine
    assert (shrine.bell, shrine.bells, shrine.get_node(shrine.way)) == (bell, [bell], bell)
    assert (shrine.paint.interpolation_mode, shrine.tolls, shrine.secret) == (1, [3, 4], "garlic")


def test_a_class_can_load_its_own_scene_which_sets_nodes_and_resources(root):
    root.add_child(shrine := Shrine.SCENE.instantiate())
    assert_furnished(shrine)
    listed = {each["name"]: each for each in shrine.get_property_list()}
    assert not listed["secret"]["usage"] & PROPERTY_USAGE_EDITOR


def test_exports_survive_saving_the_scene_and_duplicating_the_node(root):
    root.add_child(shrine := Shrine.SCENE.instantiate())
    scene = PackedScene()
    assert scene.pack(shrine) == ResourceSaver.save(scene, "user://shrine.tscn") == OK
    assert_furnished(spawn(root, "user://shrine.tscn"))
    root.add_child(twin := shrine.duplicate())
    assert_furnished(twin)
    assert twin.tolls is not shrine.tolls


def test_the_engine_reads_an_exported_node_that_was_freed_as_null(root):
    root.add_child(shrine := Shrine.SCENE.instantiate())
    shrine.bell.free()
    assert (shrine.get("bell"), list(shrine.get("bells"))) == (None, [None])


def test_a_control_gets_gui_input(root):
    root.add_child(viewport := SubViewport())
    viewport.add_child(shrine := Shrine.SCENE.instantiate())
    click = InputEventMouseButton()
    click.position, click.pressed, click.button_index = Vector2(5, 6), True, 1
    viewport.push_input(click)
    assert shrine.pressed_at == Vector2(5, 6)


def test_a_scripted_resource_is_saved_loaded_and_duplicated():
    relic = Relic(weight=9)
    relic.glow = Curve()
    relic.runes.append("ash")
    relic.glow.max_value = 4
    assert ResourceSaver.save(relic, "user://relic.tres") == OK
    loaded = ResourceLoader.load("user://relic.tres", cache_mode=ResourceLoader.CACHE_MODE_IGNORE)
    for twin in (loaded, relic.duplicate()):
        assert type(twin) is Relic and twin is not relic
        assert (twin.weight, twin.glow.max_value, twin.runes) == (9, 4, ["ash"])


def test_a_dataclass_with_mixins_shows_the_engine_all_its_members():
    relic = Relic()
    relic.set("slot", 2)
    assert (relic.slot, relic.get("curse"), relic.call("bless")) == (2, "none", "blessed")
    assert relic == Relic(weight=3) != Relic(weight=4)


def test_a_script_with_a_finalizer_still_hears_of_its_end():
    Relic(weight=77)
    assert LAST_RITES[-2:] == ["del", 77]


def test_static_methods_are_called_on_the_script_itself(root):
    root.add_child(gossip := GOSSIP.new())
    assert list(gossip.ask_the_class()) == [8, "Shrine of bats"]
    assert load("res://tests/pythonscript/samples/heir.py").double(2) == 4


async def test_gdscript_and_python_wait_for_each_other(root):
    root.add_child(gossip := GOSSIP.new())
    waiting = gossip.wait_for(hero := spawn(root, HERO))
    hero.call_deferred("emit_signal", "wounded", 6)
    assert (await waiting.completed, gossip.secret) == ("over", 6)


def test_typed_arrays_cross_both_ways(root):
    root.add_child(gossip := GOSSIP.new())
    assert gossip.total(Array([1, 2], TYPE_INT, "", None)) == 3
    assert root.get_children().is_typed() and list(root.get_children()) == [gossip]
    with raises(TypeError, "do not fit"):
        gossip.total([1, 2])
