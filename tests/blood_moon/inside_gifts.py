"""Choosing a gift at dusk."""

import tempfile
from pathlib import Path

from rules.runs.session import Session
from scripts.services.input.hints import hints
from scripts.services.profile import profile
from tests.game import layout
from tests.game.inside_main import open_game_apart, until
from tests.input import hands
from tests.support.inside import frames


async def at_the_gifts(root, **flags):
    hands.start_afresh()
    game = open_game_apart(root, mode="blood-moon", seed=5, **flags)
    await until(lambda: game.mode.run.gifts)
    return game, game.mode.run, game.mode.gift_offer


async def test_a_click_on_a_gift_takes_it_and_the_recording_agrees(root):
    folder = tempfile.TemporaryDirectory()
    game, run, _ = await at_the_gifts(root, record=Path(folder.name, "run.json"))
    await hands.look(game)
    gift = run.gifts[2]
    await hands.click((gift.x, gift.y))
    await hands.until(lambda: run.relics, limit=150)
    assert run.relics == [gift.relic]
    replayed = Session.replaying(game.mode.session.recording).play_out()
    assert replayed.report() == run.report()
    game.free()
    folder.cleanup()


async def test_a_tap_on_a_card_takes_its_gift(root):
    game, run, offer = await at_the_gifts(root)
    hints().force_touch()
    await hands.look(game)
    assert offer.get_node("%Advice").text == "Stand on one for a moment, or tap it."
    gift = run.gifts[0]
    await hands.tap(hands.centre(offer.cards[0]))
    await hands.until(lambda: run.relics, limit=150)
    assert run.relics == [gift.relic]
    game.free()


async def test_a_gift_that_appears_under_his_feet_can_be_clicked_too(root):
    game, run, _ = await at_the_gifts(root)
    await hands.look(game)
    gift = run.gifts[1]
    run.count.x, run.count.y, gift.armed = gift.x, gift.y, False
    await hands.click((gift.x, gift.y))
    await hands.until(lambda: run.relics, limit=150)
    assert run.relics == [gift.relic]
    game.free()


async def test_neither_a_click_as_they_appear_nor_one_that_he_walks_away_from_takes_a_gift(root):
    game, run, _ = await at_the_gifts(root)
    gift = run.gifts[0]
    await hands.click((gift.x, gift.y))
    await frames(60)
    assert (run.count.x, run.count.y) == (640, 410)
    await hands.click((gift.x, gift.y))
    await frames(10)
    hands.key("W", True)
    await frames(3)
    hands.key("W", False)
    await frames(150)
    assert run.count.x < 640 and not run.relics
    game.free()


async def test_every_relics_card_can_be_read_in_the_largest_text(root):
    game, run, offer = await at_the_gifts(root)
    profile().change(text_size=1.3)
    await frames(40)
    game.mode.set_physics_process(False)
    for relic in run.content.relics.values():
        run.gifts[1].relic = relic
        offer.cards[1].describe(run.gifts[1], run)
        await frames(2)
        offer.show_run(run)
        assert not (faults := layout.faults(game)), (relic.key, faults)
        assert offer.cards[1].get_global_rect().end.y < run.count.y - 50
    profile().open(None)
    game.free()
