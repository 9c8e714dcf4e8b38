"""A thrower's aim: the crosshair, the thread back to him, and what the throw will hurt."""

from godot import AnimationPlayer, Line2D, Node2D, Vector2, exposed

from rules.arena.behaviours.throw import Throw
from rules.arena.breeds import Missile, Volley
from rules.arena.entities import Action, Crosshair, Enemy
from scripts.arena.entities.shot import SPLASH_TEXELS
from scripts.services.profile import profile
from scripts.services.screen.screen import screen


@exposed
class CrosshairView(Node2D):
    """Sits at the thrower's centre."""

    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._thread: Line2D = self.get_node("Thread")
        self._lanes: Node2D = self.get_node("Lanes")
        self._target: Node2D = self.get_node("Target")
        self._splash: Node2D = self.get_node("Target/Splash")
        self._locked: bool | None = None  # None while it is put away.

    def fit(self, volley: Volley, splash: float) -> None:
        """Show a lane for each shot that flies straight, or the burst of one that is lobbed."""
        self._splash.scale = Vector2.ONE * (splash / SPLASH_TEXELS)
        self._lanes.visible = volley.missile is not Missile.BULB
        lane: Node2D = self._lanes.get_node("Lane")
        lane.rotation, *others = volley.angles
        for angle in others:
            lane = lane.duplicate()
            lane.rotation = angle
            self._lanes.add_child(lane)

    def show_aim(self, thrower: Enemy, aim: Crosshair) -> None:
        offset = Vector2(aim.x - thrower.x, aim.y - thrower.y)
        locked = thrower.action is not Action.TRACKING
        self._target.position = offset
        self._thread.set_point_position(1, offset)
        self._lanes.rotation = offset.angle()
        throw = None if locked else thrower.breed.behaviour(Throw)
        self._lanes.modulate.a = 0.5 * min(1.0, aim.held / throw.hold) if throw else 1.0
        self._splash.visible = locked and not self._lanes.visible
        if self._locked is None:
            self.show()
            self.reset_physics_interpolation()
        if locked != self._locked:
            self._locked = locked
            lock = "lock" if profile().settings.flashes else "steady_lock"
            self._animations.play(lock if locked else "track")
            if locked:
                screen().shake(0.002, 0.09)

    def put_away(self) -> None:
        if self._locked is not None:
            self._locked = None
            self._animations.stop()
            self.hide()
