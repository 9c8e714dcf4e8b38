"""The toothed disc that a melee blow will hurt. It fills up as the blow comes."""

from godot import AnimationPlayer, Node2D, Vector2, exposed

from rules.arena.entities import Action, Enemy

DRAWN_RADIUS = 100
FULL = DRAWN_RADIUS / 124  # The scale at which the fill's texture covers the disc.


@exposed
class BlowMark(Node2D):
    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._fill: Node2D = self.get_node("Fill")
        self._warning = False

    def show_blow(self, enemy: Enemy) -> None:
        weapon = enemy.weapon if enemy.action is Action.SWINGING else None
        if weapon and enemy.action_ticks < weapon.hit_delay:
            self._warn(enemy.blow_radius, enemy.action_ticks / weapon.hit_delay)
        elif weapon and self._warning:
            self._warning = False
            self._fill.scale = Vector2.ONE * FULL
            self._animations.play("land")
        elif self._warning:
            self.cancel()

    def cancel(self) -> None:
        self._warning = False
        self._animations.stop()
        self.hide()

    def _warn(self, radius: float, progress: float) -> None:
        if not self._warning:
            self._warning = True
            self.scale = Vector2.ONE * (radius / DRAWN_RADIUS)
            self._animations.play("warn")
            self._animations.advance(0.0)
        self._fill.scale = Vector2.ONE * (FULL * progress)
        if progress < 0.1:
            self.reset_physics_interpolation()
