"""Daydream's real scenes under a mouse, a finger, the keys and a pad."""

from pathlib import Path
from tempfile import TemporaryDirectory

from godot import Color

from rules.cards import report, restore, snapshot
from rules.modes.daydream import Phase, Run, rewards
from scripts.services.profile import profile
from scripts.services.storage.store import save_kind
from tests.cards.playing import (
    FIELD,
    card,
    click,
    drag,
    foe,
    healths,
    open_game,
    out_of_reach,
    settle,
    words,
)
from tests.input import hands
from tests.input.hands import RB, RIGHT, A, B, centre, focused, press, tap, type_keys
from tests.rules.cards.table import CONTENT, NEWEST, fight, play, play_until
from tests.support.inside import frames


async def test_a_mouse_drags_or_clicks_a_card_to_its_target(root):
    run = fight("blow blow cup_hands blow", foes="pilgrim pilgrim")
    game = await open_game(root, run)
    await drag(card(game, 0), FIELD)  # At nobody.
    await type_keys("Escape")
    await drag(card(game, 2), card(game, 0))  # Back into the hand.
    assert run.moves == 0
    await drag(card(game, 0), foe(game, 1))
    await frames(2)
    await click(card(game, 0))  # While the last card is still playing out.
    await click(foe(game, 0))
    await settle(game)
    await drag(card(game, 0), FIELD)
    assert (healths(run), run.battle.block, run.hero.bar) == ([94, 94], 5, 4)


async def test_a_finger_reads_a_card_with_one_tap_and_plays_it_with_the_next(root):
    run = fight("cup_hands cup_hands wail", foes="pilgrim pilgrim")
    game = await open_game(root, run, touch=True)
    await tap(card(game, 0))
    await frames(4)
    tips = game.mode.get_node("%Tips")
    assert run.moves == 0
    assert tips.visible and "stops 1 damage" in words(tips)
    await tap(card(game, 0))
    await settle(game)
    assert run.moves == 1
    hands.finger(0, card(game, 1), True)
    hands.drag(0, foe(game, 1))
    hands.finger(0, foe(game, 1), False)
    assert healths(run) == [100, 91]


async def test_keys_choose_a_card_and_a_target_and_escape_backs_out_before_it_pauses(root):
    run = fight("cup_hands blow", foes="pilgrim pilgrim")
    game = await open_game(root, run)
    await type_keys("Right", "Enter", "Escape")
    assert (run.moves, hands.tree().paused) == (0, False)
    await type_keys("Enter", "Right", "Enter")
    await settle(game)
    assert healths(run) == [100, 94]
    await type_keys("1")
    assert run.battle.block == 5
    await type_keys("E", "E")
    await settle(game)
    assert run.battle.turn == 2
    assert [each.modulate.a for each in game.mode.screens.current.field.foes] == [1, 1]
    await type_keys("Escape")
    assert hands.tree().paused


async def test_on_a_free_bar_every_cost_is_gold_and_marked_and_the_strip_shows_why(root):
    run = fight("blow wail grace_note freight_train", bar=3)
    run.battle.breath = 1
    game = await open_game(root, run)
    screen = game.mode.screens.current

    def prices():
        return {
            (
                face.get_node("%Cost").get_theme_color("font_color") == Color("ffd76b"),
                face.get_node("%Free").visible,
            )
            for face in screen.hand.faces
        }

    assert prices() == {(False, False)}
    await type_keys("2")
    assert run.moves == 0, "Wail costs more than is left"
    await type_keys("1")
    await settle(game)
    assert prices() == {(True, True)}
    cells = screen.strip.cells
    assert [cell.bar for cell in cells if cell.get_node("%Star").visible] == [4, 8, 11, 12]
    assert [cell.bar for cell in cells if cell.get_node("%Pointer").visible] == [4]
    assert [cells[n].get_parent().get_child_count() for n in (0, 4, 8)] == [4, 4, 4]
    assert max(centre(cell)[0] for cell in cells) < 100
    await type_keys("3")
    assert healths(run) == [72]


async def test_countrys_cards_follow_her_stomp_and_she_has_no_strip(root):
    run = fight("moonshine toe_tap", "country")
    run.hero.health, run.hero.max_health = 91, 100
    game = await open_game(root, run)
    screen = game.mode.screens.current
    assert not screen.strip.visible
    assert words(screen.hand.faces[1]) == "Deal 4 damage (Stomp)."
    await type_keys("1")
    await settle(game)
    assert words(screen.hand.faces[0]) == "Deal 5 damage (Stomp)."


