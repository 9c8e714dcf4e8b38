"""What the floor of the hall shows, against what the rules say."""

from itertools import pairwise

from godot import Performance, Vector2, is_instance_valid

from rules.arena.entities import Action, Bloodlet
from rules.arena.events import Phase
from rules.modes import new_run, restore_run
from scripts.modes.classic.moments import MOMENTS
from scripts.services.profile import profile
from tests.effects.night import Night, played_unseen, showing
from tests.support.inside import frames, spawn

RIGHT, LEFT = (1, 0), (-1, 0)


def faces_left(figure):
    return figure.get_node("Facing").scale.x < 0


def is_a_man(count):
    return count.man.visible and not count.bat.visible


def is_a_bat(count):
    return count.bat.visible and not count.man.visible


async def test_a_landed_strike_shows_an_arc_a_burst_a_spray_and_a_held_white_victim(root):
    night = Night.empty(root)
    await night.play(60)
    _, view = night.add("pilgrim", 780, 410)
    await night.play(aim=RIGHT, strike=True)
    for pool in ("Slashes", "Bites", "Impacts", "Sprays"):
        assert len(night.showing(f"Effects/{pool}")) == 1, pool
    body = view.figure.get_node("Facing/Body")
    assert (view.figure.animation, body.speed_scale) == ("hurt", 0)
    assert body.self_modulate.r > 1
    await night.play(10)
    assert (body.speed_scale, body.self_modulate.r) == (1, 1)


async def test_the_bite_plays_its_full_time_on_the_move_and_restarts(root):
    night = Night.empty(root, at=(300.0, 410.0))
    await night.play(aim=RIGHT, move=RIGHT, strike=True)
    await night.play(20, move=RIGHT)
    await night.play(move=RIGHT, strike=True)
    await night.play(22, move=RIGHT)
    assert night.count.man.animation == "strike"
    await night.play(4, move=RIGHT)
    assert night.count.man.animation == "run"


async def test_striking_around_a_dash_makes_no_giant_bat_and_no_dashing_man(root):
    night = Night.empty(root)
    await night.play(aim=RIGHT, strike=True)
    await night.play(aim=RIGHT, move=LEFT, dash=True)
    size = night.count.bat.global_scale.x
    while night.run.count.is_bat:
        assert is_a_bat(night.count)
        assert faces_left(night.count.bat)
        assert abs(night.count.bat.global_scale.x - size) < 0.001
        night.run.count.strike_cooldown_left = 0
        await night.play(aim=RIGHT, strike=True)
    assert is_a_man(night.count)
    assert len(night.showing("Count/Ghosts")) == 5


async def test_dashing_into_the_lit_coffin_he_stays_a_bat_all_the_way(root):
    night = Night.empty(root, at=(330.0, 420.0), phase=Phase.RETURN)
    night.add("pilgrim", 900, 400)
    await night.play(move=LEFT, dash=True)
    for _ in range(90):
        assert is_a_bat(night.count)
        await night.play()
    assert night.run.phase is Phase.SLEEP
    assert night.arena.enemies.get_child_count() == 0
    await night.play(10)
    assert night.count.shape is None


async def test_dawn_in_mid_dash_burns_a_man(root):
    night = Night.empty(root)
    night.run.clock = night.run.night_length - 4
    await night.play(move=LEFT, dash=True)
    await night.play(8)
    assert is_a_man(night.count)
    assert night.count.man.animation == "burned"


async def test_slain_facing_left_he_falls_that_way_and_the_action_freezes(root):
    night = Night.empty(root)
    night.run.count.hp = 5
    _, killer = night.add("pilgrim", 590, 410, "spike")
    _, farmer = night.add("farmer", 940, 410)
    await night.until(lambda: night.run.phase is Phase.KILLED, aim=LEFT)
    await night.play(20)
    assert night.count.man.animation == "slain"
    assert faces_left(night.count.man)
    assert night.count.get_node("Body").modulate.a == 1
    assert killer.figure.get_node("Facing/Body").speed_scale == 0
    assert not farmer.get_node("Crosshair").visible


async def test_a_blow_hurts_just_when_his_feet_are_inside_its_mark(root):
    night = Night.empty(root)
    captain, view = night.add("pilgrim_captain", 740, 410, "pitchfork")
    area = view.get_node("BlowMark/Area")
    for direction in (Vector2.UP, Vector2.LEFT):
        for margin, damage in ((-2, 10), (2, 0)):
            count = night.run.count
            count.x, count.y, count.hp, count.hurt_left = captain.x - 100, captain.y, 100, 0
            await night.until(lambda: captain.telegraph)
            radius = 248 * area.global_scale.x  # The edge's radius in its texture.
            feet = area.global_position + direction * (radius + margin)
            count.x, count.y = feet.x, feet.y - night.count.man.feet
            await night.until(lambda: not captain.telegraph)
            assert count.hp == 100 - damage
    await night.play(20)
    assert view.figure.global_scale == Vector2.ONE


async def test_killing_the_priest_in_mid_ward_takes_his_marks_with_him(root):
    night = Night.empty(root)
    priest, view = night.add("priest", 780, 410, hp=25, ward_left=0)
    await night.until(lambda: priest.action is Action.WARNING)
    await night.play(10)
    marks = [view.get_node(name) for name in ("Ward", "ChargeRing", "Bar")]
    assert all(mark.visible for mark in marks)
    await night.play(aim=RIGHT, strike=True)
    assert not any(mark.visible for mark in marks)
    assert view.get_node("Dropped").get_child_count() == 1
    await night.play(100)
    assert not is_instance_valid(view)


