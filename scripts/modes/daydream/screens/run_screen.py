"""What every screen of a run has in common."""

from godot import Control, InputEvent, InputEventMouseButton, export, exposed, signal

from rules.modes.daydream import Move, Run
from rules.modes.daydream.events import Event


@exposed
class RunScreen(Control):
    """It is made when its phase begins and freed after, so nothing is left over from the last."""

    dim = export(float, default=0.7)  # How far the hall is darkened behind it.
    # Seconds in which it ignores presses, so that one meant for the last screen chooses nothing.
    arming = export(float, default=0.3)

    moved = signal(action=str, index=int, target=int)
    cards_wanted = signal(pile=str)
    closed = signal()  # Only a screen that lies over another one sends this.

    def __init__(self) -> None:
        super().__init__()
        self.armed = False

    def _enter_tree(self) -> None:
        fade = self.create_tween().set_parallel()
        fade.tween_property(self, "modulate:a", 1.0, 0.2).from_(0.0)
        fade.tween_callback(self._arm).set_delay(self.arming)

    def show_run(self, run: Run) -> None:
        """Called as it opens, and whenever a move has finished playing out."""

    def on_move(self) -> None:
        """The run has moved on, and is ahead of the screen until the next `show_run`."""

    def on_event(self, event: Event) -> float:
        """Returns the seconds that the event needs before the next."""
        return 0.0

    def first_focus(self) -> Control | None:
        return self.find_next_valid_focus()

    def choose(self, move: Move) -> None:
        self.moved.emit(move.action.value, move.index, move.target)

    def _arm(self) -> None:
        self.armed = True

    def _input(self, event: InputEvent) -> None:
        is_press = isinstance(event, InputEventMouseButton) or event.is_action("ui_accept")
        if not self.armed and is_press and event.is_pressed():
            self.get_viewport().set_input_as_handled()
