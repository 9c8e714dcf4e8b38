"""What a night tells the player, and that telling it hides nothing."""

from rules.arena.events import Phase
from tests.blood_moon.inside_blood_moon import to_the_hunt
from tests.game.inside_main import open_game_apart, until
from tests.input import hands
from tests.support.inside import frames


def depth(item):
    parent = item.get_parent()
    inherits = item.z_as_relative and hasattr(parent, "z_index")
    return item.z_index + (depth(parent) if inherits else 0)


async def hunting(root, mode, night):
    hands.start_afresh()
    game = open_game_apart(root, mode=mode, night=night, seed=1)
    run = game.mode.run
    if mode == "blood-moon":
        await to_the_hunt(game)
    await until(lambda: run.clock_runs)
    run.count.dash_mercy_left = 10**6
    return game, run, game.mode.get_node("News/Line")


async def test_the_locked_coffins_hint_is_drawn_under_the_count_and_even_a_boss_in_a_doorway(root):
    for mode in ("classic", "blood-moon"):
        game, run, line = await hunting(root, mode, night=5)
        run.blood = run.quota
        await until(lambda run=run: any(enemy.breed.boss for enemy in run.enemies))
        run.count.x, run.count.y = run.room.coffin.centre
        await frames(15)
        assert line.text == "No rest until you slay the Priest" and line.modulate.a == 1
        assert line.get_global_rect().position.y >= run.room.floor.bottom
        arena = game.mode.arena
        assert any(enemy.door is not None for enemy in run.enemies)
        assert depth(line) < min(map(depth, [arena.count, *arena.enemies.views.values()]))
        game.free()


async def test_the_first_kill_says_that_blood_must_be_walked_to(root):
    for mode in ("classic", "blood-moon"):
        game, run, line = await hunting(root, mode, night=1)
        assert line.modulate.a == 0
        for _ in range(200):
            await hands.type_keys("J")
            await frames(8)
            if run.tally.kills:
                break
        assert line.text == "Walk over spilt blood to drink it." and line.modulate.a > 0
        game.free()


async def test_newcomers_are_announced_once_as_their_first_night_begins(root):
    for night, news in ((13, "Veterans have come"), (14, None), (16, "A boss with a halo")):
        game = open_game_apart(root, mode="classic", night=night, seed=1)
        await frames(30)
        line = game.mode.get_node("News/Line")
        assert line.modulate.a == bool(news)
        assert news is None or line.text.count(news) == 1
        game.free()


async def test_mashing_while_he_dies_does_not_skip_the_debrief(root):
    for mode in ("classic", "blood-moon"):
        game, run, _ = await hunting(root, mode, night=8)
        run.clock = run.night_length - 30
        for _ in range(48):
            await hands.type_keys("Space")
            await frames(8)
        assert run.phase is Phase.BURNED and game.mode.run is run and game.mode.debrief.is_open
        game.free()
