"""Pause, settings, notices and the touch layout."""

from tempfile import TemporaryDirectory

from godot import Vector2i

from rules.arena.entities import MAX_WRATH
from scripts.app.main import Main
from scripts.app.stages import Stage, at_the_menu, ticks, until
from scripts.modes.launch import Launch
from scripts.modes.night_run import NightRun
from scripts.services.input.hints import hints
from scripts.services.input.safe_area import SafeArea
from scripts.services.profile import profile
from scripts.services.storage.notice import Notice, Trouble

BUSY_NIGHT = Launch(mode="classic", seed=5, night=4, bot="skilled")
PHONE_INSETS = (88, 4, 28, 4)  # A camera cutout on the left.
UPRIGHT_PHONE = Vector2i(332, 720)
RESTORED = Notice(Trouble.RESTORED, "classic.json", "it is empty", "classic.json.damaged-1")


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


def _settings(tab: int) -> Stage:
    return at_the_menu(lambda game: game.shell.open_settings(tab), 30)


STAGES = {
    "pause": Stage(_pause, BUSY_NIGHT),
    "continued": Stage(_continued, BUSY_NIGHT),
    "touch": Stage(_touch, BUSY_NIGHT),
    "cutout": Stage(_cutout, BUSY_NIGHT),
    "red-friendly": Stage(_red_friendly, BUSY_NIGHT),
    "rotate": Stage(_rotate),
    "notice": at_the_menu(lambda _: profile().tell(RESTORED), 60),
    "settings": _settings(0),
    "settings-comfort": _settings(1),
    "settings-sound": _settings(2),
    "settings-controls": _settings(3),
    "settings-profile": _settings(4),
}
