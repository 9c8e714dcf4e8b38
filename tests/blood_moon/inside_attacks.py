"""What he does, and what hurts him, as the real scenes draw and sound it."""

from math import isclose

from godot import ResourceLoader, load

from rules.content.blood_moon import load_content
from rules.modes.blood_moon import dawn, waves
from rules.modes.blood_moon.entities import Hazard
from scripts.app.stages.blood_moon import BUILDS, give_build
from scripts.modes.blood_moon.sun import unshaded
from scripts.services.audio.audio import audio
from scripts.services.audio.sounds import SOUNDS
from scripts.services.profile import profile
from tests.blood_moon.inside_blood_moon import to_the_hunt
from tests.game import layout
from tests.game.inside_main import open_game_apart, until
from tests.input import hands
from tests.support.inside import frames


def looks_of(row):
    return {each.spirit.key if each.spirit else each.look for each in row.effects} - {""}


def shown(look):
    return sum(layer.shown for layer in (*look.stamps, *look.bodies, *look.bands))


async def hunting(root, **flags):
    hands.start_afresh()
    game = open_game_apart(root, mode="blood-moon", seed=1, **flags)
    return game, await to_the_hunt(game)


def test_every_attack_has_a_look_of_its_own_and_every_evolution_a_sound():
    content = load_content()
    rows = (content.relics, content.evolutions, content.bonuses, content.vampires)
    looks = {look for table in rows for row in table.values() for look in looks_of(row)}
    looks |= {vampire.strike for vampire in content.vampires.values()}
    path = "res://scenes/modes/blood_moon/looks/{}.tscn".format
    assert [look for look in looks if not ResourceLoader.exists(path(look))] == []
    for key, evolution in content.evolutions.items():
        assert key in looks_of(evolution) and key in SOUNDS


def test_a_look_that_is_drawn_on_a_hull_has_the_hull_of_its_own_picture():
    folder, hulls = "res://scenes/modes/blood_moon/looks/", 0
    for name in ResourceLoader.list_directory(folder):
        look = load(folder + name).instantiate()
        for layer in look.get_children():
            if (mesh := layer.multimesh.mesh.resource_path).endswith("_hull.tres"):
                hulls += 1
                assert mesh.replace("_hull.tres", ".png") == layer.texture.resource_path, name
                assert not layer.material.get_shader_parameter("bent"), name
                assert not getattr(layer, "repeat", 0), name
        look.free()
    assert hulls


async def test_every_evolution_is_drawn_and_heard_and_adds_no_nodes_as_it_fights(root):
    for school, (evolutions, _) in BUILDS.items():
        game = open_game_apart(root, mode="blood-moon", seed=1, night=8, bot=school)
        give_build(run := game.mode.run, school)
        attacks = game.mode.get_node("Attacks")
        await until(lambda run=run: run.clock_runs)
        unseen, unheard = set(evolutions.split()), set(evolutions.split())
        for _ in range(1200):
            await frames(1)
            run.count.hp = run.powers.max_hp
            unseen -= {key for key in unseen if shown(attacks.made[key])}
            unheard -= set(audio().sounding())
            if not (unseen or unheard):
                break
        assert not unseen and not unheard
        drawn = sum(
            sum(b.shown for b in (look.bands or look.bodies)[:1]) for look in attacks.made.values()
        )
        assert drawn == len(run.spirits)
        assert attacks.get_child_count() == len(attacks.made) < 20
        game.free()


async def test_holding_the_button_keeps_each_vampire_striking_with_their_own_strike(root):
    for key in load_content().vampires:
        game, run = await hunting(root, character=key)
        hands.mouse((900, 400), True)
        await hands.until(lambda run=run: run.bites == 2, limit=120)
        assert shown(game.mode.get_node("Attacks").made[run.vampire.strike])
        profile().change(hold_in_blood_moon=False)
        await frames(100)
        assert run.bites <= 3  # One press may already have been queued.
        hands.mouse((900, 400), False)
        game.free()


async def test_a_hazard_is_drawn_at_its_own_size_and_goes_when_it_has_struck(root):
    game, run = await hunting(root, room="chapel")
    run.hazards.clear()
    run.hazards.append(Hazard(500, 400, 60, "peal", warning=60, radius=215, inner=100))
    await frames(2 + run.ticks % 2)  # They are filled on even ticks.
    ring, areas = run.hazards[0], game.mode.get_node("Dangers").areas
    _, _, _, x, _, _, _, _, inner, outer, full, _ = list(areas.multimesh.buffer)[:12]
    assert (areas.shown, x, inner, outer) == (1, 500, 100, 215)
    assert isclose(full, ring.progress, abs_tol=1e-6)
    await frames(ring.left + 20)
    assert areas.shown == 0
    game.free()


