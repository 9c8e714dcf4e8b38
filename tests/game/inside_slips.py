"""A press that was meant for one screen chooses nothing on the next."""

from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from godot import Button, Vector2

from scripts.modes.launch import Launch
from scripts.services.profile import profile
from tests.input import hands
from tests.input.hands import centre, click, look, tree, until
from tests.input.inside_journeys import leave, start_game
from tests.support.inside import frames

GAPS = (6, 12, 18, 27, 30)  # Ticks from one press to the next: 100 to 500 ms.
HOLD = 3


@asynccontextmanager
async def game_with_a_save(root, **flags):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder), **flags)
        game.play(Launch(mode="classic", night=2, seed=77))
        await until(lambda: game.mode.run.clock_runs)
        game.show_menu()
        await look(game)
        try:
            yield game
        finally:
            await leave(game)


async def twice(press, gap):
    await press()
    await frames(gap - HOLD - 1)
    await press()
    await frames(2)


async def double_click(control, gap):
    point = centre(control)
    await twice(lambda: click(point, HOLD), gap)


async def test_a_double_click_on_start_leaves_the_question_unanswered(root):
    async with game_with_a_save(root) as game:
        prompt, start = game.menu.get_node("%ReplacePrompt"), game.menu.entries["classic"].start
        point = centre(start)
        for gap in GAPS:
            await double_click(start, gap)
            assert prompt.visible and game.mode is None, gap
            for entry in game.menu.entries.values():
                under = prompt.get_node("%NewRun").get_global_rect()
                assert not under.intersects(entry.start.get_global_rect())
            prompt.closed.emit()
            await look(game)
            # The same, were New run to lie under the pointer.
            home = prompt.position
            prompt.position += Vector2(*point) - Vector2(*centre(prompt.get_node("%NewRun")))
            await double_click(start, gap)
            assert prompt.visible and game.mode is None, gap
            prompt.position = home
            prompt.closed.emit()
            await look(game)
        assert profile().saved_run("classic").seed == 77


async def test_a_double_tap_or_enter_twice_on_blood_moon_starts_no_run(root):
    async with game_with_a_save(root, touch=True) as game:
        start = game.menu.entries["blood-moon"].start
        point = centre(start)

        async def tap():
            hands.finger(0, point, True)
            await frames(HOLD)
            hands.finger(0, point, False)
            await frames()

        async def enter():
            hands.key("Enter", True)
            await frames(HOLD)
            hands.key("Enter", False)
            await frames()

        for press, gap in ((tap, 6), (tap, 30), (enter, 6), (enter, 30)):
            start.grab_focus()
            await twice(press, gap)
            assert game.mode is not None and game.mode.session is None, (press, gap)
            game.show_menu()
            await look(game)


async def test_a_double_click_on_resume_presses_nothing_beneath(root):
    game = await start_game(root)
    profile().open(None)
    game.play(Launch(mode="daydream", character="wanderer", seed=1))
    await look(game)
    resume, reward, beneath = game.shell.find_child("Resume"), Button(), []
    reward.pressed.connect(lambda: beneath.append("taken"))
    game.mode.screens.current.add_child(reward)
    reward.set_anchors_and_offsets_preset(Button.PRESET_FULL_RECT)
    for gap in GAPS:
        game.shell.pause()
        await look(game)
        await double_click(resume, gap)
        assert not tree().paused and beneath == [], gap
        await look(game)
    await click(centre(resume))
    assert beneath == ["taken"], "a click that is meant for it does reach it"
    await leave(game)


async def test_mashing_through_a_death_does_not_skip_the_debrief(root):
    mashes = (
        (10, lambda down: hands.key("Space", down)),
        (10, lambda down: hands.button(hands.A, down)),
        (25, lambda down: hands.button(hands.B, down)),
        (10, lambda down: hands.mouse(centre(debrief.get_node("%Restart")), down)),
    )
    game = await start_game(root)
    profile().open(None)
    for period, mash in mashes:
        game.play(Launch(mode="classic", night=2, seed=5))
        mode, debrief = game.mode, game.mode.debrief
        await until(lambda run=mode.run: run.clock_runs)
        mode.run.clock, shown_for = mode.run.night_length - 20, 0
        while shown_for < 150:
            mash(True)
            await frames(HOLD)
            mash(False)
            await frames(period - HOLD)
            assert game.mode is mode
            shown_for += period * debrief.is_open
        await frames(36)
        mash(True)
        mash(False)
        await frames(2)
        assert game.mode is not mode, "after a breath, the same press is heard"
    await leave(game)


async def test_quick_but_deliberate_presses_are_all_heard(root):
    async with game_with_a_save(root) as game:
        await hands.type_keys("Enter")
        await frames(18)
        await hands.type_keys("Right", "Right", "Enter")  # Back, 370 ms after the first.
        assert not game.menu.get_node("%ReplacePrompt").visible
        await frames(18)
        await click(centre(game.menu.entries["classic"].resume))
        assert tree().paused
        await frames(18)
        await hands.type_keys("Enter", "Shift")
        assert not tree().paused and game.mode.run.count.is_bat, "a dash straight after Resume"
