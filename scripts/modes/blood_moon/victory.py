"""The victory scene: he roars, a red wave fells the crowd, and his bats take the room."""

from godot import AnimationPlayer, Color, Node2D, Vector2, exposed

from rules.arena.events import Phase
from rules.core import TICKS_PER_SECOND
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.arena import Arena
from scripts.services.screen.screen import screen

BATS_STAY = 4.0  # Seconds.


@exposed
class Victory(Node2D):
    """The animation "victory" is the timetable. It calls `roar` and `unleash`."""

    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._arena: Arena | None = None
        self._run: BloodMoonRun | None = None
        self._playing = False
        if self.get_parent() == self.get_tree().root:  # Run alone, it plays.
            self._animations.play("victory")

    def attach(self, arena: Arena) -> None:
        self._arena = arena

    def show_run(self, run: BloodMoonRun) -> None:
        if (run.phase is Phase.WON) == self._playing:
            return
        self._run, self._playing = run, not self._playing
        self.position = Vector2(run.count.x, run.count.y)
        self._animations.play("victory" if self._playing else "RESET")
        if self._playing:
            self._animations.seek(run.phase_ticks / TICKS_PER_SECOND, True, True)

    def roar(self) -> None:
        if self._arena:
            self._arena.count.roar()
            self._arena.ultimate.roar(self.position)

    def unleash(self) -> None:
        screen().flash(Color("ff2342"), 0.35, 0.6)
        screen().shake(0.012, 0.7)
        if self._arena and self._run:
            self._arena.ultimate.release_bats(self._run.room, self.position, BATS_STAY)
