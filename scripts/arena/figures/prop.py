"""A weapon or a thing to throw: held, dropped or in flight."""

from godot import Node2D, export, exposed


@exposed
class Prop(Node2D):
    """Weapons have their origin at the grip and lie along +x. Thrown things are centred."""

    overhead = export(bool, default=False)  # Chopped or thrown from above, not stabbed.
    in_hand_lean = export(float, default=0.0)  # Radians added to the grip's own angle.
    in_hand_reach = export(float, default=0.0)  # Pixels from the grip, along the grip's angle.

    def _ready(self) -> None:
        self._flame: Node2D | None = self.get_node_or_null("Flame")
        self.point(self.rotation)

    def point(self, radians: float) -> None:
        """Turn about the origin. A flame goes on burning upward."""
        self.rotation = radians
        if self.is_node_ready() and self._flame is not None:
            self._flame.rotation = -radians
