"""Moving between the menu, a run and its debrief."""

import tempfile
from functools import partial
from pathlib import Path

from godot import Engine, Performance, load

from rules.arena.events import Phase
from scripts.modes.launch import Launch
from scripts.services.profile import profile
from tests.game import layout
from tests.input import hands
from tests.support.inside import frames


def open_game(root, **flags):
    game = load("res://scenes/app/main.tscn").instantiate()
    game.launch = Launch(**flags)
    root.add_child(game)
    return game


def open_game_apart(root, **flags):
    """As a player opens it, but with a folder of its own that goes when the test ends."""
    folder = tempfile.TemporaryDirectory()
    root.tree_exited.connect(folder.cleanup)
    return open_game(root, data_dir=Path(folder.name), **flags)


until = partial(hands.until, limit=5000)


async def test_leaving_a_run_shows_the_menu_and_continue_resumes_it_paused(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="classic", night=2, seed=5, data_dir=Path(folder))
        await until(lambda: game.mode.run.clock > 100)
        left_at = game.mode.run.digest()
        game.shell.quit_chosen.emit()
        await frames(30)
        assert game.menu.is_open and game.mode is None

        game.menu.continue_chosen.emit("classic")
        await frames(5)
        assert root.get_tree().paused and game.mode.run.digest() == left_at
        game.free()


async def test_starting_and_quitting_in_the_cold_open_keeps_the_older_save(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="classic", night=2, seed=5, data_dir=Path(folder))
        await frames(5)
        game.play(Launch(mode="classic", seed=6))
        await frames(5)
        game.show_menu()
        assert profile().saved_run("classic").seed == 5
        game.free()


async def test_quitting_as_he_falls_does_not_undo_the_death(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="classic", night=2, seed=5, data_dir=Path(folder))
        await until(lambda: game.mode.run.clock_runs)
        game.mode.save()
        game.mode.run.clock = game.mode.run.night_length - 2
        await until(lambda: game.mode.run.phase is Phase.BURNED)
        game.show_menu()
        assert profile().saved_run("classic") is None
        assert [run.outcome for run in profile().records("classic").recent] == ["burned"]
        game.free()


async def test_a_chain_of_restarts_leaves_no_node_behind(root):
    game, counts = open_game(root, mode="classic", night=5, seed=5, bot="masher"), []
    for _ in range(3):
        await until(lambda: game.mode.run.clock > 200)
        game.mode.restart_chosen.emit()
        await frames(5)
        assert game.mode.run.ticks < 10
        counts.append(Performance.get_monitor(Performance.OBJECT_NODE_COUNT))
    assert counts[1] == counts[2]
    assert Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT) == 0


def test_a_stall_is_caught_up_by_at_most_a_few_ticks_and_motion_is_interpolated(root):
    assert Engine.max_physics_steps_per_frame <= 4
    assert root.get_tree().physics_interpolation


async def test_the_pause_after_continue_shows_health_and_the_clock(root):
    hands.start_afresh()
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="classic", night=2, seed=5, data_dir=Path(folder))
        await until(lambda: game.mode.run.clock > 130)
        game.play(Launch(mode="classic", resume=True))
        await frames(5)
        assert root.get_tree().paused
        assert {"100 / 100", "0:58"} <= set(layout.readable(game.mode.hud))
        game.free()


async def test_playing_again_after_continue_is_the_same_kind_of_run(root):
    with tempfile.TemporaryDirectory() as folder:
        flags = {"mode": "blood-moon", "data_dir": Path(folder)}
        game = open_game(root, difficulty="hard", fast=True, seed=5, **flags)
        await frames(5)
        game.free()
        game = open_game(root, resume=True, **flags)
        game.mode.restart_chosen.emit()
        await frames(2)
        options = game.mode.session.options
        assert (options.difficulty, options.fast, options.night) == ("hard", True, 1)
        assert game.mode.run.ticks < 3
        game.free()
