"""No slip of the hand chooses anything in Daydream, and no screen is a trap."""

from dataclasses import replace

from rules.cards import snapshot
from rules.core import ContentError
from rules.modes.daydream import Phase, rewards
from scripts.modes.daydream import art
from scripts.services.input.hints import hints
from tests.cards.playing import (
    FIELD,
    at_event,
    at_level_up,
    at_pedlar,
    card,
    click,
    drag,
    foe,
    healths,
    open_game,
    prompt,
    settle,
    words,
)
from tests.game import layout
from tests.input import hands
from tests.input.hands import centre, focused, press, tap, type_keys, until
from tests.rules.cards.table import CONTENT, cards, fight, play
from tests.support.inside import frames, raises

GAPS = (6, 15, 27)  # Ticks between the two clicks: 100, 250 and 450 ms.


async def double_click(point, gap):
    await click(point)
    await frames(gap - 2)
    await click(point)


def held_up(game):
    changes = game.mode.get_node("%DeckChanges")
    columns = changes.get_node("%Row").get_children() if changes.visible else []
    return [(each.get_node("%Caption").text, each.get_node("%Card").card.key) for each in columns]


async def outcome_lines(game):
    """What an event's outcome says, once its lines have come in."""
    await frames(200)
    return "\n".join(layout.readable(game.mode.screens.current))


def choice(game, index):
    return centre(game.mode.screens.current.get_node("%Choices").get_child(index))


async def test_upgraded_cards_are_put_away_before_the_next_boons_are_offered(root):
    run = at_level_up("hardy", "woodshed", "big_tipper")
    game = await open_game(root, run)
    first = game.mode.screens.current
    middle = centre(first.tiles[1])
    await click(middle)
    upgraded = sorted(("Upgraded", each.key) for each in run.deck if each.upgraded)
    assert len(upgraded) == 2 and sorted(held_up(game)) == upgraded
    await frames(60)
    assert game.mode.screens.current is first
    await double_click(middle, 10)  # On the cards, which only puts them away.
    assert (held_up(game), len(run.boons)) == ([], 1)
    await settle(game)
    await click(middle)
    assert len(run.boons) == 2


async def test_the_strangers_card_is_put_away_before_his_picker_opens(root):
    run = at_event("stranger")
    game = await open_game(root, run)
    await click(choice(game, 0))
    await settle(game)
    await click(centre(game.mode.screens.sheet.confirm))  # With no card: he will pick afterwards.
    assert f"Added: {run.deck[-1].name}" in await outcome_lines(game)
    assert game.mode.screens.sheet is None
    await click(centre(game.mode.screens.current.get_node("%Continue")))
    await settle(game)
    assert (held_up(game), len(game.mode.screens.sheet.buttons)) == ([], 11)
    await click(centre(game.mode.screens.sheet.get_node("%Pause")))
    assert root.get_tree().paused


async def test_a_bargain_with_a_random_part_can_be_given_up_at_its_picker(root):
    for key in ("stranger", "old_teacher"):
        run = at_event(key)
        run.hero.coins = 40
        game, before = await open_game(root, run), snapshot(run)
        await click(choice(game, 0))
        await settle(game)
        assert [button.face.card for button in game.mode.screens.sheet.buttons] == run.deck
        await click(centre(game.mode.screens.sheet.get_node("%Close")))
        await settle(game)
        assert snapshot(run) == before and game.mode.screens.sheet is None
        game.free()


async def test_the_portrait_asks_again_only_if_chance_upgraded_the_card_that_was_picked(root):
    trial = at_event("old_teacher")
    trial.hero.coins = 40
    trial.play(trial.legal_moves()[0])
    lucky = next(place for place, each in enumerate(trial.deck) if each.upgraded)
    for place, upgraded in ((lucky, {lucky}), (int(not lucky), {lucky, int(not lucky)})):
        run = at_event("old_teacher")
        run.hero.coins = 40
        game = await open_game(root, run)
        await click(choice(game, 0))
        await settle(game)
        game.mode.screens.sheet.buttons[place].chosen.emit()
        await click(centre(game.mode.screens.sheet.confirm))
        assert {place for place, each in enumerate(run.deck) if each.upgraded} == upgraded
        assert (run.phase is Phase.PICK) == (place == lucky)
        game.free()


