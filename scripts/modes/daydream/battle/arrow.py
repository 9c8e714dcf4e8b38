"""The curve from a card to where it is aimed."""

from godot import Color, Control, Rect2, Texture2D, Vector2, export, exposed

BEAD_GAP = 26
INK, LOOSE, LOCKED = Color("140a1e"), Color("fff3c9"), Color("ff6a5a")


@exposed
class Arrow(Control):
    head = export(Texture2D)

    def point(self, start: Vector2, end: Vector2, *, locked: bool) -> None:
        self._ends = start - self.global_position, end - self.global_position
        self._color = LOCKED if locked else LOOSE
        self.show()
        self.queue_redraw()

    def _draw(self) -> None:
        start, end = self._ends
        bend = Vector2(start.x, min(start.y, end.y) - 60)
        beads = max(6, round(start.distance_to(end) / BEAD_GAP))
        for bead in range(beads):
            share = bead / beads
            at = start.lerp(bend, share).lerp(bend.lerp(end, share), share)
            self.draw_circle(at, 6.5 + 4 * share, INK, True, -1.0, True)
            self.draw_circle(at, 4 + 4 * share, self._color, True, -1.0, True)
        self.draw_set_transform(end, (end - bend).angle())
        self.draw_texture_rect(self.head, Rect2(-30, -24, 48, 48), False, self._color)
