"""Classic in play. Without `--screenshot`, the player takes over once the moment has come."""

from functools import partial

from godot import start

from rules.arena.events import Event
from rules.arena.run import Run
from rules.core import IDLE, InputFrame
from rules.runs.session import Session
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks, until
from scripts.modes.classic.classic import Classic
from scripts.modes.classic.moments import MOMENTS, Moment
from scripts.modes.launch import Launch
from scripts.modes.night_run import NightRun

SETTLING = 110  # Ticks for the HUD to drop in and the objective to reach its corner.


class _Scripted(Session[Run]):
    """Plays a moment's frames in place of the player's, for as long as they last."""

    def __init__(self, run: Run, moment: Moment) -> None:
        super().__init__(run)
        self._frames = moment.play(run)
        self.upcoming: InputFrame | None = next(self._frames)

    def step(self, frame: InputFrame = IDLE) -> list[Event]:
        events = super().step(self.upcoming or frame)
        self.upcoming = next(self._frames, None)
        return events


async def _play(moment: Moment, game: Main) -> None:
    mode = game.mode
    assert isinstance(mode, NightRun)
    session = mode.session = _Scripted(mode.run, moment)
    mode.set_physics_process(False)
    for view in mode.views:
        view.show_run(mode.run)
    await ticks(SETTLING, drawn=0)
    mode.set_physics_process(True)
    await until(lambda: session.upcoming is None)
    start(_hand_over(game, mode))


async def _hand_over(game: Main, mode: NightRun) -> None:
    """Holds the last pose for the picture, with no pointer, and then lets the player go on."""
    mode.set_physics_process(False)
    game.cursor.set_wanted(False)
    await ticks(2)
    mode.set_physics_process(True)
    game.cursor.set_wanted(True)


async def _cold_open(game: Main) -> None:
    mode = game.mode
    assert isinstance(mode, Classic)
    cold_open = mode.cold_open or mode.play_cold_open()
    await until(lambda: cold_open.seconds >= 4.9)


STAGES = {
    "cold-open": Stage(_cold_open, Launch(mode="classic")),
    **{
        name: Stage(partial(_play, moment), Launch(mode="classic", night=moment.night))
        for name, moment in MOMENTS.items()
    },
}
