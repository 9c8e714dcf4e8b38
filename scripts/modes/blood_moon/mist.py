"""One cloud of the Cloak of Mist's wake."""

from godot import Node2D, Vector2, exposed

from rules.modes.blood_moon.entities import Mist
from rules.modes.blood_moon.run import BloodMoonRun

FADING = 30  # Ticks.


@exposed
class MistView(Node2D):
    def show_item(self, mist: Mist, run: BloodMoonRun) -> None:
        age = run.build.mist_length - mist.left
        self.position = Vector2(mist.x, mist.y)
        self.rotation = mist.x + age * 0.01
        self.modulate.a = min(1.0, mist.left / FADING, (age + 1) / 6)