async def test_looking_at_piles_the_map_and_cards_changes_nothing(root):
    run = fight("blow riffle")
    game, before = await open_game(root, run), snapshot(run)
    screens = game.mode.screens
    for button in ("%Draw", "%Discard"):
        await click(centre(screens.current.get_node(button)))
        await settle(game)
        assert len(screens.sheet.buttons) == {"%Draw": 10, "%Discard": 0}[button]
        await type_keys("E", "1", "Escape")
        assert screens.sheet is None
        await settle(game)
    await click(centre(screens.top_bar.get_node("%Map")))
    await settle(game)
    assert screens.sheet.open_stops == []
    await type_keys("Escape")
    await settle(game)
    await click(card(game, 1))
    assert snapshot(run) == before


async def test_a_cards_question_cannot_be_backed_out_of(root):
    run = fight("riffle")
    game = await open_game(root, run)
    await press(A)
    await settle(game)
    await press(B, RB, RIGHT, A)
    await settle(game)
    assert (run.battle.turn, len(run.battle.hand), len(run.battle.discard)) == (1, 1, 1)
    assert focused() is game.mode.screens.current.hand.slots[0]


async def test_a_press_under_way_picks_no_level_up_and_pausing_loses_none(root):
    run = fight("blow", health=1)
    rewards.add_fame(run, 45)
    play(run, "blow")
    game = await open_game(root, run)
    await press(A)
    assert run.phase is Phase.LEVEL_UP
    await press(A, A)
    hands.button(A, True)
    await settle(game)
    hands.button(A, False)
    await settle(game)
    await press(B)
    await type_keys("Escape")
    assert hands.tree().paused
    await settle(game)
    await type_keys("Escape")
    await settle(game)
    assert (run.phase, run.level_ups_owed) == (Phase.LEVEL_UP, 2)
    await press(A)
    assert run.level_ups_owed == 1


async def test_a_finger_upgrades_at_a_rest_and_may_change_its_mind(root):
    run = play_until(Run.begin(CONTENT, "country", 2), Phase.REST)
    game = await open_game(root, run, touch=True)
    screens, upgraded = game.mode.screens, sum(each.upgraded for each in run.deck)
    for last in ("%Close", "%Confirm"):
        assert run.phase is Phase.REST
        await tap(centre(screens.current.get_node("%Upgrade")))
        await settle(game)
        await tap(centre(screens.sheet.buttons[1]))
        await tap(centre(screens.sheet.get_node(last)))
        await settle(game)
    assert (run.phase, sum(each.upgraded for each in run.deck)) == (Phase.MAP, upgraded + 1)


async def test_a_pad_alone_goes_from_character_select_to_the_debrief_saving_every_move(root):
    with TemporaryDirectory() as folder:
        game = await open_game(root, data_dir=Path(folder))
        await press(RIGHT, A)
        run, phases = game.mode.run, set()
        game.mode.playback.instant = True
        assert run.character.key == "country"
        run.hero.health = run.hero.max_health = 130  # Enough for blind play to reach a rest.
        for _ in range(900):
            await settle(game)
            if run.over:
                break
            if run.moves and run.moves % 10 == 0:
                saved = profile().read(save_kind("daydream", lambda data: restore(NEWEST, data)))
                assert report(saved.state) == report(run)
            phases.add(run.phase)
            await press(*[hands.DOWN, hands.DOWN, RIGHT] * (run.phase is Phase.PEDLAR), A)
        needed = (Phase.MAP, Phase.BATTLE, Phase.REWARD, Phase.LEVEL_UP, Phase.REST)
        assert phases >= {*needed, Phase.PRIZE, Phase.EVENT, Phase.PEDLAR}, (run.phase, phases)
        assert profile().saved_run("daydream") is None
        assert profile().records("daydream").recent[0].score == run.tallies.fights_won
        await press(RIGHT, RIGHT, A)  # Past the button that turns from the deeds to the tally.
        assert game.menu.is_open
        game.free()


async def test_the_arrows_reach_everything_that_has_a_tip_or_can_be_pressed(root):
    game = await open_game(root, fight("blow blow wail", foes="pilgrim farmer warden"))
    later = (Phase.REWARD, Phase.LEVEL_UP, Phase.EVENT, Phase.PEDLAR, Phase.REST, Phase.MAP)
    for phase in (None, *later):
        if phase:
            game.mode.take_up(play_until(Run.begin(CONTENT, "wanderer", 1), phase))
            await settle(game)
        assert out_of_reach(game) == [], phase
