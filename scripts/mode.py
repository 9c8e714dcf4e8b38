"""What `Main` expects of a mode's root node."""

from pathlib import Path
from typing import Any

from godot import Node2D, exposed, signal

from scripts.hall.hall import Hall
from scripts.launch import Launch


@exposed
class Mode(Node2D):
    """One run. To play again, `Main` frees it and makes another."""

    playing_changed = signal(playing=bool)  # True while there is something to pause.
    pointer_changed = signal(wanted=bool)
    pause_wanted = signal()
    restart_chosen = signal()
    menu_chosen = signal()
    finished = signal()  # A bot, a replay or `--nights` is done: quit the game.

    def begin(self, launch: Launch, hall: Hall) -> None:
        """Called once, in the tree. Raises `LaunchError` or `DataError` if it cannot be done."""
        raise NotImplementedError

    def save(self) -> None:
        """Keep the run for Continue, if there is one worth keeping. Any moment will do."""
        raise NotImplementedError

    def report(self) -> dict[str, Any] | None:
        """What `--report` writes, or None before there is a run."""
        raise NotImplementedError

    def write_recording(self, path: Path) -> None:
        """Called as the run is left, if the launch had `--record`."""
        raise NotImplementedError
