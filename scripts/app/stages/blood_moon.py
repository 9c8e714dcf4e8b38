"""Moments of Blood Moon. A bot plays up to each unseen, and then a little more in view."""

from collections.abc import Callable

from rules.arena.events import Phase
from rules.modes.blood_moon import dawn
from rules.modes.blood_moon.behaviours.rites import Wheel
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks, until
from scripts.modes.blood_moon.blood_moon import BloodMoon
from scripts.modes.launch import Launch

LONGEST_WAIT = 60 * 120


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


async def _in_plain_view(run: BloodMoonRun) -> None:
    """End on a man who is not blinking from a wound."""
    await until(lambda: not run.count.dash_mercy_left)
    run.count.hurt_left, run.count.dash_mercy_left, run.count.dash_cooldown_left = 0, 5, 5
    await ticks(3)


async def _difficulty_picker(game: Main) -> None:
    game.play(Launch(mode="blood-moon", from_menu=True))
    await ticks(40)


async def _gifts(game: Main) -> None:
    await until(lambda: _mode(game).run.gifts)
    await ticks(130)


async def _horde(game: Main) -> None:
    def volley_is_due(run: BloodMoonRun) -> bool:
        posted = sum(hunter.breed.key == "crossbowman" for hunter in run.crowd)
        return posted >= 4 and (run.clock + 96) % run.tuning.crossbows.period == 0

    run = _skip_to(game, volley_is_due)
    await ticks(126, drawn=0)
    await _in_plain_view(run)


async def _sunbeams(game: Main) -> None:
    _skip_to(game, lambda run: dawn.has_come(run) and run.seconds_left <= 14)
    await ticks(150)


async def _minions(game: Main) -> None:
    run = _skip_to(game, lambda run: _hold_back(run) and run.clock >= 200)
    await until(lambda: _hold_back(run) and run.clock >= 330)
    run.count.wrath = 30
    await until(lambda: any(flock.left for flock in run.flocks))
    run.count.dash_cooldown_left = 66
    await ticks(45, drawn=0)
    await _in_plain_view(run)


async def _finale(game: Main) -> None:
    run = _skip_to(game, lambda run: run.rites.stage == 2)
    run.enemies[0].hp = run.enemies[0].max_hp // 3 - 1
    run.rites.rite = None

    def crosses_are_coming() -> bool:
        for boss in run.enemies:
            boss.hp = boss.max_hp // 4
        run.count.hp = max(run.count.hp, run.powers.max_hp // 2)
        return isinstance(run.rites.rite, Wheel) and run.rites.stage == 3

    await until(crosses_are_coming)
    await ticks(30)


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
    """The debrief of a real victory."""
    mode = _mode(game)
    assert mode.session is not None
    while not (mode.run.awaits_answer or mode.run.over):
        mode.session.step()
    mode.finished.disconnect(game.quit)
    await until(lambda: mode.debrief.is_open)
    await ticks(100)


def _night(night: int, bot: str | None = "skilled", seed: int = 1) -> Launch:
    return Launch(mode="blood-moon", night=night, bot=bot, seed=seed)


STAGES = {
    "difficulty": Stage(_difficulty_picker),
    "gifts": Stage(_gifts, _night(1, bot=None)),
    "horde": Stage(_horde, _night(10, "fang")),
    "sunbeams": Stage(_sunbeams, _night(5, "reveller")),
    "minions": Stage(_minions, _night(6, "swarm")),
    "finale": Stage(_finale, _night(10, "fang")),
    "triumph": Stage(_triumph, _night(1, seed=2)),
    "victory": Stage(_victory, _night(10)),
}
