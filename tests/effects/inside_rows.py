"""What is shown follows the rows, with no code that knows them. Here they are changed in memory."""

import tempfile
from dataclasses import replace
from pathlib import Path

from godot import Vector2

from rules.arena.behaviours.ward import Ward
from rules.arena.entities import Action, Crosshair
from rules.arena.room import Box
from rules.core import ContentError
from rules.modes import new_run
from scripts.services import art
from scripts.services.profile import profile
from tests.effects.night import Night
from tests.game.inside_main import open_game, until
from tests.support.inside import frames, raises, spawn


def with_breed(night, like, **changes):
    breeds = night.run.content.breeds
    night.run.content = replace(
        night.run.content, breeds={**breeds, like: replace(breeds[like], **changes)}
    )


def test_a_room_takes_its_coffin_and_its_beams_from_its_row(root):
    room = spawn(root, "res://scenes/arena/rooms/hall.tscn")
    row = new_run("classic", 1).room
    room.lay_out(replace(row, coffin=Box(1000, 300, 1100, 420), windows=(400.0, 900.0)))
    assert room.coffin.position == Vector2(1050, 360)
    assert [beam.position.x for beam in room.get_node("Scenery/Moonbeams").get_children()] == [
        400,
        900,
    ]


def test_a_room_may_have_no_windows(root):
    room = spawn(root, "res://scenes/arena/rooms/hall.tscn")
    room.lay_out(replace(new_run("classic", 1).room, windows=()))
    assert not room.get_node("Scenery/Moonbeams").visible


async def test_a_run_brings_its_own_room_and_the_menu_gets_the_hall_back(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="blood-moon", seed=1, data_dir=Path(folder))
        await frames(2)
        assert game.mode.room.visible and not game.hall.visible
        game.show_menu()
        assert game.hall.visible and game.hall.get_node("Scenery").modulate.g == 1
        game.free()


def test_the_vampire_wears_the_figure_of_his_row(root):
    run = new_run("classic", 1)
    run.vampire = replace(run.vampire, figure="wanderer")
    body = Night(root, run).count.man.get_node("Facing/Body")
    assert body.sprite_frames.resource_path.endswith("/wanderer.tres")
    assert abs(body.scale.x - 1 / 2.2) < 1e-6


def test_a_hunter_is_as_large_as_his_row_says_and_wears_its_mark(root):
    night = Night.empty(root)
    with_breed(night, "pilgrim", figure="veteran_pilgrim", scale=3.2, mark="halo")
    _, view = night.add("pilgrim", 900, 400)
    assert view.feet == Vector2(900, 470)  # Twice the 35 of the drawing.
    assert view.mark.global_position.y == 400 + 2 * view.figure.top


def test_a_thrower_shows_a_lane_for_each_shot_of_his_row(root):
    night = Night.empty(root)
    volley = night.run.content.breeds["huntress_captain"].volley
    with_breed(night, "huntress_captain", volley=replace(volley, angles=(-0.5, 0.25)))
    _, view = night.add("huntress_captain", 900, 400, crosshair=Crosshair(640, 410, 0))
    lanes = view.get_node("Crosshair/Lanes")
    assert lanes.is_visible_in_tree()
    assert [lane.rotation for lane in lanes.get_children()] == [-0.5, 0.25]


def test_any_hunter_with_a_ward_shows_it_at_its_size(root):
    night = Night.empty(root)
    ward = night.run.content.breeds["priest"].behaviour(Ward)
    with_breed(night, "pilgrim", behaviours=(replace(ward, radius=125),))
    _, view = night.add("pilgrim", 900, 400, action=Action.WARNING)
    assert view.ward.scale.x == 0.5 and not view.bar.visible


def test_missing_art_is_named_with_the_file_to_add():
    for kind, message in (
        (art.FIGURE, "no drawing for 'no_such': add assets/raw/cast/no_such.svg, and run"),
        (
            art.CROWD,
            "no drawing for 'no_such': add assets/raw/blood_moon/crowd/no_such.svg, and run",
        ),
        (art.RELIC, "no drawing for 'no_such': add assets/raw/relics/no_such.svg, and run"),
        (art.ROOM, "no scene for 'no_such': add scenes/arena/rooms/no_such.tscn$"),
    ):
        with raises(ContentError, message):
            kind.find("no_such")


async def test_a_missing_icon_is_shown_on_the_menu_and_costs_no_save(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="blood-moon", seed=1, data_dir=Path(folder))
        await until(lambda: game.mode.run.gifts)
        digest = game.mode.run.digest()
        game.show_menu()
        drawn, art.RELIC = art.RELIC, art.Art(source=art.RELIC.source)
        try:
            game.menu.continue_chosen.emit("blood-moon")
            await frames(3)
        finally:
            art.RELIC = drawn
        problem = game.menu.find_child("Problem*", True, False).get_node("%Problem")
        assert game.mode is None and game.hall.visible and problem.is_visible_in_tree()
        assert "add assets/raw/relics/" in problem.text
        assert profile().resume("blood-moon").digest() == digest
        game.free()
