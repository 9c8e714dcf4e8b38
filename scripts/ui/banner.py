"""The night's number and task: announced over the floor, then kept at the foot of the screen."""

from godot import AnimationPlayer, Control, Label, Vector2, exposed, tr

WIDEST = 1200.0  # Four kinds of boss in large text would run off the screen.


@exposed
class Banner(Control):
    def _ready(self) -> None:
        self._night: Label = self.get_node("%Night")
        self._task: Label = self.get_node("%Task")
        self._summary: Label = self.get_node("%Summary")
        self._motion: AnimationPlayer = self.get_node("Motion")

    def announce(self, night: int, task: str) -> None:
        self.reword(night, task)
        self.show()
        self._motion.stop()
        self._motion.play("announce")
        self._motion.advance(0)

    def settle(self) -> None:
        if self._motion.is_playing():
            self._motion.advance(self._motion.current_animation_length)

    def reword(self, night: int, task: str) -> None:
        """Change the words without covering the fight again."""
        self._night.text = heading = tr("Night {number}").format(number=night)
        self._task.text = task
        self._summary.text = f"{heading}  ·  {task}"

    def _fit_summary(self) -> None:
        width = max(WIDEST, self._summary.get_minimum_size().x)
        self._summary.scale = Vector2(1, 1) * (WIDEST / width)
