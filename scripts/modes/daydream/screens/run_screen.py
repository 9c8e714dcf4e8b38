"""What every screen of a run has in common."""

from godot import Control, InputEvent, export, export_range, exposed, signal

from rules.modes.daydream import Action, Move, Run
from rules.modes.daydream.events import Event
from rules.modes.daydream.moves import LEAVE
from scripts.services.input.hints import TOUCH, hints


@exposed
class RunScreen(Control):
    """It is made when its phase begins and freed after, so nothing is left over from the last."""

    dim = export_range(0.0, 1.0, default=0.7)  # How far the hall is darkened behind it.
    closes = export(bool, default=False)  # Whether Back sends `closed`.
    first = export(Control)  # What keys and pads start on, if not the first that can be focused.

    moved = signal(moves=list)  # Each as its action, index and target.
    cards_wanted = signal(pile=str)
    hurried = signal()  # The player is ready before the last move has finished playing out.
    pause_wanted = signal()
    closed = signal()

    def _enter_tree(self) -> None:
        self.create_tween().tween_property(self, "modulate:a", 1.0, 0.2).from_(0.0)

    def show_run(self, run: Run) -> None:
        """Called as it opens, and whenever a move has finished playing out."""

    def on_move(self) -> None:
        """The run has moved on, and is ahead of the screen until the next `show_run`."""

    def on_event(self, event: Event) -> float:
        """Returns the seconds that the event needs before the next."""
        return 0.0

    def first_focus(self) -> Control | None:
        return self.first or self.find_next_valid_focus()

    def prompt(self, words: str, *, touch: str) -> None:
        self.get_node("%Prompt").text = touch if hints().device == TOUCH else words

    def choose(self, *moves: Move) -> None:
        self.moved.emit([[move.action.value, move.index, move.target] for move in moves])

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.closes and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self._close()

    # The scenes connect their buttons to these.

    def _take(self, index: int) -> None:
        self.choose(Move(Action.CHOOSE, index))

    def _leave(self) -> None:
        self.choose(LEAVE)

    def _view(self, pile: str) -> None:
        self.cards_wanted.emit(pile)

    def _close(self) -> None:
        self.closed.emit()
