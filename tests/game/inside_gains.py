"""Locks and ascensions before a run, and the deeds on its debrief, through the real scenes."""

from rules.arena.events import Phase
from rules.modes.daydream import Action, Move
from rules.progress import Progress, deeds, opener
from rules.runs.registry import mode_of
from scripts.modes.launch import Launch
from scripts.services.input.hints import hints
from scripts.services.profile import profile
from tests.game import layout
from tests.game.inside_main import open_game_apart, until
from tests.input import hands
from tests.input.hands import centre
from tests.rules import arrange
from tests.support.inside import frames

MOON, DREAM = mode_of("blood-moon"), mode_of("daydream")
COUNTESS = opener(MOON.key, "countess")


def fresh_game(root, **flags):
    hands.start_afresh()
    return open_game_apart(root, seed=1, **flags)


async def press(game, control, way=hands.click):
    await hands.look(game)
    await way(centre(control))
    await frames(3)


async def open_picker(game, difficulty="Normal"):
    game.show_menu()
    game.menu.mode_chosen.emit(MOON.key)
    await press(game, game.mode.difficulty_picker.get_node(f"%{difficulty}"))
    await hands.look(game)
    return game.mode.vampire_picker


def reading(node):
    return "\n".join(layout.readable(node))


async def sleep_through(game, night):
    """He is put to bed on that night, between two of the scene's own steps."""
    run = game.mode.run
    run.night, run.nights_survived = night, night - 1
    arrange.light_coffin(run)
    run.count.x, run.count.y = run.room.coffin.centre
    await until(lambda: run.phase is Phase.SLEEP)


async def die(game):
    run = game.mode.run
    run.transfer = None
    run.enter(Phase.HUNT)
    run.count.hp = 0
    await until(lambda: game.mode.debrief.is_open)


async def win_the_dream(game):
    run = game.mode.run
    run.begin_act(run.content.acts[-1])
    run.route = [next(lane for lane, stop in enumerate(row) if stop) for row in run.chart]
    run.begin_fight(run.boss[:1])
    run.battle.foes[0].health, run.battle.foes[0].block = 1, 0
    run.battle.hand = [run.content.cards["blow"]]
    game.mode.playback.instant = True
    game.mode.screens.show_run(run)
    game.mode.make(Move(Action.PLAY, 0, 0))
    await until(lambda: not game.mode.playback.busy)
    return game.mode.screens.current


async def test_a_new_player_sees_a_lock_earns_its_deed_and_has_it_in_the_next_run(root):
    game = fresh_game(root)
    picker = await open_picker(game)
    assert COUNTESS.text in reading(picker.vampires["countess"]) and not picker.chooser.visible
    assert f"0 / {COUNTESS.goal}" in reading(picker.vampires["countess"])
    for control in (picker.vampires["countess"], picker.rooms["chapel"], picker.get_node("%Begin")):
        await press(game, control)
    first = game.mode.run
    assert (first.vampire.key, first.room.key) == ("count", "hall")
    assert set(first.locked) == set(MOON.locks())

    await sleep_through(game, COUNTESS.goal)
    await frames(20)
    assert COUNTESS.name in reading(game.mode.toast)
    await die(game)
    await frames(90)
    assert {"The Countess", COUNTESS.name} <= set(layout.readable(game.mode.debrief.gains))
    assert len(layout.readable(game.mode.debrief.next_deeds)) > 2 and not game.mode.toast.visible
    await press(game, game.mode.debrief.get_node("%Restart"))
    assert set(first.locked) - set(game.mode.run.locked) == {"countess"}

    picker = await open_picker(game, "Hard")
    await press(game, picker.vampires["countess"])
    await press(game, picker.get_node("%Begin"))
    assert game.mode.run.vampire.key == "countess"
    await frames(5)
    game.show_menu()
    game.menu.mode_chosen.emit(MOON.key)
    for _ in range(2):  # Both pickers offer the last choice.
        await hands.look(game)
        await hands.type_keys("Enter")
    assert (game.mode.run.vampire.key, game.mode.run.difficulty.key) == ("countess", "hard")

    game.play(Launch.again(MOON.key, MOON.options_of(first)))
    assert (game.mode.run.seed, game.mode.run.locked) == (first.seed, first.locked)
    game.free()


async def test_the_deeds_take_turns_with_the_tally_and_never_hold_up_playing_again(root):
    game = fresh_game(root)
    profile().change(cold_open_once=True, cold_open_seen=True)
    game.play(Launch("classic", seed=1))
    await sleep_through(game, 1)
    await die(game)
    debrief, run = game.mode.debrief, game.mode.run
    await frames(70)
    assert deeds()["first_night"].name in reading(debrief) and "Torches" not in reading(debrief)
    await press(game, debrief.get_node("%Turn"))
    assert deeds()["first_night"].name not in reading(debrief) and "Torches" in reading(debrief)
    await hands.press(hands.RB)
    assert debrief.gains.visible
    await hands.type_keys("R")
    assert game.mode.run is not run

    await sleep_through(game, 1)  # The same again earns nothing, and the tally comes first.
    await die(game)
    debrief = game.mode.debrief
    await frames(40)
    assert "Torches" in reading(debrief) and not debrief.get_node("%Turn").visible
    assert debrief.next_deeds.visible
    game.free()


