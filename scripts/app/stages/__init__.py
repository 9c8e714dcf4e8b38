"""Named moments of the real game, for `--stage NAME`: to look at, and to take pictures of.

Each module here has a table, `STAGES`.
"""

import importlib
import importlib.resources
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from godot import OK, Engine, RenderingServer, Vector2, error_string

from scripts.modes.launch import Launch, LaunchError

if TYPE_CHECKING:
    from scripts.app.main import Main


@dataclass(frozen=True, slots=True)
class Stage:
    """`launch` is played first, or the menu is shown if it has no mode. Then `arrange` runs."""

    arrange: Callable[["Main"], Awaitable[None]]
    launch: Launch = Launch()  # noqa: RUF009 (it is frozen)


async def ticks(count: int, *, drawn: int = 2) -> None:
    """Lets the game run. Only the last `drawn` ticks are drawn, which saves most of the wait."""
    tree = Engine.get_main_loop()
    for left in range(count, 0, -1):
        RenderingServer.render_loop_enabled = left <= drawn
        await tree.physics_frame
    RenderingServer.render_loop_enabled = True


def at_the_menu(act: Callable[["Main"], object], wait: int) -> Stage:
    """A stage that does one thing, and lets `wait` ticks pass."""

    async def arrange(game: "Main") -> None:
        act(game)
        await ticks(wait)

    return Stage(arrange)


async def until(condition: Callable[[], object], limit: int = 60 * 60 * 10) -> None:
    """Lets the game run, undrawn, until the condition holds."""
    for _ in range(limit):
        if condition():
            return
        await ticks(1, drawn=0)
    raise TimeoutError(f"the stage's moment did not come in {limit} ticks")


def modules() -> list[str]:
    files = sorted(entry.name for entry in importlib.resources.files(__name__).iterdir())
    return [file[:-3] for file in files if file.endswith(".py") and not file.startswith("_")]


def by_name() -> dict[str, Stage]:
    found: dict[str, Stage] = {}
    for module in modules():
        found |= importlib.import_module(f"{__name__}.{module}").STAGES
    return found


def find(name: str) -> Stage:
    stage = by_name().get(name)
    if stage is None:
        raise LaunchError(f"--stage: there is no stage {name!r}; '--stage list' prints them")
    return stage


async def arrange(stage: Stage, game: "Main", flags: Launch) -> None:
    if stage.launch.mode:
        seed = stage.launch.seed if flags.seed is None else flags.seed
        game.play(replace(stage.launch, stage=flags.stage, seed=seed or 1))
    else:
        game.show_menu()
    await stage.arrange(game)


async def perform(stage: Stage, game: "Main", flags: Launch) -> None:
    """Arranges the stage. With `--screenshot` it then saves the picture and quits."""
    status = 1
    if flags.screenshot:
        game.cursor.offset = Vector2(-9999, 0)  # Wherever the pointer is, it is no part of this.
    try:
        await arrange(stage, game, flags)
        if flags.screenshot:
            await RenderingServer.frame_post_draw
            error = game.get_viewport().get_texture().get_image().save_png(str(flags.screenshot))
            if error != OK:
                raise OSError(f"{flags.screenshot} could not be written: {error_string(error)}")
        status = 0
    finally:
        if flags.screenshot or flags.headless or status:
            game.get_tree().quit(status)
