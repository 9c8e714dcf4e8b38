"""What a GDScript programmer, or a Python one, would write without looking it up."""

import math
import pickle
from collections.abc import MutableMapping, MutableSequence, Sequence

from godot import (
    INF,
    NAN,
    PI,
    TAU,
    TYPE_INT,
    Array,
    Dictionary,
    Node,
    NodePath,
    PackedInt32Array,
    StringName,
    Timer,
    Vector2,
)

from tests.pythonscript.samples.chest import Chest
from tests.pythonscript.samples.hero import Hero
from tests.support.inside import expect_error, frames, raises, spawn

HERO = "res://tests/pythonscript/samples/hero.tscn"


def test_the_mathematical_constants():
    assert (math.pi, math.tau, math.inf) == (PI, TAU, INF) and math.isnan(NAN)


async def test_a_method_binds_and_defers_as_a_callable_does(root):
    hero, child = spawn(root, HERO), Node()
    assert hero.greet.bind("Bo").call() == "nobody greets Bo"
    hero.hurt.connect(hero.on_timeout.unbind(1))
    hero.hurt.emit(3)
    hero.done.connect(hero.set_name.bind("Renamed"))
    hero.done.emit()
    hero.done.disconnect(hero.set_name.bind("Renamed"))
    assert (hero.calls[-1], hero.name, hero.done.has_connections()) == ("timeout", "Renamed", False)
    hero.add_child.call_deferred(child)
    assert child.get_parent() is None
    await frames(2)
    assert child.get_parent() is hero


def test_the_methods_of_other_objects_are_left_alone():
    class Plain:
        def tagged(self): ...
        def bare(self): ...

    Plain.tagged.bind = "its own"
    assert Plain().tagged.bind == "its own"
    assert not hasattr(Plain().bare, "bind")


def test_a_path_from_the_engine_is_text_with_a_paths_methods(root):
    hero = spawn(root, HERO)
    path = root.get_path_to(hero.get_node("Timer"))
    assert (path, path.get_name_count(), path.get_name(1)) == ("Hero/Timer", 2, "Timer")
    assert isinstance(path, NodePath) and path.split("/") == ["Hero", "Timer"]
    assert Dictionary({"Hero/Timer": 1})[path] == 1
    assert pickle.loads(pickle.dumps(path)) == "Hero/Timer"
    root.name = root.get_path_to(hero)
    assert root.name == "Hero"


def test_a_script_can_make_up_properties(root):
    root.add_child(chest := Chest())
    chest.set("slots/2", 7)
    assert (chest.get("slots/2"), chest.slots, chest.get("slots/9")) == (7, [0, 0, 7], None)
    listed = {each["name"]: each["type"] for each in chest.get_property_list()}
    assert listed["slots/0"] == listed["slots/2"] == TYPE_INT
    root.add_child(twin := chest.duplicate())
    assert twin.slots == [0, 0, 7]


def test_a_badly_described_property_is_named(root):
    root.add_child(chest := Chest())
    chest.extra = [{"name": "lid"}]
    expect_error("TypeError: a property is a dict with a 'name' and a 'type', not {'name': 'lid'}")
    chest.get_property_list()


def test_an_array_does_what_a_list_does():
    steps = (
        lambda items: items.extend(range(5)),
        lambda items: items.extend(items),
        lambda items: items.pop(),
        lambda items: items.pop(1),
        lambda items: items.pop(-2),
        lambda items: items.remove(3),
        lambda items: items.index(0, 1),
        lambda items: items.__setitem__(slice(1, 3), "abc"),
        lambda items: items.__delitem__(slice(None, None, 3)),
        lambda items: list(reversed(items)),
        lambda items: items.reverse(),
    )
    array, model = Array(), []
    for step in steps:
        assert (step(array), list(array)) == (step(model), model)
    with raises(IndexError):
        Array().pop()
    with raises(ValueError):
        array.remove("absent")
    assert isinstance(array, MutableSequence) and isinstance(PackedInt32Array(), Sequence)


def test_a_dictionary_does_what_a_dict_does():
    steps = (
        lambda items: items.update({"a": 1}, b=2),
        lambda items: items.update([("c", 3), ("a", 4)]),
        lambda items: items.update(Dictionary(d=5)),
        lambda items: items.setdefault("a", 9),
        lambda items: items.setdefault("e"),
        lambda items: items.pop("b"),
        lambda items: items.pop("b", None),
        lambda items: items.popitem(),
        lambda items: dict(items | {"a": 0}),
        lambda items: list(reversed(items)),
    )
    dictionary, model = Dictionary(), {}
    for step in steps:
        assert (step(dictionary), dictionary.items()) == (step(model), list(model.items()))
    for missing in (Dictionary().popitem, lambda: dictionary.pop("b")):
        with raises(KeyError):
            missing()
    assert isinstance(dictionary, MutableMapping)
    match Dictionary(at=Array([1, 2])):
        case {"at": [x, y]}:
            model = (x, y)
    assert model == (1, 2)


def test_a_read_only_container_refuses_every_change():
    array, dictionary = Array([1]), Dictionary(a=1)
    array.make_read_only()
    dictionary.make_read_only()
    for change in (array.pop, lambda: array.extend([2]), dictionary.popitem):
        with raises(TypeError, "read-only"):
            change()


def test_nonsense_makes_no_path_and_no_array():
    for cls, value in ((NodePath, None), (NodePath, 5), (StringName, None), (Array, Vector2())):
        with raises(TypeError, f"no {cls.__name__} can be made from"):
            cls(value)


def test_a_misfit_handler_is_reported_with_its_signal(root):
    hero = spawn(root, HERO)
    hero.hurt.connect(hero.on_timeout)
    expect_error(r"on_timeout\(\) takes 1 .* 2 were given: it handles the signal 'wounded' of Hero")
    hero.hurt.emit(1)
    expect_error(r"on_timeout\(\) takes 1 .*: it handles the signal 'timeout' of Timer$")
    hero.get_node("Timer").emit_signal("timeout", 1)
    root.add_child(timer := Timer())
    timer.timeout.connect(hero.nap.bind(1, 2))
    expect_error(r"nap\(\) takes 2 .*: it handles the signal 'timeout' of Timer$")
    timer.timeout.emit()


def test_the_engine_names_the_signal_of_a_misfit_that_no_object_owns():
    hero = Hero()
    hero.done.connect(lambda extra: None)
    expect_error("missing 1 required positional argument: 'extra'")
    expect_error(r"signal 'done' .* Method expected 1 argument\(s\), but called with 0")
    hero.done.emit()
    hero.free()
