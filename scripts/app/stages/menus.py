"""The screens around a Classic run."""

from rules.arena.events import Phase
from rules.runs.options import RunSummary
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks, until
from scripts.modes.launch import Launch
from scripts.modes.night_run import NightRun


async def _menu(game: Main) -> None:
    await ticks(100)


async def _bad_content(game: Main) -> None:
    game.menu.show_problem("daydream/cards.toml: blow.effects[0]: unknown field 'damge'")
    await ticks(40)


async def _credits(game: Main) -> None:
    game.menu.show_credits()
    await ticks(40)


async def _saved_run(game: Main) -> None:
    """What a start button asks when there is a run to lose."""
    game.menu.ask_about(RunSummary("classic", 1897, 11))
    await ticks(40)


async def _debrief(game: Main) -> None:
    """The end of a real run, which is played out unseen."""
    mode = game.mode
    assert isinstance(mode, NightRun) and mode.session
    while mode.run.phase not in (Phase.KILLED, Phase.BURNED):
        mode.session.step()
    mode.finished.disconnect(game.quit)
    await until(lambda: mode.debrief.is_open)
    await ticks(90)


STAGES = {
    "menu": Stage(_menu),
    "bad-content": Stage(_bad_content),
    "credits": Stage(_credits),
    "saved-run": Stage(_saved_run),
    "debrief": Stage(_debrief, Launch(mode="classic", seed=3, bot="masher")),
}
