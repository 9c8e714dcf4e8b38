"""Choosing gifts, altars and omens at dusk."""

import tempfile
from pathlib import Path

from rules.modes.blood_moon import sheet
from rules.modes.blood_moon.events import RelicTaken
from rules.modes.blood_moon.tuning import Service
from rules.runs.session import Session
from scripts.services.audio.audio import audio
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
    return game, game.mode.run, game.mode.dusk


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


async def click_on(game, control, done):
    await hands.look(game)
    await hands.click(hands.centre(control))
    await hands.until(done, limit=400)
    await frames(2)


def tag_of(game, service):
    return game.mode.dusk.tags[[each.service for each in game.mode.run.altars].index(service)]


async def test_a_whole_dusk_by_mouse_in_a_room_with_obstacles(root):
    game, run, dusk = await at_the_gifts(root, room="chapel")
    run.purse, first = 500, [gift.relic for gift in run.gifts]
    await frames(2)
    await click_on(game, tag_of(game, Service.REROLL), lambda: run.bought)
    assert [card.get_node("%Title").text for card in dusk.cards] != [each.name for each in first]
    assert f"Blood to spend: {run.purse}" in layout.readable(game) and run.purse < 500
    await click_on(game, tag_of(game, Service.BANISH), lambda: run.banishing)
    assert dusk.get_node("%Heading").text == "Night 1: banish a gift"
    doomed = run.gifts[0].relic
    await click_on(game, dusk.cards[0], lambda: run.banished)
    assert run.banished == [doomed] and not run.relics
    await click_on(game, dusk.cards[2], lambda: run.portents)
    await click_on(game, tag_of(game, Service.MORE), lambda: run.gifts)
    await click_on(game, dusk.cards[1], lambda: run.portents)
    omen = run.portents[0].omen
    await click_on(game, dusk.cards[0], lambda: run.omen)
    assert run.omen is omen and len(run.relics) == 2
    game.free()


async def test_an_altar_that_he_cannot_pay_does_not_stop_his_walk_to_a_gift(root):
    game, run, dusk = await at_the_gifts(root)
    altar = run.altars[0]
    run.count.x, run.count.y = altar.x + 90, altar.y
    run.gifts[0].x, run.gifts[0].y = altar.x - 130, altar.y
    await click_on(game, dusk.cards[0], lambda: run.relics)
    assert not run.bought
    game.free()


async def test_a_card_shows_the_numbers_and_the_evolution_and_taking_it_plays_the_fusion(root):
    game, run, dusk = await at_the_gifts(root)
    evolution = run.content.evolutions["great_maw"]
    run.relics = [run.content.relics[k] for k, n in evolution.parts.items() for _ in range(n)]
    run.gifts[1].relic = run.relics.pop()
    run.grow()
    before = run.powers.strike_damage
    await frames(40)
    dusk.cards[1].describe(run.gifts[1], run)
    gain = dusk.cards[1].get_node("%Gain").text
    assert dusk.cards[1].get_node("%Promise").text == "Completes The Great Maw!"
    await click_on(game, dusk.cards[1], lambda: run.evolutions)
    assert gain == f"Strike damage: {before} → {run.powers.strike_damage}"
    assert "fusion" in audio().sounding()
    await frames(60)
    assert "The Great Maw" in layout.readable(game)
    game.free()


async def test_what_appears_under_his_feet_is_held_over_his_head_with_a_hint(root):
    game, run, dusk = await at_the_gifts(root)
    run.purse = 500
    await click_on(game, dusk.cards[1], lambda: run.portents)
    await frames(40)
    font, views = run.altars[0], game.mode.get_node("Field").stands.views
    assert font.service is Service.MORE
    assert views[font.id].icon.global_position.y < run.count.y - 80
    assert "step off and back on" in dusk.get_node("%Advice").text
    run.count.y -= 100
    await frames(20)
    assert views[font.id].icon.position.y == 0
    assert "step off" not in dusk.get_node("%Advice").text
    game.free()


async def test_the_hud_gives_the_numbers_that_he_really_has(root):
    game, run, _ = await at_the_gifts(root, character="elder")
    hud, told = game.mode.get_node("BloodMoonHud"), []
    hud.told.connect(told.append)
    run.might, run.relics, run.altars = 10, [run.content.relics["grave_bell"]] * 2, []
    run.grow()
    hud.show_run(run)
    hud.on_event(RelicTaken("grave_bell", 2, 0, 0))
    assert hud.get_node("%Might").text == "Might 10: +60% damage"
    assert told == [f"Grave Bell: {sheet.build_sheet(run).entries[1].text}"]
    game.free()
