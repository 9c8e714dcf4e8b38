"""Scripts: exports, signals, inheritance, identity, errors and talking to GDScript."""

import functools
import sys
import threading

from godot import (
    OK,
    PROPERTY_HINT_ENUM,
    PROPERTY_HINT_RANGE,
    Callable,
    Node,
    Node2D,
    ResourceLoader,
    Timer,
    Vector2,
    export,
    load,
    start,
)

from tests.pythonscript.samples.heir import GOSSIP, Successor
from tests.pythonscript.samples.hero import Hero, Mood
from tests.support.inside import expect_error, frames, raises, spawn

SAMPLES = "res://tests/pythonscript/samples"
HERO = f"{SAMPLES}/hero.tscn"


def gossip_in(root):
    root.add_child(node := GOSSIP.new())
    return node


async def test_a_script_in_a_scene_gets_its_values_and_callbacks(root):
    hero = spawn(root, HERO)
    assert (hero.health, hero.speed, hero.age, hero.notes) == (15, 60.0, 99, ["left", 2])
    assert type(hero.notes) is list
    assert hero.calls == ["enter", "ready"]
    await frames(2)
    assert hero.position.x > 0.9


def test_every_way_to_a_node_gives_the_scripts_own_instance(root):
    hero = spawn(root, HERO)
    assert isinstance(hero, Hero) and isinstance(hero, Node2D)
    assert root.get_node("Hero") is hero
    assert hero.get_node("Timer").get_parent().backpack is hero.backpack
    seen = []
    root.child_exiting_tree.connect(seen.append)
    hero.free()
    assert seen[0] is hero


def test_exports_are_described_to_the_engine(root):
    listed = {each["name"]: each for each in spawn(root, HERO).get_property_list()}
    health, mood = listed["health"], listed["mood"]
    assert (health["hint"], health["hint_string"]) == (PROPERTY_HINT_RANGE, "0,20")
    assert (mood["hint"], mood["hint_string"]) == (PROPERTY_HINT_ENUM, "Calm:1,Very Cross:5")
    assert listed["face"]["hint_string"] == "Texture2D"
    assert load(f"{SAMPLES}/hero.py").get_property_default_value("home") == Vector2(1, 2)


def test_instances_do_not_share_a_mutable_default(root):
    first, second = spawn(root, HERO), spawn(root, HERO)
    first.trophies.append(1)
    first.home.x = 9
    first.set("mood", 5)
    assert (len(second.trophies), second.home.x) == (0, 1)
    assert (first.mood, second.mood) == (Mood.VERY_CROSS, Mood.CALM)


def test_a_bad_export_fails_where_it_is_declared():
    with raises(TypeError, "no type like"):
        export(set)
    with raises(TypeError, "cannot hold 'many'"):
        export(int, default="many")
    with raises(TypeError, "'scale'.*already uses"):

        class Clashing(Node2D):
            scale = export(float)


def test_a_script_can_inherit_another(root):
    root.add_child(heir := Successor("Cy"))
    assert heir.calls == ["enter", "ready", "heir"]
    assert (heir.get("rank"), heir.get("health"), heir.call("greet")) == (2, 10, "Cy greets you")
    assert heir.get_script().get_base_script() is load(f"{SAMPLES}/hero.py")


def test_a_module_that_is_attached_and_imported_runs_once(root):
    assert type(spawn(root, HERO)) is sys.modules["tests.pythonscript.samples.hero"].Hero is Hero


def test_any_callable_can_be_connected_and_disconnected(root):
    class Listener:
        def __call__(self, damage):
            heard.append(("object", damage))

    hero, heard = spawn(root, HERO), []
    partial = functools.partial(lambda tag, damage: heard.append((tag, damage)), "partial")
    for handler in (heard.append, partial, Listener()):
        assert hero.hurt.connect(handler) == OK
    hero.hurt.emit(3)
    assert heard == [3, ("partial", 3), ("object", 3)]
    assert hero.hurt.is_connected(heard.append)
    hero.hurt.disconnect(heard.append)
    hero.emit_signal("wounded", 4)
    assert heard[3:] == [("partial", 4), ("object", 4)]


