"""Moments of Blood Moon. A bot plays up to each unseen, and then a little more in view.

A late one is handed its build, so that no earlier night has to be played.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.arena.events import Phase
from rules.modes.blood_moon import dusk
from rules.modes.blood_moon.run import BloodMoonRun
from rules.modes.blood_moon.tuning import Service
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks, until
from scripts.modes.blood_moon.blood_moon import BloodMoon
from scripts.modes.launch import Launch
from scripts.services.profile import profile

LONGEST_WAIT = 60 * 120
# By school: three evolutions, whose parts he is given, and some relics more.
BUILDS = {
    "fang": ("impaler great_maw ossuary", "duelling_glove frenzy_chalice stone_heart"),
    "wing": ("reaper maelstrom murder death_knell", "night_wind wolf_boots stone_heart"),
    "swarm": ("bat_wheel rat_tide bombardiers widow_web", "thirsty_brood lodestone stone_heart"),
    "storm": ("tempest black_sun hailstorm", "boiling_blood storm_glass stone_heart"),
}


def give_build(run: BloodMoonRun, school: str, evolutions: int = 4) -> None:
    """In place of the gifts that a late start would bring."""
    fused, more = BUILDS[school]
    rows = [run.content.evolutions[key] for key in fused.split()[:evolutions]]
    keys = [key for row in rows for key, rank in row.parts.items() for _ in range(rank)]
    run.relics = [run.content.relics[key] for key in (*keys, *more.split())]
    run.gifts_due = 0
    run.grow()


def _mode(game: Main) -> BloodMoon:
    assert isinstance(game.mode, BloodMoon)
    return game.mode


def _skip_to(game: Main, moment: Callable[[BloodMoonRun], object]) -> BloodMoonRun:
    """Step the rules alone, keeping him alive, until the moment comes."""
    mode = _mode(game)
    run, session = mode.run, mode.session
    assert session is not None
    for _ in range(LONGEST_WAIT):
        if moment(run):
            return run
        run.count.hp = max(run.count.hp, run.powers.max_hp * 2 // 3)
        session.step()
    raise TimeoutError("the stage's moment did not come")


def _hold_back(run: BloodMoonRun) -> bool:
    """For `_skip_to`: he does no harm, so that the hall fills up."""
    run.count.strike_cooldown_left = run.count.dash_cooldown_left = 2
    run.count.wrath = min(run.count.wrath, 20)
    for hunter in run.crowd:
        hunter.hp = hunter.max_hp
    return True


def _put_words_away(game: Main) -> None:
    """The night's banner, and the advice that a late start is given as if it were a first night."""
    _mode(game).hud.settle()
    _mode(game).get_node("News").modulate.a = 0.0


async def _in_plain_view(game: Main) -> None:
    """End on a man who is not blinking from a wound."""
    run = _mode(game).run
    _put_words_away(game)
    await until(lambda: not run.count.dash_mercy_left)
    run.count.hurt_left, run.count.dash_mercy_left, run.count.dash_cooldown_left = 0, 5, 5
    await ticks(3)


async def _difficulty_picker(game: Main) -> None:
    game.play(Launch(mode="blood-moon", from_menu=True, stage="difficulty"))
    await ticks(40)


async def _vampire_picker(game: Main) -> None:
    await _difficulty_picker(game)
    _mode(game).difficulty_picker.get_node("%Normal/Plate").pressed.emit()
    await ticks(20)


async def _gifts(game: Main) -> None:
    await until(lambda: _mode(game).run.gifts)
    await ticks(130)


async def _altars(game: Main) -> None:
    """He has blood to spend, and one of the gifts would complete an evolution."""
    run = _mode(game).run
    give_build(run, "fang", evolutions=2)
    run.relics.remove(part := run.content.relics["serrated_fangs"])
    run.gifts_due, run.purse = 1, 140
    run.grow()
    run.count.hp //= 2
    _skip_to(game, lambda run: run.gifts)
    offered = (run.content.relics["wax_wings"], part, run.content.relics["moth_ring"])
    for gift, relic in zip(run.gifts, offered, strict=True):
        gift.relic = relic
    await ticks(60)


