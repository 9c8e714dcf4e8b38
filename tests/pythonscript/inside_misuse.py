"""What ordinary Python can do wrong. Each must raise or be harmless, and never crash the engine."""

import copy
import gc
import pickle

from godot import (
    Array,
    Callable,
    Control,
    GDExtensionManager,
    Input,
    Label,
    Line2D,
    Node,
    Node2D,
    Object,
    PackedByteArray,
    PackedInt32Array,
    Rect2,
    Vector2,
    exposed,
    is_instance_valid,
    load,
    start,
)

from tests.pythonscript.samples.hero import Hero
from tests.pythonscript.samples.rascal import Rascal
from tests.support.inside import expect_error, frames, raises, spawn

SAMPLES = "res://tests/pythonscript/samples"


def attached(root):
    root.add_child(node := Node())
    node.set_script(load(f"{SAMPLES}/rascal.py"))
    return root.get_child(-1)


async def test_a_node_cannot_be_freed_from_inside_its_own_callback(root):
    for moment in ("init", "ready", "process", Node.NOTIFICATION_PROCESS):
        Rascal.plans[moment] = Rascal.free
        expect_error("RuntimeError: the engine is still calling <Rascal.*queue_free")
        node = attached(root) if moment == "init" else Rascal()
        if moment != "init":
            root.add_child(node)
        await frames(2)
        assert is_instance_valid(node)


async def test_nor_can_its_parent(root):
    Rascal.plans["process"] = lambda self: self.get_parent().free()
    expect_error("still calling <Rascal")
    root.add_child(Rascal())
    await frames(2)
    assert root.get_child_count() == 1


def test_nor_can_a_node_that_is_emitting_or_already_dying():
    node = Rascal()
    node.squeaked.connect(node.free)
    expect_error("still calling <Rascal")
    node.squeaked.emit()
    Rascal.plans[Object.NOTIFICATION_PREDELETE] = Rascal.free
    expect_error("still calling <Rascal")
    node.free()
    assert not is_instance_valid(node)
    with raises(TypeError, "engine's own"):
        Input.free()


def test_a_callback_that_raises_leaves_the_node_usable(root):
    for moment in ("init", Node.NOTIFICATION_PARENTED):
        Rascal.plans[moment] = lambda self: 1 / 0
        expect_error("ZeroDivisionError")
    attached(root).reparent(parent := attached(root))
    assert isinstance(parent.get_child(0), Rascal)


async def test_a_script_can_be_dropped_while_it_is_running(root):
    for moment in ("init", "process"):
        Rascal.plans[moment] = lambda self: self.set_script(None)
        attached(root).set_process(True)
        await frames(2)
        assert (type(root.get_child(-1)), root.get_child(-1).get_script()) == (Node, None)


def test_a_script_can_be_replaced_on_a_live_node(root):
    hero = spawn(root, f"{SAMPLES}/hero.tscn")
    hero.set_script(load(f"{SAMPLES}/rascal.py"))
    assert isinstance(root.get_child(0), Rascal) and root.get_child(0) == hero
    root.get_child(0).free()
    with raises(ReferenceError):
        hero.rotate(1)


def test_a_freed_object_keeps_its_hash():
    scores = {Node(): 1, Hero(): 2}
    for node in scores:
        node.free()
    assert [scores[node] for node in scores] == [1, 2]


def test_a_callable_of_a_freed_object_raises():
    node = load(f"{SAMPLES}/gossip.gd").new()
    callables = [node.add, Callable(node, "add"), Callable(node.get_name), node.add.bind(1)]
    node.free()
    for each in callables:
        with raises(ReferenceError):
            each(1, 2)
        with raises(ReferenceError):
            each.callv([1, 2])


async def test_a_coroutine_never_resumes_inside_a_freed_node(root):
    hero = spawn(root, f"{SAMPLES}/hero.tscn")

    async def watch():
        await hero.nap(0.02)

    start(waiting := watch())
    with raises(TypeError, "new coroutine"):
        start(waiting)
    hero.free()
    await frames(4)
    assert hero.calls[-1] == "asleep"


def test_a_wrapper_in_a_garbage_cycle_still_serves_a_finalizer(root):
    class Mourner:
        def __del__(self):
            names.append(self.node.name)

    names = []
    root.add_child(node := Node())
    node.name = "Widow"
    mourner = Mourner()
    mourner.node, mourner.cycle = node, mourner
    del node, mourner
    gc.collect()
    assert names == ["Widow"]


def test_a_class_that_could_be_no_script_is_refused():
    with raises(TypeError, "both a Node2D and a Control"):
        type("Both", (Node2D, Control), {})
    with raises(TypeError, "__slots__"):
        exposed(type("Tight", (Node,), {"__slots__": ()}))
    with raises(TypeError, "only one class"):
        exposed(type("Stowaway", (Node,), {"__module__": Hero.__module__}))()


def test_an_object_cannot_be_copied_or_pickled(root):
    for node in (root, attached(root)):
        for clone in (copy.copy, copy.deepcopy, pickle.dumps):
            with raises(TypeError, "cannot pickle"):
                clone(node)


def test_a_value_that_the_engine_would_mangle_is_refused(root):
    root.add_child(label := Label())
    root.add_child(line := Line2D())
    with raises(TypeError, "wants float for 'anchor_right', not str"):
        label.anchor_right = "far"
    with raises(TypeError, "wants PackedVector2Array"):
        line.points = [Vector2(), "here"]
    with raises(TypeError, "no PackedInt32Array can be made"):
        PackedInt32Array([1, None])
    with raises(ValueError, "null character"):
        label.text = "cut\0short"
    with raises(OverflowError):
        label.z_index = 2**64
    with raises(TypeError, "wants Node for 'node', not NoneType"):
        root.add_child(None)
    with raises(TypeError, "not iterable"):
        list(Rect2())
    with raises(NotImplementedError, "raw pointer"):
        GDExtensionManager.load_extension_from_function("res://nothing", 1)


def test_resizing_an_array_under_its_raw_view_is_harmless():
    numbers = PackedByteArray(b"abc")
    with numbers.raw_access() as view:
        numbers.clear()
        view[2] = ord("d")
    assert bytes(numbers) == b"abd"


def test_endless_recursion_through_the_engine_is_an_error(root):
    def again():
        try:
            Callable(again).call()
        except RecursionError:
            depths.append("bottom")

    depths = []
    again()
    assert depths == ["bottom"]


def test_a_result_that_the_engine_has_no_value_for_raises_where_it_is_used(root):
    root.add_child(gossip := load(f"{SAMPLES}/gossip.gd").new())
    with raises(TypeError, "no value like set"):
        Callable(lambda: {1}).call()
    with raises(TypeError, "no value like set"):
        Array([1]).map(lambda number: {number})[0]
    assert "no value like set" in gossip.describe(lambda: {1})


def test_a_signal_ignores_such_a_result():
    hero, heard = Hero(), []
    hero.done.connect(lambda: heard.append(1) or {1})
    hero.done.emit()
    hero.free()
    assert heard == [1]
