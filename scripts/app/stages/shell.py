"""Pause, settings, records, notices and the touch layout."""

from collections.abc import Awaitable, Callable
from tempfile import TemporaryDirectory

from godot import Vector2i

from rules.arena.entities import MAX_WRATH
from rules.runs.options import Options, RunSummary
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks, until
from scripts.modes.launch import Launch
from scripts.modes.night_run import NightRun
from scripts.services.input.hints import hints
from scripts.services.input.safe_area import SafeArea
from scripts.services.profile import profile
from scripts.services.storage.notice import Notice, Trouble

BUSY_NIGHT = Launch(mode="classic", seed=5, night=4, bot="skilled")
PHONE_INSETS = (88, 4, 28, 4)  # A camera cutout on the left.
UPRIGHT_PHONE = Vector2i(332, 720)
SAMPLE_RUNS = (
    RunSummary("classic", 31_102, 2, "killed", "", {"hunters": 41, "bosses": 2}, "2026-10-28"),
    RunSummary("classic", 1897, 11, "burned", "", {"hunters": 388, "bosses": 17}, "2026-10-29"),
    RunSummary("classic", 460_077, 4, "killed", "", {"blood": 2214}, "2026-10-30"),
    RunSummary("classic", 8514, 1, "stopped", "", {"hunters": 19, "bosses": 1}, "2026-10-31"),
    RunSummary("classic", 52, 9, "killed", "", {}, "2026-11-02", edition=2),
    RunSummary("classic", 977, 3, "burned", "", {}, "2026-11-03", 2, Options(night=10)),
)


async def _mid_hunt(game: Main) -> NightRun:
    mode = game.mode
    assert isinstance(mode, NightRun)
    await until(lambda: mode.run.seconds_survived >= 12)
    return mode


async def _pause(game: Main) -> None:
    await _mid_hunt(game)
    game.shell.pause()
    await ticks(10)


async def _continued(game: Main) -> None:
    """Continue in the middle of a night."""
    await _mid_hunt(game)
    with TemporaryDirectory() as folder:
        profile().open(folder)
        game.play(Launch(mode="classic", resume=True))
        profile().open(None)
    await ticks(10)


async def _touch(game: Main) -> None:
    hints().force_touch()
    mode = await _mid_hunt(game)
    mode.run.count.wrath = MAX_WRATH
    await ticks(3)


async def _cutout(game: Main) -> None:
    SafeArea.pretend(game.get_tree(), PHONE_INSETS)
    await _touch(game)


async def _rotate(game: Main) -> None:
    hints().force_touch()
    game.get_window().size = UPRIGHT_PHONE
    await ticks(55, drawn=10)


async def _red_friendly(game: Main) -> None:
    profile().open(None)  # A stage must not leave its samples in a player's folder.
    profile().change(red_friendly=True)
    await _mid_hunt(game)
    await ticks(3)


async def _records(game: Main) -> None:
    if not profile().records("classic").recent:
        profile().open(None)
        for run in SAMPLE_RUNS:
            profile().finish_run(run)
    game.shell.open_records()
    await ticks(30)


async def _notice(game: Main) -> None:
    kept = "classic.json.damaged-1"
    profile().tell(Notice(Trouble.RESTORED, "classic.json", "it is empty", kept))
    await ticks(60)


def _settings(tab: int) -> Callable[[Main], Awaitable[None]]:
    async def arrange(game: Main) -> None:
        game.shell.open_settings(tab)
        await ticks(30)

    return arrange


STAGES = {
    "pause": Stage(_pause, BUSY_NIGHT),
    "continued": Stage(_continued, BUSY_NIGHT),
    "touch": Stage(_touch, BUSY_NIGHT),
    "cutout": Stage(_cutout, BUSY_NIGHT),
    "red-friendly": Stage(_red_friendly, BUSY_NIGHT),
    "rotate": Stage(_rotate),
    "records": Stage(_records),
    "notice": Stage(_notice),
    "settings": Stage(_settings(0)),
    "settings-comfort": Stage(_settings(1)),
    "settings-sound": Stage(_settings(2)),
    "settings-controls": Stage(_settings(3)),
    "settings-profile": Stage(_settings(4)),
}
