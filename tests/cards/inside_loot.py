"""Tonics, prizes, outcomes, places and the first fight's lesson, in Daydream's real scenes."""

from godot import Engine, load

from rules.modes.daydream import Phase, Run, offers, spoils
from rules.modes.daydream.chart import Place
from rules.modes.daydream.moves import END_TURN
from scripts.modes.daydream.wording import loot_tip
from scripts.services.profile import profile
from tests.cards.playing import (
    at_event,
    click,
    healths,
    open_game,
    out_of_reach,
    settle,
    words,
)
from tests.game import layout
from tests.input import hands
from tests.input.hands import RIGHT, A, centre, focused, press, tap, type_keys, until
from tests.rules.cards.table import NEWEST, dream
from tests.support.inside import frames


def with_tonics(*keys):
    run = dream("blow blow blow")
    run.hero.tonics = tuple(NEWEST.tonics[key] for key in keys)
    return run


def after_a_captain(inspiration=0):
    run = dream()
    row = next(n for n, stops in enumerate(run.chart) if Place.ELITE in kinds_of(stops))
    run.route = [next(n for n, it in enumerate(stops) if it) for stops in run.chart[:row]]
    run.route.append(kinds_of(run.chart[row]).index(Place.ELITE))
    run.hero.inspiration = inspiration
    spoils.win(run, run.battle)
    return run


def kinds_of(stops):
    return [stop and stop.place for stop in stops]


async def test_a_tonic_shows_its_damage_and_a_double_click_drinks_only_one(root):
    run = with_tonics("white_lightning", "sarsaparilla")
    game = await open_game(root, run)
    screen = game.mode.screens.current
    lower = centre(screen.belt.buttons[1])
    hands.point_at(centre(screen.belt.buttons[0]))
    await frames(6)
    assert screen.field.foes[0].get_node("%Forecast").text == "-15"
    assert "White Lightning" in words(game.mode.get_node("%Tips"))
    await click(lower)
    await frames(4)
    await click(lower)
    await settle(game)
    assert [tonic.key for tonic in run.tonics] == ["white_lightning"]
    assert (healths(run), run.battle.breath, run.hero.bar) == ([100], 5, 1)


async def test_a_finger_reads_a_tonic_before_it_drinks(root):
    run = with_tonics("white_lightning")
    game = await open_game(root, run, touch=True)
    bottle = centre(game.mode.screens.current.belt.buttons[0])
    await tap(bottle)
    await frames(6)
    assert run.moves == 0
    assert "15 damage" in words(game.mode.get_node("%Tips"))
    await tap(bottle)
    assert healths(run) == [85]


async def test_keys_and_a_pad_reach_the_belt_and_come_back_to_the_hand(root):
    run = with_tonics("white_lightning", "white_lightning")
    game = await open_game(root, run)
    screen = game.mode.screens.current
    assert not (missed := out_of_reach(game)), missed
    for drink in (lambda: type_keys("Up", "Left", "Enter"), lambda: press(hands.UP, hands.LEFT, A)):
        await drink()
        await settle(game)
        assert focused() in screen.hand.slots
    assert (healths(run), run.tonics) == ([70], ())


async def test_the_strip_marks_the_bars_that_foes_answer(root):
    game = await open_game(root, dream("blow", foes="signpost signpost boll_weevil"))
    marks = {
        cell.bar: cell.get_node("%Answer").get_node("%Words").text
        for cell in game.mode.screens.current.strip.cells
        if cell.get_node("%Mark").visible
    }
    both = str(2 * NEWEST.foes["signpost"].cue_damage)
    assert marks == {4: "", 5: both, 8: "", 9: both, 11: "", 12: ""}


async def test_inspiration_widens_the_prize_and_the_reward_and_the_keepsake_is_listed(root):
    run = after_a_captain(inspiration=99)
    game = await open_game(root, run)
    last = run.keepsakes_offered[3]
    assert not (missed := out_of_reach(game)), missed
    await press(RIGHT, RIGHT, RIGHT, A)
    await settle(game)
    assert (run.keepsakes, run.phase) == ([last], Phase.REWARD)
    assert layout.faults(game) == []
    await click(centre(game.mode.screens.top_bar.get_node("%Carried")))
    await settle(game)
    assert any(last.name in text for text in layout.readable(game.mode.screens.sheet))
    await type_keys("Escape")
    await settle(game)
    fifth = run.cards_offered[4]
    await click(centre(game.mode.screens.current.cards[4]))
    assert run.deck[-1] == fifth


