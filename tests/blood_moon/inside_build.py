"""Choosing a vampire and a room, and reading the build on the pause screen and the debrief."""

from rules.modes.blood_moon import sheet
from scripts.app.stages.blood_moon import give_build
from scripts.services.input.hints import hints
from scripts.services.profile import profile
from tests.blood_moon.inside_attacks import hunting
from tests.game import layout
from tests.game.inside_main import open_game_apart, until
from tests.input import hands
from tests.support.inside import frames


async def at_the_picker(root):
    hands.start_afresh()
    game = open_game_apart(root)
    profile().change(open_everything=True)
    game.menu.mode_chosen.emit("blood-moon")
    await hands.look(game)
    await hands.type_keys("Enter")
    await frames(40)
    return game, game.mode.vampire_picker


async def test_a_vampire_and_a_room_are_chosen_by_mouse_or_by_finger(root):
    for press in (hands.click, hands.tap):
        game, picker = await at_the_picker(root)
        if press is hands.tap:
            hints().force_touch()
        for control in (
            picker.vampires["elder"],
            picker.rooms["garden"],
            picker.get_node("%Begin"),
        ):
            await hands.look(game)
            await press(hands.centre(control))
            await frames(2)
        assert (game.mode.run.vampire.key, game.mode.run.room.key) == ("elder", "garden")
        again = game.mode.rematch()
        assert (again.character, again.room) == ("elder", "garden")
        game.free()


async def test_the_pad_chooses_too_and_back_returns_to_the_difficulties(root):
    game, picker = await at_the_picker(root)
    assert not any(light.visible for light in game.mode.get_node("Sun").get_children())
    await hands.type_keys("Escape")
    await frames(40)
    assert "Fledgling" in layout.readable(game) and not picker.vampires
    await hands.press(hands.A)
    await frames(40)
    await hands.press(hands.UP, hands.RIGHT, hands.A, hands.UP, hands.RIGHT, hands.A)
    vampire = next(key for key, tile in picker.vampires.items() if tile.plate.has_focus())
    await hands.press(hands.DOWN, hands.DOWN, hands.A)
    assert game.mode.run.vampire.key == vampire != "count" and game.mode.run.room.key == "chapel"
    game.free()


async def test_the_picker_is_as_large_when_it_is_opened_again(root):
    game, picker = await at_the_picker(root)
    first = picker.vampires["count"].get_global_rect()
    for key in ("Escape", "Enter"):
        await hands.type_keys(key)
        await frames(40)
    assert picker.vampires["count"].get_global_rect().position.distance_to(first.position) <= 1
    assert picker.get_node("Root/Page").scale.y == 1
    game.free()


async def test_pause_shows_the_whole_build_and_the_keys_scroll_it(root):
    game, run = await hunting(root, night=8)
    give_build(run, "swarm")
    await hands.type_keys("P")
    await frames(4)
    [page] = game.shell.get_node("%PauseScreen").get_node("%Aside").get_children()
    names = [row.get_node("%Title").text for row in page.get_node("%Entries").get_children()]
    assert {row.name for row in (*run.relics, *run.evolutions, *run.bonuses)} < set(names)
    assert str(run.powers.strike_damage) in layout.readable(page)
    await hands.type_keys("Right", "Right", "Down", "Down")
    assert page.get_node("%Held").scroll_vertical > 0
    await hands.look(game)
    await hands.type_keys("P")
    assert not game.get_tree().paused and "Your build" not in layout.readable(game)
    game.free()


async def test_the_debrief_lists_damage_by_source_and_loses_none_of_it(root):
    game, run = await hunting(root, night=8)
    give_build(run, "storm")
    run.tally.dealt = {relic.key: 1000 * (n + 1) for n, relic in enumerate(run.relics)}
    run.count.hp = 0
    await until(lambda: game.mode.debrief.is_open)
    rows = game.mode.debrief.get_node("%Sources").get_children()
    assert rows[0].get_node("%Title").text == sheet.damage_by_source(run)[0].name
    listed = sum(int(row.get_node("%Damage").text.replace(",", "")) for row in rows)
    assert len(rows) == 8 and listed == sum(run.tally.dealt.values())
    badges = game.mode.debrief.get_node("%Badges").get_child_count()
    assert badges == len(set(run.relics)) + len(run.evolutions)
    game.free()
