"""Blood Moon through its real scenes."""

import tempfile
from pathlib import Path

from godot import KEY_E, KEY_ENTER, Vector2

from rules.arena.events import Phase
from rules.modes.blood_moon import waves
from rules.modes.blood_moon.text import describe
from scripts.modes.blood_moon.crowd_batch import Poses
from scripts.services.art import CROWD
from scripts.services.profile import profile
from tests.game.inside_main import open_game, until
from tests.input import hands
from tests.support.inside import frames, press_key


async def to_the_hunt(game):
    run = game.mode.run
    run.gifts_due = 0
    while not run.clock_runs:  # He takes the first omen, and any gift that it brings.
        if offers := run.gifts or run.portents:
            run.count.x, run.count.y, offers[0].armed = offers[0].x, offers[0].y, True
        await frames(1)
    run.count.x, run.count.y = run.room.floor.centre
    run.count.dash_mercy_left = 10**6
    return run


async def test_the_menu_asks_for_a_difficulty_and_the_daily_has_its_own_seed(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, data_dir=Path(folder))
        game.menu.mode_chosen.emit("blood-moon")
        await frames(30)
        assert game.mode.session is None
        game.mode.difficulty_picker.get_node("%Daily/Plate").grab_focus()
        await press_key(KEY_ENTER, wait=2)
        assert game.mode.run.seed > 20_000_000 and game.mode.session.summary().variant == "daily"
        game.free()


async def test_gifts_show_their_effects_and_survive_a_pause_and_a_resume(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="blood-moon", seed=1, data_dir=Path(folder))
        await until(lambda: game.mode.run.gifts)
        texts = [describe(gift.relic, run=game.mode.run) for gift in game.mode.run.gifts]
        game.shell.pause()
        game.shell.quit_chosen.emit()
        await frames(2)
        game.menu.continue_chosen.emit("blood-moon")
        await frames(2)
        views = game.mode.dusk.cards
        assert [view.get_node("%Effect").text for view in views] == texts
        game.free()


async def test_the_summon_key_brings_bats_and_the_crowd_is_one_batch(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="blood-moon", seed=1, night=10, data_dir=Path(folder))
        run = await to_the_hunt(game)
        await until(lambda: len(run.crowd) > 300)
        run.count.wrath = 30
        await press_key(KEY_E, wait=2)
        assert len(game.mode.get_node("Field").flocks.views) == 1
        await until(lambda: run.clock % 6 == 1)
        crowd = game.mode.crowd
        assert crowd.living.multimesh.visible_instance_count == len(run.crowd)
        assert crowd.get_child_count() == 2
        for batch in (crowd.living, crowd.dead):  # A cell with no box would not be drawn.
            boxes = list(batch.material.get_shader_parameter("boxes"))
            for breed in filter(lambda breed: breed.in_crowd, run.content.breeds.values()):
                frames_of = CROWD.load(breed.figure)
                first = 4 * round(Poses.of(frames_of, 1).walk)
                assert boxes[first : first + 48] == list(frames_of.get_meta("boxes"))
        game.free()


async def win(game):
    run = await to_the_hunt(game)
    run.blood = run.quota
    await until(lambda: run.enemies)
    waves.enlist(run, "villager", 700, 400)
    run.tally.kills = dict.fromkeys(run.content.breeds, 7)  # Every row of the debrief.
    run.enemies[0].hp, run.unburied = 0, True
    await until(lambda: run.phase is Phase.WON)
    return run


async def test_a_victory_is_recorded_once_and_he_can_hunt_on_even_after_quitting(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="blood-moon", seed=1, night=10, data_dir=Path(folder))
        await win(game)
        game.show_menu()  # On the winning tick.
        game.menu.continue_chosen.emit("blood-moon")
        await until(lambda: game.mode.run.phase_ticks > 150)
        assert game.mode.crowd.dead.shown > 0
        game.mode.run.phase_ticks = game.mode.run.tuning.victory
        await until(lambda: game.mode.debrief.is_open)
        game.show_menu()
        game.menu.continue_chosen.emit("blood-moon")
        await frames(40)
        assert game.mode.debrief.is_open
        await press_key(KEY_ENTER, wait=2)
        await until(lambda: game.mode.run.gifts)
        assert game.mode.run.night == 11 and not game.mode.debrief.is_open
        assert profile().records("blood-moon").totals["wins"] == 1
        assert profile().saved_run("blood-moon").variant == "normal_endless"
        game.free()


async def test_the_victory_screen_has_a_save_and_cannot_be_mashed_past(root):
    with tempfile.TemporaryDirectory() as folder:
        game = open_game(root, mode="blood-moon", seed=1, night=10, data_dir=Path(folder))
        run = await win(game)
        run.phase_ticks = run.tuning.victory - 60
        for _ in range(24):  # Six times a second, from before the screen until long after.
            await hands.type_keys("Space")
            await frames(8)
        assert game.mode.debrief.is_open and run.phase is Phase.WON
        profile().open(Path(folder))  # As after a crash: only what is on disk.
        assert profile().resume("blood-moon").phase is Phase.WON
        game.free()


async def test_a_double_click_on_blood_moon_starts_no_run(root):
    folder = tempfile.TemporaryDirectory()
    for gap in (6, 15, 27):  # 100 to 450 ms.
        hands.start_afresh()
        game = open_game(root, data_dir=Path(folder.name, str(gap)))
        await frames(90)
        point = hands.centre(game.menu.entries["blood-moon"].start)
        await hands.click(point, hold=2)
        daily = game.mode.difficulty_picker.get_node("%Daily")
        # Wherever the two screens have their buttons, the worst case is one under the other.
        game.mode.difficulty_picker.offset = Vector2(*point) - Vector2(*hands.centre(daily))
        await frames(gap - 3)
        await hands.click(point, hold=2)
        assert game.mode.session is None
        await frames(40)
        await hands.click(point)
        assert game.mode.run.daily
        game.free()
    folder.cleanup()