async def test_a_win_in_an_edition_with_no_ladder_is_played_again_and_not_ascended(root):
    game = fresh_game(root, mode=DREAM.key, character="wanderer", edition=1)
    won = game.mode.run
    debrief = await win_the_dream(game)
    assert profile().progress().top_ascension(DREAM.key, "wanderer") == 1
    words = debrief.get_node("%Again").text
    await press(game, debrief.get_node("%Again"))
    run = game.mode.session.run
    assert run is not won and (run.edition, run.ascension, words) == (1, 0, "Dream again")
    game.free()


async def test_a_won_dream_opens_an_ascension_for_that_character_alone(root):
    game = fresh_game(root, mode=DREAM.key)
    select = game.mode.screens.current
    assert not select.get_node("%Choosers").visible
    await press(game, select.panels[0])
    assert set(game.mode.run.locked) == set(DREAM.locks())
    debrief = await win_the_dream(game)
    await frames(60)
    rung = DREAM.ladder()[0]
    assert rung.text in reading(debrief.gains) and debrief.get_node("%Again").text == "Ascend"

    game.play(Launch(DREAM.key, seed=1, from_menu=True))
    select = game.mode.screens.current
    await press(game, select.choosers["wanderer"].higher)
    await press(game, select.choosers["country"].higher)
    assert [chooser.ascension for chooser in select.choosers.values()] == [1, 0]
    assert rung.name in reading(select) and "Win as Country" in reading(select)
    await press(game, select.panels[0])
    assert game.mode.run.ascension == 1

    debrief = await win_the_dream(game)
    await press(game, debrief.get_node("%Again"))  # Before its cards have all come in.
    assert game.mode.run.ascension == 2
    await hands.look(game)
    await hands.press(hands.START, hands.DOWN)
    await hands.look(game)
    await hands.press(hands.A)
    await hands.look(game)
    assert all(each.text in reading(game.shell) for each in DREAM.ladder()[:2])
    assert DREAM.ladder()[2].text not in reading(game.shell)
    await hands.press(hands.B)
    assert rung.text not in reading(game.shell) and root.get_tree().paused
    game.free()


async def test_each_vampire_has_a_ladder_of_its_own_by_finger_and_by_pad(root):
    game = fresh_game(root)
    profile().grant(Progress(earned={COUNTESS.key: "2026-01-01"}, won={MOON.key: {"count": 1}}))
    picker = await open_picker(game)
    chooser = picker.chooser
    for _ in range(3):
        await press(game, chooser.higher, hands.tap)
    assert chooser.ascension == 2 and MOON.ladder()[1].name in reading(chooser)
    await press(game, chooser.plate, hands.tap)
    assert MOON.ladder()[0].text in reading(chooser.sheet)
    await press(game, chooser.sheet.get_node("%Close"), hands.tap)
    await press(game, picker.vampires["countess"], hands.tap)
    assert chooser.ascension == 0 and chooser.higher.disabled
    await press(game, picker.vampires["count"], hands.tap)
    assert chooser.ascension == 2

    picker.get_node("%Begin").grab_focus()
    await hands.press(hands.LEFT, hands.LEFT, hands.A)
    await hands.look(game)
    await hands.press(hands.LEFT, hands.B)  # Neither reaches the picker under the rules.
    assert not chooser.sheet.visible and chooser.plate.has_focus() and picker.vampires
    await hands.look(game)
    await hands.press(hands.LEFT, hands.A, hands.RIGHT, hands.RIGHT, hands.RIGHT, hands.A)
    assert game.mode.run.ascension == 1 and hints().device != "touch"
    game.free()


async def test_one_switch_opens_everything_and_turning_it_off_loses_nothing(root):
    game = fresh_game(root)
    profile().grant(Progress(earned={COUNTESS.key: "2026-01-01"}))
    for opened, top in ((["count", "countess", "elder", "stray"], 10), (["count", "countess"], 0)):
        game.show_menu()
        game.shell.open_settings(4)
        await press(game, game.shell.find_child("OpenEverything", True, False))
        game.shell.resume()
        picker = await open_picker(game)
        assert [key for key, tile in picker.vampires.items() if not tile.plate.disabled] == opened
        for _ in range(11):
            picker.chooser.higher.pressed.emit()
        await press(game, picker.get_node("%Begin"))
        assert (game.mode.run.ascension, bool(game.mode.run.locked)) == (top, not top)
        await frames(5)
    game.free()


async def test_who_plays_with_everything_open(root):
    game = fresh_game(root)
    shut = tuple(sorted(MOON.locks()))
    for launch, locked in (
        (Launch(MOON.key, character="countess"), shut),
        (Launch(MOON.key, bot="skilled", data_dir=game.launch.data_dir), shut),
        (Launch(MOON.key, bot="skilled"), ()),
        (Launch(MOON.key, stage="gifts"), ()),
        (Launch(MOON.key, daily=True), ()),
        (Launch(MOON.key, edition=1), ()),
    ):
        game.play(launch)
        assert game.mode.run.locked == locked, launch
        assert game.mode.run.vampire.key == (launch.character or "count")
    game.free()


async def test_an_ascension_from_a_flag_outlasts_the_choice_of_a_character(root):
    game = fresh_game(root, mode=DREAM.key, ascension=7)
    await press(game, game.mode.screens.current.panels[1])
    assert (game.mode.run.character.key, game.mode.run.ascension) == ("country", 7)
    game.free()
