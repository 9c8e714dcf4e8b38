"""What `Main` expects of a mode's root node."""

from pathlib import Path
from typing import Any

from godot import Node2D, exposed, load, signal

from scripts.arena.rooms.room import RoomView
from scripts.modes.launch import Launch


@exposed
class Mode(Node2D):
    """One run. To play again, `Main` frees it and makes another."""

    playing_changed = signal(playing=bool)  # True while there is something to pause.
    pointer_changed = signal(wanted=bool)
    pause_wanted = signal()
    restart_chosen = signal()
    menu_chosen = signal()
    finished = signal()  # A bot, a replay or `--nights` is done: quit the game.

    def _enter_tree(self) -> None:
        tree = self.get_tree()
        if self.get_parent() is tree.root:  # Run alone from the editor, it has no hall to play in.
            game = load("res://scenes/app/main.tscn").instantiate()
            game.play_scene_first(self.scene_file_path)
            tree.call_deferred("change_scene_to_node", game)

    def begin(self, launch: Launch, hall: RoomView) -> None:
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
