"""Overflowing blood, carried from the blood bar to another bar."""

from godot import Line2D, PackedVector2Array, Vector2, exposed

from scripts.services.dice import dice
from scripts.services.effect import Effect

SEGMENTS = 24


@exposed
class Ribbon(Effect):
    def flow(self, source: Vector2, target: Vector2) -> None:
        span = target - source
        sag = dice.uniform(42, 66)  # Enough to clear the bars that it passes under.
        shares = (segment / SEGMENTS for segment in range(SEGMENTS + 1))
        strands: Line2D = self.get_node("Strands")
        strands.points = PackedVector2Array(
            [span * share + Vector2(0, sag * (1 - (2 * share - 1) ** 4)) for share in shares]
        )
        self.play(source)