def test_handlers_connect_in_the_scene_or_by_name(root):
    hero = spawn(root, HERO)
    hero.get_node("Timer").timeout.emit()
    hero.connect("done", hero, "on_timeout")
    assert hero.is_connected(signal="done", callable=Callable(hero, "on_timeout"))
    hero.done.emit()
    assert hero.calls[2:] == ["timeout", "timeout"]


def test_a_freed_nodes_method_is_disconnected(root):
    hero = spawn(root, HERO)
    root.add_child(timer := Timer())
    timer.timeout.connect(hero.on_timeout)
    hero.free()
    assert len(timer.timeout.get_connections()) == 0


def test_gdscript_can_make_and_use_a_python_script(root):
    gossip = gossip_in(root)
    root.add_child(hero := gossip.make_hero())
    assert isinstance(hero, Hero)
    assert list(gossip.question(hero)) == ["Ada greets Bo", 8, 3, "Ada", True]
    gossip.listen(hero)
    hero.hurt.emit(12)
    assert gossip.secret == 12


def test_python_reaches_gdscript_as_attributes(root):
    gossip, heard = gossip_in(root), []
    gossip.secret += 1
    gossip.told.connect(heard.append)
    gossip.told.emit("news")
    assert (gossip.add(1, 2), gossip.call("add", "a", "b")) == (3, "ab")
    assert (gossip.secret, gossip.nothing, heard) == (8, None, ["news"])
    assert gossip.twice(lambda number: number * 5) == 25
    assert Callable(gossip, "add").bind(2)(1) == 3
    gossip.told.connect(gossip.listen)
    assert gossip.told.is_connected(Callable(gossip, "listen"))
    with raises(AttributeError, "sceret"):
        gossip.sceret = 1


async def test_a_tween_can_drive_a_scripts_variables(root):
    hero = spawn(root, HERO)
    tween = hero.create_tween()
    tween.tween_property(hero, "home:x", 5.0, 0.05)
    await tween.finished
    assert hero.home == Vector2(5, 2)


async def test_an_uncaught_exception_is_one_error_and_the_game_goes_on(root):
    hero = spawn(root, HERO)
    expect_error("SCRIPT ERROR: ValueError: a loose flagstone")
    hero.call_deferred("stumble")
    await frames(3)
    assert hero.position.x > 1.5


def test_a_script_refuses_a_node_of_the_wrong_class(root):
    root.add_child(node := Node())
    expect_error("extends Node2D, so it cannot go on a Node")
    node.set_script(load(f"{SAMPLES}/hero.py"))
    assert node.get_script() is None


async def test_a_script_can_wait_and_never_resumes_once_freed(root):
    sleeper, doomed = spawn(root, HERO), spawn(root, HERO)
    start(sleeper.nap(0.05))
    doomed.call("nap", 0.05)
    doomed.queue_free()
    assert sleeper.calls[2:] == ["asleep"]
    await frames(6)
    assert (sleeper.calls[2:], doomed.calls[2:]) == (["asleep", "awake"], ["asleep"])


async def test_a_thread_runs_between_frames_and_can_make_objects(root):
    made = []
    worker = threading.Thread(target=lambda: made.extend(Hero() for _ in range(50)))
    worker.start()
    while worker.is_alive():
        await frames()
    for hero in made:
        root.add_child(hero)
    assert root.get_child_count() == 50


def test_a_scripted_scene_loads_on_a_thread(root):
    ResourceLoader.load_threaded_request(HERO, "", True, ResourceLoader.CACHE_MODE_IGNORE_DEEP)
    root.add_child(hero := ResourceLoader.load_threaded_get(HERO).instantiate())
    assert hero.health == 15