async def test_a_double_click_on_the_decks_close_does_not_leave_the_pedlar(root):
    run = at_pedlar()
    game = await open_game(root, run)
    screens = game.mode.screens
    leave = screens.current.get_node("%Leave").get_global_rect()
    for gap in GAPS:
        await click(centre(screens.top_bar.get_node("%Deck")))
        await settle(game)
        both = leave.intersection(screens.sheet.get_node("%Close").get_global_rect())
        assert both.has_area()
        await double_click(tuple(both.get_center()), gap)
        await settle(game)
        assert (screens.sheet, run.phase) == (None, Phase.PEDLAR)


def at_reward():
    run = fight("blow", health=1)
    rewards.add_fame(run, 45)
    play(run, "blow")
    return run


async def test_the_pause_button_pauses_and_a_double_click_on_resume_takes_no_reward(root):
    run = at_reward()
    game = await open_game(root, run)
    for gap in GAPS:
        await click(centre(game.mode.screens.top_bar.get_node("%Pause")))
        assert hands.tree().paused
        await settle(game)
        await double_click(centre(game.shell.find_child("Resume")), gap)
        await settle(game)
        assert (hands.tree().paused, run.phase) == (False, Phase.REWARD)


async def test_a_second_click_on_a_reward_takes_no_boon(root):
    game = await open_game(root)
    for gap in (*GAPS, 30, 40, 50):
        run = at_reward()
        game.mode.take_up(run)
        await settle(game)
        await double_click(centre(game.mode.screens.current.cards[1]), gap)
        await settle(game)
        assert (len(run.deck), run.phase, run.boons) == (11, Phase.LEVEL_UP, []), gap


async def test_enter_again_and_again_at_the_pedlar_buys_one_card(root):
    run = at_pedlar()
    await open_game(root, run)
    for gap in (*GAPS, 60, 60, 60):
        await type_keys("Enter")
        await frames(gap)
    assert (len(run.deck), run.phase) == (11, Phase.PEDLAR)


async def test_the_poor_box_and_travel_light_have_a_way_back_that_costs_nothing(root):
    game = await open_game(root)
    screens = game.mode.screens
    for run, button in (
        (at_event("poor_box"), "%Choices/Choice2"),
        (at_level_up("travel_light", "hardy"), "%Tiles/Tile1"),
    ):
        game.mode.take_up(run)
        await settle(game)
        before, is_event = snapshot(run), run.phase is Phase.EVENT
        for last in ("%Close", "%Confirm"):
            assert (snapshot(run), screens.sheet) == (before, None)
            await click(centre(screens.current.get_node(button)))
            await settle(game)
            await click(centre(screens.sheet.buttons[3]))
            await click(centre(screens.sheet.get_node(last)))
            if is_event and last == "%Confirm":
                assert "Removed: Wail" in await outcome_lines(game)
            else:
                assert held_up(game) == [("Removed", "wail")] * (last == "%Confirm")
            await settle(game)
        assert (len(run.deck), run.moves) == (9, 2)


async def test_an_upgrade_at_a_rest_shows_the_card_that_changed(root):
    run = at_event("poor_box")
    run.phase = Phase.REST
    game = await open_game(root, run)
    await type_keys("Right", "Enter")
    await settle(game)
    await type_keys("Enter", "Enter")
    assert held_up(game) == [("Upgraded", "blow+")]


async def test_a_discard_is_chosen_from_the_hand_with_the_fight_and_true_numbers_in_view(root):
    run = fight("riffle showstopper")
    run.battle.grit, run.battle.foes[0].shaken = 1, 1
    game = await open_game(root, run)
    screen = game.mode.screens.current
    await type_keys("1", "1", "1")  # Mashed: the question is not on screen yet.
    await settle(game)
    assert (run.moves, game.mode.screens.sheet, screen.end_turn.disabled) == (1, None, True)
    assert words(screen.hand.faces[0]).startswith("Deal 25 damage")
    assert prompt(game).startswith("Choose a card to discard")
    await click(card(game, 0))
    assert (run.moves, prompt(game).endswith("Click again to confirm")) == (1, True)
    await click(card(game, 0))
    await settle(game)
    assert (run.battle.discard, screen.end_turn.disabled) == (cards("showstopper"), False)