async def _omens(game: Main) -> None:
    run = _mode(game).run
    run.gifts_due, run.purse = 0, dusk.price(run, Service.MORE)
    _skip_to(game, lambda run: run.portents)
    await ticks(60)


async def _fusion(game: Main) -> None:
    await _altars(game)
    await ticks(20, drawn=0)
    mode = _mode(game)
    mode.dusk.cards[1].picked.emit()
    await until(lambda: len(mode.run.evolutions) == 2)
    await ticks(56)


async def _striking(game: Main) -> None:
    """The vampire's own strike, with no relic to hide it."""
    _mode(game).run.gifts_due = 0
    run = _skip_to(game, lambda run: run.clock >= 420)
    # A wound would flash him white, and a dash would change his shape.
    run.count.hurt_left, run.count.dash_mercy_left, run.count.dash_cooldown_left = 0, 600, 600
    await ticks(40, drawn=0)
    _put_words_away(game)
    await until(lambda: run.count.strike_cooldown_left >= run.powers.strike_cooldown - 1)
    run.count.dash_cooldown_left = 10
    await ticks(4)


async def _dawn(game: Main) -> None:
    run = _mode(game).run
    give_build(run, "swarm", evolutions=0)
    _skip_to(game, lambda run: run.clock >= 300)
    run.clock = run.plan.length - run.dawn_length * 2 // 5
    await ticks(60, drawn=0)
    await _in_plain_view(game)


async def _late_build(school: str, game: Main) -> None:
    run = _mode(game).run
    give_build(run, school)
    _skip_to(game, lambda run: run.clock >= 700)
    await ticks(30, drawn=0)
    if school == "fang":  # Its three evolutions all go off on every twelfth strike.
        await until(lambda: run.bites % 12 == 11)
        await until(lambda: run.bites % 12 == 0)
        await ticks(6, drawn=0)
    await _in_plain_view(game)


async def _numbers(game: Main) -> None:
    profile().change(damage_numbers=True)
    await _late_build("storm", game)


async def _build_sheet(game: Main) -> None:
    give_build(_mode(game).run, "swarm")
    _skip_to(game, lambda run: run.clock >= 200)
    await ticks(40, drawn=0)
    game.shell.pause()
    await ticks(12)


async def _fallen(game: Main) -> None:
    """The debrief of a late build."""
    mode = _mode(game)
    give_build(mode.run, "wing")
    _skip_to(game, lambda run: run.clock >= 900)
    mode.finished.disconnect(game.quit)
    mode.run.count.hp = 0
    await until(lambda: mode.debrief.is_open)
    await ticks(100)


async def _horde(game: Main) -> None:
    def volley_is_due(run: BloodMoonRun) -> bool:
        posted = sum(hunter.breed.key == "crossbowman" for hunter in run.crowd)
        return posted >= 4 and (run.clock + 96) % run.tuning.crossbows.period == 0

    _skip_to(game, volley_is_due)
    await ticks(126, drawn=0)
    await _in_plain_view(game)


async def _minions(game: Main) -> None:
    run = _skip_to(game, lambda run: _hold_back(run) and run.clock >= 200)
    await until(lambda: _hold_back(run) and run.clock >= 330)
    run.count.wrath = 30
    await until(lambda: any(flock.left for flock in run.flocks))
    run.count.dash_cooldown_left = 66
    await ticks(45, drawn=0)
    await _in_plain_view(game)


def _call_the_finale(game: Main, school: str) -> BloodMoonRun:
    give_build(_mode(game).run, school, evolutions=1)
    run = _skip_to(game, lambda run: run.clock >= 240)
    run.blood = run.quota
    return run


async def _entrance(game: Main) -> None:
    run = _call_the_finale(game, "swarm")
    await until(lambda: run.finale)
    await ticks(110)
    _put_words_away(game)
    await ticks(2)


