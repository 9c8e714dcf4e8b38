"""Who keeps whom alive, and what happens to the freed."""

import gc
import sys

from godot import Array, Node, Performance, RefCounted, is_instance_valid, load, weakref

from tests.pythonscript.samples.hero import Hero
from tests.pythonscript.samples.token import DYING_WORDS, Token
from tests.support.inside import frames, raises, spawn


def test_touching_a_freed_object_raises():
    for node in (Node.new(), Hero()):
        assert is_instance_valid(node)
        node.free()
        assert not is_instance_valid(node)
        with raises(ReferenceError, "has been freed"):
            node.get_name()
        with raises(ReferenceError, "has been freed"):
            node.name = "late"
        with raises(ReferenceError, "has been freed"):
            Array([node])


async def test_spawning_and_freeing_100000_scripted_nodes_leaves_nothing(root):
    script = load("res://tests/pythonscript/samples/hero.py")

    async def churn(count):
        for made in range(1, count + 1):
            root.add_child(hero := script.new())
            hero.home = hero.position
            hero.done.connect(hero.on_timeout)
            hero.free()
            if made % 1000 == 0:
                await frames()

    def in_use():
        gc.collect()
        counted = (Performance.OBJECT_COUNT, Performance.MEMORY_STATIC)
        return [*map(Performance.get_monitor, counted), sys.getallocatedblocks()]

    await churn(1000)
    objects, engine_bytes, python_blocks = in_use()
    await churn(100_000)
    after = in_use()
    assert after[0] == objects
    assert after[1] - engine_bytes < 50_000, after[1] - engine_bytes
    assert after[2] - python_blocks < 1000, after[2] - python_blocks


def test_a_refcounted_dies_with_its_last_python_reference():
    plain, scripted = RefCounted(), Token()
    scripted.word = "farewell"
    watches = [weakref(plain), weakref(scripted)]
    del plain, scripted
    assert [watch.get_ref() for watch in watches] == [None, None]
    assert DYING_WORDS[-1] == "farewell"


async def test_a_refcounted_held_only_by_an_array_keeps_its_attributes():
    token = Token()
    token.word = "kept"
    holder, watch = Array([token]), weakref(token)
    del token
    gc.collect()
    await frames(2)
    assert holder[0].word == "kept"
    holder.clear()
    await frames(2)
    assert watch.get_ref() is None


async def test_a_refcounted_held_only_by_a_deferred_call_arrives(root):
    hero, token, heard = spawn(root, "res://tests/pythonscript/samples/hero.tscn"), Token(), []
    token.word = "late"
    hero.hurt.connect(lambda token: token.say(heard))
    hero.call_deferred("emit_signal", "wounded", token)
    del token
    gc.collect()
    await frames(2)
    assert heard == ["late"]


async def test_a_script_given_to_an_existing_refcounted_lives_and_dies_with_it():
    plain = RefCounted()
    plain.set_script(load("res://tests/pythonscript/samples/token.py"))
    plain.word = "adopted"
    assert Array([plain])[0].word == "adopted"
    del plain
    await frames(2)
    assert DYING_WORDS[-1] == "adopted"
