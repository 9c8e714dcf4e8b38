"""The lines between the map's stops."""

from godot import Color, Control, Vector2, exposed

TAKEN, AHEAD, LOST = Color("b3192c"), Color("4a3326"), Color(0.29, 0.2, 0.15, 0.2)


@exposed
class Roads(Control):
    def __init__(self) -> None:
        super().__init__()
        self.roads: list[tuple[Vector2, Vector2, Color]] = []

    def _draw(self) -> None:
        for start, end, color in self.roads:
            clear = start.direction_to(end) * 30  # Of the discs, which may be see-through.
            if color == TAKEN:
                self.draw_line(start + clear, end - clear, color, 7.0, True)
            else:
                self.draw_dashed_line(start + clear, end - clear, color, 3.5, 8.0, True, True)