async def test_every_keepsakes_words_fit_its_case(root):
    run, too_long = after_a_captain(), []
    tile = load("res://scenes/modes/daydream/screens/prize_tile.tscn").instantiate()
    hands.start_afresh()
    root.add_child(tile)
    for keepsake in NEWEST.keepsakes.values():
        tile.show_tip(loot_tip(run, keepsake))
        tile.get_node("Lines/Story").text = keepsake.story
        await frames(2)
        text = tile.get_node("%Text")
        too_long += [keepsake.key] * (text.get_content_height() > text.size.y)
    assert too_long == []


async def test_the_pedlar_sells_a_tonic_only_while_there_is_room(root):
    run = Run.begin(NEWEST, "country", 1)
    run.route.append(run.exits[0])
    run.phase, run.wares, run.curios = Phase.PEDLAR, offers.wares(run), offers.curios(run)
    run.hero.coins, run.hero.tonics = 500, (NEWEST.tonics["bitters"],) * 2
    game = await open_game(root, run)
    tray = game.mode.screens.current.get_node("%Curios")
    assert not (missed := out_of_reach(game)), missed
    for name in ("Curio3", "Curio4"):
        await click(centre(tray.get_node(f"{name}/Item")))
        await settle(game)
    assert [curio.sold for curio in run.curios] == [False, False, True, False]
    assert "No room" in layout.readable(tray)


async def test_what_came_of_a_choice_stays_until_it_is_put_away(root):
    run = at_event("bottle_tree", content=NEWEST)
    game = await open_game(root, run)
    await type_keys("Enter", "Enter")
    await frames(200)
    shown = "\n".join(layout.readable(game.mode.screens.current))
    assert NEWEST.happenings["bottle_tree"].choices[0].outcome in shown
    assert run.keepsakes[0].name in shown
    await type_keys("Enter")
    assert game.mode.screens.current.scene_file_path.endswith("map.tscn")
    assert run.moves == 1


async def test_the_first_fight_teaches_a_line_for_each_move_and_only_once(root):
    game, lines = await open_game(root, dream("blow blow blow")), []
    for keys in ("1", "1", "1", "E", None):
        lines.append(words(game.mode.screens.current.lesson))
        if keys:
            await type_keys(keys)
            await settle(game)
    for line, word in zip(
        lines, ("Breath", "bubble", "bar", "End Turn", "Inspiration"), strict=True
    ):
        assert word in line
    game.mode.take_up(dream("blow"))
    assert not game.mode.screens.current.lesson.visible


async def test_the_speed_setting_shortens_a_turns_end_and_nothing_else(root):
    game, took = await open_game(root), []
    for speed in (1.0, 3.0):
        profile().change(card_speed=speed)
        game.mode.take_up(dream("blow", foes="scarecrow crow"))
        await settle(game)
        began = Engine.get_process_frames()
        await type_keys("E")
        await until(lambda: not game.mode.playback.busy)
        took.append(Engine.get_process_frames() - began)
        assert Engine.time_scale == 1
    assert took[1] < took[0] / 2
    game.mode.make(END_TURN)
    assert Engine.time_scale == 3
    game.shell.pause()
    assert Engine.time_scale == 1
    game.show_menu()
    hands.tree().paused = False


async def test_each_act_has_its_place_and_the_hall_comes_back_for_the_menu(root):
    game = await open_game(root)
    for act, name in zip(NEWEST.acts, ("Crossroads", "JukeJoint", "NightTrain"), strict=True):
        run = Run.begin(NEWEST, "country", 1)
        run.begin_act(act)
        game.mode.take_up(run)
        await frames(110)
        assert [place.name for place in game.mode.backdrop.get_children()] == [name]
        assert not game.hall.visible
    game.show_menu()
    assert game.hall.visible
