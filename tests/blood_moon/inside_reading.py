"""What keeps a crowded night readable: outlines, upright obstacles, and few sparks and numbers."""

from itertools import combinations

from rules.arena.events import EnemyHit
from rules.modes.blood_moon.events import Harmed
from scripts.modes.blood_moon.attacks.numbers import PATCH, PATCH_TICKS
from scripts.modes.blood_moon.thinning import SHOWN_IN_A_SPELL, SPELL, Thinning
from tests.blood_moon.inside_attacks import hunting
from tests.blood_moon.inside_dusk import at_the_gifts, click_on
from tests.game import layout
from tests.game.inside_main import until
from tests.support.inside import frames


async def test_each_obstacle_stands_on_its_box_and_fades_while_he_is_behind_it(root):
    for room in ("chapel", "garden"):
        game, run = await hunting(root, room=room)
        sprites = list(game.mode.room.get_node("Scenery/Obstacles").get_children())
        boxes = run.room.obstacles
        assert [tuple(each.position) for each in sprites] == [
            (box.centre[0], box.bottom) for box in boxes
        ]
        assert game.mode.crowd.living.z_index < sprites[0].get_parent().z_index
        run.count.x, run.count.y = boxes[0].centre[0], boxes[0].top - 32
        await frames(14)
        assert [each.modulate.a < 1 for each in sprites] == [True] + [False] * (len(boxes) - 1)
        run.count.y = boxes[0].bottom + 30
        await frames(14)
        assert sprites[0].modulate.a == 1
        game.free()


async def test_the_vampire_and_a_boss_are_outlined_and_the_clock_is_clear_of_the_fight(root):
    game, run = await hunting(root, night=10, character="stray")
    beacon = game.mode.get_node("Beacon")
    run.blood = run.quota
    await until(lambda: run.finale)
    await frames(2)
    assert beacon.outlines[0].is_visible_in_tree()
    assert beacon.bosses.keys() == {boss.id for boss in run.enemies}
    assert game.mode.arena.enemies.views[run.finale.id].is_ancestor_of(beacon.bosses[run.finale.id])
    digits = game.mode.hud.clock.get_node("Anchor/Tremble/Digits")
    assert digits.is_visible_in_tree() and digits.get_global_rect().end.y < run.room.floor.top - 100
    game.free()


async def test_his_creatures_lie_under_the_crowd_and_lanes_lie_over_every_disc(root):
    game, _ = await hunting(root)
    node = game.mode.get_node
    own = [node("Attacks").look(name) for name in ("moth", "murder", "rat_tide", "bat_wheel")]
    dark = node("Beacon").z_index + node("Beacon/Dark").z_index
    lane = node("Field").lanes.scene.instantiate()
    assert max(layer.z_index for look in own for layer in look.bodies) < dark
    assert dark < game.mode.crowd.living.z_index < node("Dangers").areas.z_index
    assert node("Dangers").look("holy_rain").bodies[0].z_index < lane.z_index
    lane.free()
    game.free()


async def test_a_heap_of_wounds_shows_its_largest_number_and_no_more(root):
    game, _ = await hunting(root)
    numbers, placed = game.mode.numbers, []
    numbers.place = lambda x, y, size, born, cell: placed.append((x, y, cell))
    heap = [(600 + n, 408, n) for n in range(1, 8)]
    for tick in range(PATCH_TICKS):
        numbers.show_hits([Harmed((*heap, (900, 408, 2)))], 100 + tick)
    assert [digit for _, _, digit in placed] == [7, 2]
    assert all(abs(a[0] - b[0]) > PATCH[0] for a, b in combinations(placed, 2))
    numbers.show_hits([Harmed(tuple(heap))], 100 + PATCH_TICKS)
    assert len(placed) == 3
    game.free()


def test_sparks_are_rationed_but_a_boss_always_has_his():
    hits = [
        EnemyHit(**dict.fromkeys(EnemyHit.__match_args__, 0) | {"boss": n == 9}) for n in range(10)
    ]
    thinning, few = Thinning(), SHOWN_IN_A_SPELL[EnemyHit]
    assert thinning.kept(hits, 0) == [*hits[:few], hits[9]]
    assert thinning.kept(hits, SPELL - 1) == hits[9:]
    assert len(thinning.kept(hits, SPELL)) == few + 1


async def test_a_card_sets_a_curse_apart_and_is_kept_for_the_next_offer(root):
    game, run, dusk = await at_the_gifts(root)
    run.gifts[1].relic = run.content.relics["wax_wings"]
    await frames(40)
    card, cards = dusk.cards[1], list(dusk.cards)
    card.describe(run.gifts[1], run)
    assert card.get_node("%Gain").text.startswith("Seconds between dashes: ")
    assert card.get_node("%Loss").text.startswith("Time in the sun: 100% → ")
    assert dusk.get_node("Penniless").text in layout.readable(game)
    await click_on(game, card, lambda: run.portents)
    assert dusk.cards == cards[:2] and not cards[2].visible
    assert not card.get_node("%Loss").visible
    omen = run.portents[1]
    run.count.x, run.count.y, omen.armed = omen.x, omen.y, False
    dusk.show_run(run)
    assert dusk.get_node("%Advice").text == "To take the one under you, step off and back on."
    game.free()