async def test_only_a_small_hazard_behind_him_is_drawn_again_over_him(root):
    game, run = await hunting(root)
    x, y, dangers = run.count.x, run.count.y, game.mode.get_node("Dangers")
    behind, beside, in_front, far_back = (-7, -50), (200, -50), (0, 50), (0, -150)
    run.hazards = [
        Hazard(x + across, y + down, 99, "snare", warning=99, radius=38, lingers=100)
        for across, down in (behind, beside, in_front, far_back)
    ]
    run.hazards.append(Hazard(x, y - 50, 99, "holy_rain", warning=99, radius=60))
    await frames(3)
    assert dangers.over_him.shown == 1
    assert [*dangers.over_him.multimesh.buffer][:12] == [*dangers.areas.multimesh.buffer][:12]
    assert dangers.over_him.z_index > game.mode.arena.count.z_index
    paint = dangers.over_him.material.get_shader_parameter
    assert 0 < paint("body").a <= paint("filled").a < 0.25  # His face shows through.
    run.count.x -= 100
    await frames(3)
    assert dangers.over_him.shown == 0
    game.free()


async def test_the_picture_of_a_hazard_that_will_linger_is_small_until_it_is_set(root):
    game, run = await hunting(root)
    run.hazards = [
        Hazard(300, 300, 20, "snare", warning=20, radius=38, lingers=100),
        Hazard(400, 300, 20, "holy_rain", warning=20, radius=50),
    ]
    await frames(3)
    made = game.mode.get_node("Dangers").made
    jaws, drop = (made[look].bodies[0].multimesh for look in ("snare", "holy_rain"))
    assert jaws.buffer[0] < 25 and drop.buffer[0] == 50
    await frames(22)
    assert jaws.buffer[0] == 38
    game.free()


async def test_the_gardens_daylight_lies_exactly_where_it_burns(root):
    game, run = await hunting(root, room="garden")
    sun = game.mode.get_node("Sun")
    assert not sun.daylight.visible
    run.clock = run.plan.length - 30
    game.show_menu()  # Taken up again at dawn, it must still have its shadows.
    game.menu.continue_chosen.emit("blood-moon")
    await frames(2)
    sun, run = game.mode.get_node("Sun"), game.mode.run
    game.shell.resume()
    edge = dawn.edge(run)
    boxes = unshaded(run.room.floor, list(edge.shadows))
    assert sun.daylight.visible and len(sun.daylight.polygons) >= len(edge.shadows)
    for x in range(65, 1216, 7):
        for y in range(201, 620, 7):
            at = x + 0.3, y + 0.3
            covers = sum(box.holds(*at) for box in boxes)
            assert (covers if at[0] < edge.x_at(at[1]) else 0) == edge.holds(*at)
    game.free()


async def test_damage_numbers_show_only_when_switched_on(root):
    game, run = await hunting(root)
    for wanted, digits in ((False, 0), (True, len(str(run.powers.strike_damage)))):
        profile().change(damage_numbers=wanted)
        run.crowd.clear()
        run.count.strike_cooldown_left, bites = 0, run.bites
        waves.enlist(run, "brute", run.count.x + 50, run.count.y)
        await hands.click((run.count.x + 200, run.count.y), hold=2)
        assert run.bites == bites + 1 and game.mode.numbers.shown == digits
    game.free()


async def test_each_finale_has_an_entrance_a_bar_and_music_that_continue_brings_back(root):
    for room, boss in (("hall", "inquisitor"), ("chapel", "abbess"), ("garden", "huntmaster")):
        game, run = await hunting(root, night=10, room=room)
        run.blood = run.quota
        await until(lambda run=run: run.finale)
        await frames(30)
        assert run.finale.breed.name in layout.readable(game)
        assert audio().music_state == f"finale_{boss}"
        run.finale.hp = run.finale.max_hp * 3 // 4
        game.show_menu()
        game.menu.continue_chosen.emit("blood-moon")
        await frames(3)
        finale = game.mode.get_node("Finale")
        assert finale.bar.visible and audio().music_state == f"finale_{boss}"
        assert isclose(finale.get_node("%Health").scale.x, 0.75, abs_tol=0.01)
        game.shell.resume()
        game.free()
