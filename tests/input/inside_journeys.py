"""The whole game, from the menu to the debrief, by fingers alone and by the pad alone."""

from pathlib import Path
from tempfile import TemporaryDirectory

from godot import load

from rules.arena.events import Phase
from rules.modes import restore_run
from scripts.modes.launch import Launch
from scripts.services.profile import profile
from scripts.services.storage.store import save_kind
from tests.input import hands
from tests.input.hands import centre, finger, focused, look, press, system_says, tap, tree, until
from tests.support.inside import frames

STICK, STRIKE, DASH, PAUSE = (142, 570), (1150, 580), (1030, 624), (1224, 140)
SUMMON = (1080, 462)


async def start_game(root, **flags):
    hands.start_afresh()
    game = load("res://scenes/app/main.tscn").instantiate()
    game.launch = Launch(seed=1, fast=True, **flags)
    root.add_child(game)
    await frames(30)
    return game


async def leave(game):
    game.free()  # It saves as it goes, so it must go before its folder does.
    await frames()


def nearest(run):
    count = run.count
    gaps = [(enemy.x - count.x, enemy.y - count.y) for enemy in run.enemies]
    return min(gaps, key=lambda gap: gap[0] ** 2 + gap[1] ** 2, default=(0, 1))


async def strike_until_one_falls(run, strike):
    for _ in range(60):
        await strike()
        await frames(20)
        if run.tally.kills:
            return
    raise AssertionError("no hunter fell")


async def test_fingers_play_from_the_menu_to_the_debrief(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, touch=True, data_dir=Path(folder))
        await tap(centre(game.menu.entries["classic"].start))
        mode, run = game.mode, game.mode.run
        await frames(30)
        await tap(PAUSE)
        assert tree().paused and mode.cold_open
        await look(game)
        await tap(centre(game.shell.find_child("Resume")))
        finger(0, STICK, True)
        await until(lambda: mode.cold_open is None, 130)
        await until(lambda: run.in_control)

        hands.drag(0, (142 + 39, 570))  # The thumb that skipped has not lifted.
        await frames(10)
        assert (run.count.x, run.count.y, run.strike_charge) == (690, 410, 1)
        finger(1, STRIKE, True)
        finger(2, DASH, True)
        await frames(2)
        assert run.count.is_bat and run.strike_charge < 1
        for index in range(3):
            finger(index, STICK, False)
        await strike_until_one_falls(run, lambda: tap(STRIKE))

        system_says("APPLICATION_PAUSED")
        assert tree().paused
        assert profile().read(save_kind("classic", restore_run)).state.digest() == run.digest()
        system_says("APPLICATION_RESUMED")
        system_says("WM_GO_BACK_REQUEST")

        await until(lambda: mode.debrief.is_open, 2000)
        assert profile().saved_run("classic") is None
        assert profile().records("classic").recent[0].seed == 1
        await frames(60)
        await tap(centre(mode.debrief.find_child("ToMenu")))
        assert game.menu.is_open
        await leave(game)


async def test_the_pad_plays_from_the_menu_to_the_debrief(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder))
        await press(hands.A)
        mode, run = game.mode, game.mode.run
        hands.button(hands.A, True)
        await until(lambda: mode.cold_open is None, 130)
        await until(lambda: run.in_control)
        await frames(2)
        assert not run.count.is_bat  # A is still down from the skip.
        hands.button(hands.A, False)

        hands.stick(-1, 0)
        await frames(10)
        hands.stick(0, 0)
        assert run.count.x == 590
        await press(hands.A)
        assert run.count.is_bat

        async def aim_and_strike():
            x, y = nearest(run)
            hands.stick(x / max(abs(x), abs(y), 1), y / max(abs(x), abs(y), 1), right=True)
            hands.axis(hands.RT, 1)
            hands.axis(hands.RT, 0)

        await strike_until_one_falls(run, aim_and_strike)

        await press(hands.START)
        await look(game)
        await press(hands.UP, hands.A)
        digest = run.digest()
        await frames(30)
        assert game.menu.is_open and not tree().paused
        await press(hands.DOWN)
        assert focused() is game.menu.entries["classic"].resume
        await press(hands.A)
        mode = game.mode
        assert tree().paused and mode.run.digest() == digest
        await look(game)
        await press(hands.A)
        assert not tree().paused and not mode.run.count.is_bat

        await until(lambda: mode.debrief.is_open, 2000)
        await frames(60)
        await press(hands.A)
        assert game.mode is not mode and game.mode.cold_open
        await leave(game)


