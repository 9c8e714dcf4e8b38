"""Run inside the engine by test_new_content.py, in its copy of the project."""

from rules.arena.events import Phase
from tests.game.inside_main import open_game, until


async def classic(root):
    game = open_game(root, mode="classic", night=20, seed=1, bot="skilled")
    run, views = game.mode.run, game.mode.arena.enemies.views
    await until(lambda: any(enemy.breed.key == "my_squire" for enemy in run.enemies))
    squire = next(enemy for enemy in run.enemies if enemy.breed.key == "my_squire")
    frames = views[squire.id].figure.get_node("Facing/Body").sprite_frames
    assert frames.resource_path == "res://assets/sprites/cast/my_squire.tres"
    await until(lambda: squire.id not in views)
    game.free()


async def blood_moon(root):
    game = open_game(root, mode="blood-moon", room="my_cellar", night=5, seed=1, bot="skilled")
    mode, run = game.mode, game.mode.run
    assert mode.room.scene_file_path == "res://scenes/arena/rooms/my_cellar.tscn"
    assert tuple(mode.room.coffin.position) == (1130, 429)
    await until(lambda: run.gifts)
    for gift in run.gifts:
        gift.relic = run.content.relics["my_war_horn"]
    await until(lambda: run.clock)
    run.count.hurt_left, run.might = 10**6, 40  # A late start is too weak to last the night.
    run.grow()
    await until(lambda: "my_woodsman" in run.tally.kills)
    assert mode.crowd.living.material.get_shader_parameter("cells").y >= 7
    badges = mode.get_node("BloodMoonHud/%Relics").get_children()
    assert any(badge.texture.resource_path.endswith("/my_war_horn.png") for badge in badges)
    await until(lambda: run.phase is Phase.SLEEP)
    mode.debrief.open_for(run)
    rows = mode.debrief.find_children("Caption", "Label", True, False)
    assert "Woodsman" in [row.text for row in rows]
    game.free()