async def test_bosses_who_stand_together_keep_their_names_apart(root):
    night = Night.empty(root)
    bars = [night.add(breed, 1180, 400)[1].bar for breed in ("priest", "pilgrim_captain") * 2]
    await night.play(20)
    heights = sorted(bar.global_position.y for bar in bars)
    assert all(lower - upper > 36 for upper, lower in pairwise(heights))


async def test_a_bulb_leaves_the_hand_and_marks_where_it_lands(root):
    night = Night.empty(root)
    _, farmer = night.add("farmer", 940, 410)
    await night.until(lambda: night.run.shots)
    (bulb,) = night.arena.shots.views.values()
    assert bulb.get_node("Body").global_position.distance_to(farmer.figure.hand_position()) < 45
    assert bulb.get_node("Landing").global_position.distance_to(Vector2(640, 410)) < 1
    assert not farmer.figure.get_node("Facing/Hand").visible
    await night.until(lambda: not night.run.shots)
    assert len(night.showing("Effects/GarlicBursts")) == 1
    assert night.arena.shots.get_child_count() == 0


async def test_blood_flies_to_the_bar_and_overflows_on_ribbons(root):
    night = Night.empty(root, phase=Phase.RETURN)
    hud = spawn(root, "res://scenes/ui/hud.tscn")
    night.arena.hud = hud
    run = night.run
    run.blood, run.count.hp = run.quota, 99
    run.bloodlets = [Bloodlet(run.next_id(), 600, 400, 600, 400) for _ in range(2)]
    await night.play(10)
    assert night.arena.get_node("Bloodlets/Moving").shown == 2 * 3  # Each has a tail of two.
    assert Vector2(*night.arena.bloodlets.bar) == hud.blood.world_point()
    await night.until(lambda: not run.flying)
    for pool, bar in (("Health", hud.health.world_point()), ("Wrath", hud.wrath.world_point())):
        (ribbon,) = [each for each in night.showing(f"Effects/{pool}Ribbons") if each.scale.x == 1]
        assert ribbon.to_global(ribbon.get_node("Strands").points[-1]).distance_to(bar) < 1


async def test_less_gore_leaves_no_spray_stain_or_splatter_but_keeps_the_drops(root):
    night = Night.empty(root)
    profile().change(less_gore=True)
    night.add("pilgrim_captain", 820, 410, hp=25)
    await night.play(aim=RIGHT, strike=True)
    assert night.showing("Effects/Impacts")
    assert not night.showing("Effects/Sprays") + night.showing("Effects/Stains")
    assert not showing(night.screen.get_node("Splatters"))
    await night.play(15)
    assert night.arena.get_node("Bloodlets/Resting").shown == len(night.run.bloodlets) == 35


async def test_a_resumed_run_is_rebuilt_from_its_state_alone(root):
    for name in MOMENTS:
        run = restore_run(played_unseen(name).snapshot())
        night = Night(root, run)
        await frames(2)
        views = night.arena.enemies.views
        assert list(views) == [enemy.id for enemy in run.enemies], name
        for enemy in run.enemies if run.in_control else ():
            view = views[enemy.id]
            assert view.position == Vector2(enemy.x, enemy.y)
            assert view.get_node("Crosshair").visible == (enemy.crosshair is not None)
            if enemy.breed.boss:
                assert view.ward.visible == (name == "ward")
                assert abs(view.bar.get_node("Health").scale.x - enemy.hp / enemy.max_hp) < 0.001
        assert len(night.arena.shots.views) == len(run.shots)
        batches = night.arena.bloodlets.get_children()
        assert sum(batch.shown for batch in batches) >= len(run.bloodlets)
        assert bool(night.showing("Ultimate/Swarm")[1:]) == (name == "ultimate")
        assert (night.count.shape is None) == (name == "day")
        night.arena.queue_free()  # In mid-ward and mid-throw too, which must raise no error.


async def test_the_ultimate_bolts_everyone_frees_thirty_bats_and_tidies_up(root):
    run = new_run("classic", 1, night=7)
    script = MOMENTS["ultimate"].play(run)
    first = next(script)
    night = Night(root, run)
    for frame in (first, *script):
        await night.step(frame)
    assert len(night.showing("Ultimate/Bolts")) == 10
    assert run.digest() == played_unseen("ultimate").digest()
    await night.play(10)
    assert len(night.showing("Ultimate/Swarm")) == 30 + 1  # And their pool of puffs.
    await night.play(160)
    assert len(night.showing("Ultimate/Swarm")) == 1
    assert not night.arena.get_node("Ultimate/Gloom").visible
    for node in night.arena.ultimate.find_children("*", "CPUParticles2D", True, False):
        assert not (node.is_processing_internal() or node.is_physics_processing_internal())


async def test_slaughter_after_slaughter_leaves_no_more_nodes_behind(root):
    night = Night.empty(root)
    nodes = []
    for _ in range(4):
        night.run.clock = 0
        for index in range(30):
            night.add(("pilgrim", "huntress", "farmer")[index % 3], 780, 380 + 2 * index, hp=25)
        await night.play(aim=RIGHT, strike=True)
        await night.play(move=(0, 1 if len(nodes) % 2 else -1), dash=True)
        await night.play(105)
        night.run.count.y = 410.0
        nodes.append(Performance.get_monitor(Performance.OBJECT_NODE_COUNT))
    assert nodes[2] == nodes[3]
    assert Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT) == 0