async def test_a_finger_and_the_pad_can_each_summon_bats(root):
    for summon in (lambda: tap(SUMMON), lambda: press(hands.B)):
        with TemporaryDirectory() as folder:
            flags = {"mode": "blood-moon", "difficulty": "normal", "data_dir": Path(folder)}
            game = await start_game(root, touch=True, **flags)
            run = game.mode.run
            await until(lambda run=run: run.in_control)
            run.enter(Phase.HUNT)
            run.count.wrath = 50.0
            await look(game)
            await summon()
            assert run.count.wrath < 50 and not tree().paused
            await leave(game)


async def test_the_focus_never_slips_from_the_settings_to_the_menu_under_them(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder))
        game.menu.get_node("%Settings").grab_focus()
        await hands.type_keys("Enter")
        for place in ["Down"] * 9 + ["Left", "Left", "Right", "Right"] + ["Tab"] * 12 + ["Up"] * 9:
            await hands.type_keys(place)
            assert game.shell.is_ancestor_of(focused()), place
        await look(game)
        await hands.type_keys("Escape")
        assert focused() is game.menu.get_node("%Settings")
        await leave(game)


async def test_start_asks_before_it_replaces_a_saved_run(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder))
        game.play(Launch(mode="classic", night=2))
        await frames(5)
        digest, prompt = game.mode.run.digest(), game.menu.get_node("%ReplacePrompt")
        start = game.menu.entries["classic"].start
        game.show_menu()
        for back_out in (lambda: press(hands.B), lambda: hands.type_keys("Escape")):
            await look(game)
            await press(hands.A)
            assert prompt.visible and game.mode is None
            await look(game)
            await back_out()
            assert not prompt.visible and focused() is start

        await look(game)
        await hands.type_keys("Enter")
        await look(game)
        hands.key("Enter", True)
        hands.key("Enter", False)
        assert game.mode.run.digest() == digest  # Twice Enter loses nothing.

        game.show_menu()
        await look(game)
        await tap(centre(start))
        await look(game)
        await tap(centre(prompt.get_node("%NewRun")))
        assert game.mode.run.night == 1 and not game.menu.is_open
        game.show_menu()
        await look(game)
        await tap(centre(game.menu.entries["daydream"].start))
        assert game.mode is not None and not prompt.visible  # That mode has no run to lose.
        await leave(game)


async def test_a_second_finger_presses_resume_and_menu_while_a_thumb_rests_on_the_stick(root):
    game = await start_game(root, mode="classic", night=2, touch=True)
    mode = game.mode
    await until(lambda: mode.run.in_control)

    async def tap_beside_a_restless_thumb(point):
        finger(1, point, True)
        await frames(2)
        hands.drag(0, (STICK[0] + 3, STICK[1]))
        await frames(2)
        finger(1, point, False)
        await frames(3)

    finger(0, STICK, True)
    await tap_beside_a_restless_thumb(PAUSE)
    assert tree().paused
    await look(game)
    await tap_beside_a_restless_thumb(centre(game.shell.find_child("Resume")))
    assert not tree().paused
    x = mode.run.count.x
    hands.drag(0, (STICK[0] + 39, STICK[1]))
    await frames(5)
    assert mode.run.count.x > x, "the thumb has the stick again without lifting"

    mode.run.clock = mode.run.night_length - 1
    await until(lambda: mode.debrief.is_open)
    await frames(60)
    await tap_beside_a_restless_thumb(centre(mode.debrief.find_child("ToMenu")))
    assert game.menu.is_open
    finger(0, STICK, False)
    await leave(game)