async def _finale(school: str, rite: str, game: Main) -> None:
    """The last stage, as the warning of one of its rites is running out."""
    _call_the_finale(game, school)
    run = _skip_to(game, lambda run: run.finale and run.finale.released)
    run.rites.stage = run.finale_stages

    def is_under_way(run: BloodMoonRun) -> bool:
        assert run.finale is not None
        run.finale.hp, run.clock = run.finale.max_hp // 4, min(run.clock, 1200)
        return run.rites.rite is not None and run.rites.rite.key == rite

    _skip_to(game, is_under_way)
    await ticks({"crosses": 36, "bells": 160, "snares": 80}[rite], drawn=0)
    await _in_plain_view(game)


async def _victory(game: Main) -> None:
    run = _skip_to(game, lambda run: _hold_back(run) and run.clock >= 300)
    run.blood = run.quota
    _skip_to(game, lambda run: _hold_back(run) and run.enemies and run.enemies[0].released)
    run.count.x, run.count.y = 640.0, 470.0
    await ticks(2, drawn=0)
    run.enemies[0].hp, run.unburied = 0, True
    await until(lambda: run.phase is Phase.WON)
    await ticks(205)


async def _triumph(game: Main) -> None:
    """The debrief of a victory."""
    mode = _mode(game)
    give_build(mode.run, "storm")
    _skip_to(game, lambda run: run.clock >= 600)  # So that there is something to tally.
    await _victory(game)
    mode.run.phase_ticks = mode.run.tuning.victory
    mode.finished.disconnect(game.quit)
    await until(lambda: mode.debrief.is_open)
    await ticks(100)


def _night(night: int, bot: str | None = "skilled", character: str = "", room: str = "") -> Launch:
    launch = Launch(mode="blood-moon", night=night, bot=bot, seed=1)
    return replace(launch, character=character or None, room=room or None)


STAGES = {
    "difficulty": Stage(_difficulty_picker),
    "vampires": Stage(_vampire_picker),
    "gifts": Stage(_gifts, _night(1, bot=None)),
    "altars": Stage(_altars, _night(5, bot=None)),
    "omens": Stage(_omens, _night(4, None, "countess", "chapel")),
    "fusion": Stage(_fusion, _night(5, None, room="garden")),
    "count": Stage(_striking, _night(3)),
    "countess": Stage(_striking, _night(3, character="countess", room="chapel")),
    "elder": Stage(_striking, _night(3, character="elder", room="garden")),
    "stray": Stage(_striking, _night(3, character="stray")),
    "horde": Stage(_horde, _night(10, "fang")),
    "sunbeams": Stage(_dawn, _night(5, "reveller")),
    "chapel": Stage(_dawn, _night(5, "reveller", room="chapel")),
    "garden": Stage(_dawn, _night(5, "reveller", room="garden")),
    "minions": Stage(_minions, _night(6, "swarm")),
    "fang_build": Stage(partial(_late_build, "fang"), _night(8, "fang")),
    "wing_build": Stage(partial(_late_build, "wing"), _night(8, "wing", "stray", "garden")),
    "swarm_build": Stage(partial(_late_build, "swarm"), _night(8, "swarm", "elder")),
    "storm_build": Stage(partial(_late_build, "storm"), _night(8, "storm", "countess", "chapel")),
    "damage_numbers": Stage(_numbers, _night(8, "storm")),
    "build_sheet": Stage(_build_sheet, _night(8, "swarm")),
    "entrance": Stage(_entrance, _night(10, "swarm", room="chapel")),
    "finale": Stage(partial(_finale, "fang", "crosses"), _night(10, "fang")),
    "abbess": Stage(partial(_finale, "swarm", "bells"), _night(10, "swarm", room="chapel")),
    "huntmaster": Stage(partial(_finale, "wing", "snares"), _night(10, "wing", room="garden")),
    "fallen": Stage(_fallen, _night(8, "wing")),
    "triumph": Stage(_triumph, _night(10)),
    "victory": Stage(_victory, _night(10)),
}
