"""The place where an act is dreamed. It is loaded as the act begins, and fades in."""

from godot import Engine, Node2D, exposed, is_instance_valid, signal

from scripts.modes.daydream import art
from scripts.modes.daydream.art import HALL

DISSOLVE = 1.6  # Seconds.


@exposed
class Backdrop(Node2D):
    covered = signal(whole=bool)  # Whether the hall is out of sight.

    def _ready(self) -> None:
        self.key = HALL

    def show_place(self, key: str, *, at_once: bool) -> None:
        if key == self.key:
            return
        self.key, earlier = key, list(self.get_children())

        def clear_away() -> None:
            for each in earlier:
                if is_instance_valid(each):  # A still later place may have cleared it.
                    each.free()
            self.covered.emit(key != HALL)

        if at_once or key == HALL:
            clear_away()
        if key != HALL:
            place: Node2D = art.PLACE.load(key).instantiate()
            self.add_child(place)
            if not at_once:
                fade = place.create_tween()
                fade.tween_property(place, "modulate:a", 1.0, DISSOLVE).from_(0.0)
                fade.tween_callback(clear_away)

    def _process(self, _delta: float) -> None:
        """The scenery keeps its pace when a move's animations are sped up."""
        self.get_tree().set_group("scenery_motion", "speed_scale", 1 / Engine.time_scale)
