"""The screens around a Classic run."""

from rules.arena.events import Phase
from rules.runs.options import RunSummary
from scripts.app.main import Main
from scripts.app.stages import Stage, at_the_menu, ticks, until
from scripts.modes.launch import Launch
from scripts.modes.night_run import NightRun

PROBLEM = "daydream/cards.toml: blow.effects[0]: unknown field 'damge'"
SAVED = RunSummary("classic", 1897, 11)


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
    "menu": Stage(lambda _: ticks(100)),
    "bad-content": at_the_menu(lambda game: game.menu.show_problem(PROBLEM), 40),
    "credits": at_the_menu(lambda game: game.menu.show_credits(), 40),
    "saved-run": at_the_menu(lambda game: game.menu.ask_about(SAVED), 40),
    "debrief": Stage(_debrief, Launch(mode="classic", seed=3, bot="masher")),
}
