"""The Screen autoload: flashes, shake, dimming and splatter over the whole picture.

Nothing else may flash or shake the screen, since only this obeys the player's settings.
"""

import math

from godot import CanvasLayer, Color, ColorRect, Control, Engine, Vector2, exposed

from scripts.services.autoload import autoload
from scripts.services.dice import dice
from scripts.services.pool import Pool
from scripts.services.profile import profile
from scripts.services.screen.flash_limit import FlashLimit

CANVAS = (1280, 720)
DIM_FADE = 0.24  # Seconds, in and out.
# By size, smallest first: the range of scales, then of opacities.
SPLATTERS = (((1.6, 2.1), (0.16, 0.22)), ((2.2, 2.8), (0.22, 0.28)), ((2.9, 3.6), (0.28, 0.36)))


@exposed
class Screen(CanvasLayer):
    """Under a pause, a flash and a shake die away, while dimming and splatter wait."""

    def _ready(self) -> None:
        self._limit = FlashLimit()
        self._flash_level = 0.0
        self._flash_decay = 0.0  # Opacity lost per second.
        self._shakes: list[tuple[float, float, float]] = []  # Strength, seconds, seconds left.
        self._dim_level = 0.0
        self._dim_wanted = 0.0
        self._dim_left = 0.0
        self._flash: ColorRect = self.get_node("Flash")
        self._dimming: Control = self.get_node("Dimming")
        self._splatters: Pool = self.get_node("Splatters")

    def flash(self, color: Color, strength: float, seconds: float) -> None:
        """Cover the screen at opacity `strength`, fading to nothing in `seconds`."""
        strength *= profile().settings.flashes
        now = Engine.get_physics_frames() / Engine.physics_ticks_per_second
        if strength <= self._flash_level or not self._limit.admits(now, strength):
            return
        self._flash_level = strength
        self._flash_decay = strength / max(seconds, 0.01)
        self._flash.color = Color(color.r, color.g, color.b, strength)
        self._flash.show()
        self.set_process(True)

    def shake(self, strength: float, seconds: float) -> None:
        """Jolt the camera by up to `strength` of the canvas. The strongest shake wins."""
        strength *= profile().settings.shake
        if strength > 0 and seconds > 0:
            self._shakes.append((strength, seconds, seconds))
            self.set_physics_process(True)

    def dim(self, strength: float, seconds: float) -> None:
        """Darken the picture by about `strength`, most at its edges, for `seconds` in all."""
        self._dim_wanted = strength
        self._dim_left = seconds
        self.set_process(True)

    def splatter(self, size: int) -> None:
        """Splash blood on the glass. `size` is 0, 1 or 2."""
        if profile().settings.less_gore:
            return
        scales, opacities = SPLATTERS[size]
        view = self.get_viewport().get_visible_rect().size
        # Around the edges, where it hides no telegraph near the middle of the fight.
        angle, reach = dice.uniform(0, math.tau), dice.uniform(0.3, 0.44)
        at = Vector2(0.5 + reach * math.cos(angle), 0.54 + reach * math.sin(angle)) * view
        mark = self._splatters.play(at, dice.uniform(-0.15, 0.15), dice.uniform(*scales))
        mark.modulate = Color(1, 1, 1, dice.uniform(*opacities))
        mark.get_node("Mark").frame = dice.randrange(3)

    def clear(self) -> None:
        """Drop everything at once: the run was left, or a scene was skipped."""
        self._flash_level = self._dim_level = self._dim_left = 0.0
        self._shakes.clear()
        self._flash.hide()
        self._dimming.hide()
        self._splatters.stop()
        self._move_camera(0.0)

    def _process(self, delta: float) -> None:
        if self._flash_level > 0:
            self._flash.color.a = self._flash_level
            self._flash_level = max(0.0, self._flash_level - self._flash_decay * delta)
        elif self._flash.visible:
            self._flash.hide()
        if (self._dim_left > 0 or self._dim_level > 0) and not self.get_tree().paused:
            self._dim_left -= delta
            rising = min(1.0, self._dim_level + delta / DIM_FADE)
            self._dim_level = max(0.0, min(rising, self._dim_left / DIM_FADE))
            self._dimming.modulate.a = min(1.0, 1.6 * self._dim_wanted) * self._dim_level
            self._dimming.visible = self._dim_level > 0
        self.set_process(self._flash.visible or self._dim_left > 0)

    def _physics_process(self, delta: float) -> None:
        self._shakes = [
            (strength, seconds, left - delta)
            for strength, seconds, left in self._shakes
            if left > 0
        ]
        felt = (strength * (0.5 + 0.5 * left / seconds) for strength, seconds, left in self._shakes)
        self._move_camera(max(felt, default=0.0))
        self.set_physics_process(bool(self._shakes))

    def _move_camera(self, strength: float) -> None:
        camera = self.get_viewport().get_camera_2d()
        if camera is not None:
            angle = dice.uniform(0, math.tau)
            jolt = Vector2(CANVAS[0] * math.cos(angle), CANVAS[1] * math.sin(angle))
            camera.offset = jolt * strength


def screen() -> Screen:
    return autoload(Screen)