async def test_the_discards_on_offer_show_true_numbers_and_make_way_for_the_fight(root):
    run = fight("second_verse blow")
    run.battle.discard, run.battle.grit = cards("wail"), 3
    game = await open_game(root, run)
    screens = game.mode.screens
    await type_keys("1")
    await settle(game)
    assert words(screens.sheet.buttons[0].face).startswith("Deal 12 damage")
    await type_keys("Escape")
    await settle(game)
    await type_keys("1", "E")
    assert (screens.sheet, run.moves, focused().name) == (None, 1, "Discard")
    await type_keys("Enter")
    await settle(game)
    await type_keys("Enter", "Enter")
    assert run.battle.hand == cards("blow wail")


async def test_a_number_key_plays_no_card_that_is_still_being_dealt(root):
    run = fight("catch_breath")
    await open_game(root, run)
    await type_keys("1", "1")
    assert run.moves == 1


async def test_the_first_arrow_after_the_mouse_has_moved_turns_the_aim(root):
    run = fight("blow blow", foes="pilgrim pilgrim pilgrim")
    game = await open_game(root, run)
    hands.point_at(FIELD)
    await type_keys("1", "Right", "Enter")
    await settle(game)
    await type_keys("1")
    hands.point_at(FIELD)  # Now the mouse has the aim, on nobody.
    await type_keys("Left", "Enter")
    assert healths(run) == [100, 94, 94]


async def test_wherever_the_arrows_take_the_focus_it_shows(root):
    game = await open_game(root, fight("blow blow wail", foes="pilgrim farmer"))
    ring = game.mode.keeper
    assert not ring.visible  # The raised card shows it.
    for key in ("Up", "Left", "Up"):
        await type_keys(key)
        assert ring.visible, focused().name
        assert ring.get_global_rect().is_equal_approx(focused().get_global_rect())


async def test_prompts_name_what_the_device_can_do(root):
    game = await open_game(root, fight("blow cup_hands", foes="pilgrim pilgrim"))
    assert prompt(game) == "Left and Right choose a card  ·  Enter plays it"
    await type_keys("Enter")
    assert prompt(game) == "Left and Right choose an enemy  ·  Enter plays  ·  Esc cancels"
    await press(hands.B)
    assert prompt(game) == "Left and Right choose a card  ·  A plays it"
    hands.point_at(FIELD)
    await frames(2)
    assert prompt(game) == "Drag an attack onto an enemy, or any other card up"
    await click(card(game, 0))
    assert prompt(game) == "Click an enemy"
    await type_keys("Escape")
    hints().force_touch()
    await tap(card(game, 0))
    assert prompt(game) == "Tap an enemy"


async def test_an_attack_dragged_up_at_two_enemies_waits_for_one_to_be_chosen(root):
    run = fight("blow", foes="pilgrim pilgrim")
    game = await open_game(root, run)
    await drag(card(game, 0), FIELD)
    assert prompt(game) == "Click an enemy"
    await click(foe(game, 1))
    assert healths(run) == [100, 94]


def test_a_missing_picture_is_one_error_that_says_what_to_draw():
    art.check(CONTENT)
    for table, field, complaint in (
        ("cards", "picture", "the card new: .* add assets/raw/cards/undrawn.svg"),
        ("happenings", "picture", "the event new: .* add assets/raw/events/undrawn.svg"),
        ("foes", "figure", "the foe new: .* add assets/raw/cast/undrawn.svg"),
        ("boons", "icon", "the boon new: .* add assets/raw/cards_ui/undrawn.svg"),
    ):
        rows = getattr(CONTENT, table)
        row = replace(next(iter(rows.values())), **{field: "undrawn"})
        with raises(ContentError, complaint):
            art.check(replace(CONTENT, **{table: {**rows, "new": row}}))


async def test_any_figure_can_be_given_any_foes_moves(root):
    run = fight(foes="priest")
    priest = run.battle.foes[0]
    priest.kind, priest.move = replace(priest.kind, figure="pilgrim"), "paint"
    game = await open_game(root, run)
    await type_keys("E")
    await until(lambda: game.mode.screens.current.field.foes[0].figure.animation == "windup")
