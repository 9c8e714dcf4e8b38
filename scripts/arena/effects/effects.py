"""Chooses the sparks, sprays and stains for each thing that happens in a fight."""

import math

from godot import Color, Engine, Node2D, Vector2, exposed

from rules.core import ticks
from scripts.services.dice import dice
from scripts.services.pool import Pool
from scripts.services.profile import profile
from scripts.services.screen.screen import screen
from scripts.ui.hud import Hud

DRAWN_REACH = 115  # Of slash.tscn at its natural size.
FLARE_REACH = 88  # Clear of his face at the end of the lunge.
RIBBON_GAP = ticks(ms=220)  # One ribbon stands for all the drops that follow it closely.
SPLATTER_BY_STREAK = {3: 0, 5: 1}  # Any streak of 7 or more, and any boss, gives the largest.
GOLD = Color("ffd76b")
CRIMSON = Color("ff3355")


@exposed
class Effects(Node2D):
    def _ready(self) -> None:
        self._pools: dict[str, Pool] = {pool.name: pool for pool in self.get_children()}
        self._backhand = False
        self._last_ribbon: dict[str, int] = {}
        self.figure_scale = 1.0

    def warm_up(self) -> None:
        """Draw each shader once, too small to see, so that the first strike does not stutter."""
        for pool in ("Slashes", "WrathRibbons", "Dust"):
            self._pools[pool].play(Vector2(640, 360), 0.0, 0.001)

    def strike(self, at: Vector2, aim: Vector2, reach: float, arc: float, landed: bool) -> None:
        """`arc` is half the strike's angle."""
        size = reach / DRAWN_REACH
        slash = self._pools["Slashes"].play(at, aim.angle(), size)
        slash.spread(arc)
        self._backhand = not self._backhand
        if self._backhand:
            slash.scale = Vector2(size, -size)
        self._play("Bites", at + aim * FLARE_REACH * size, size=1.0 if landed else 0.7)
        if landed:
            screen().shake(0.0016, 0.06)

    def hit(self, at: Vector2, direction: Vector2, boss: bool) -> None:
        angle = direction.angle()
        self._play("Impacts", at - direction * 8, angle + dice.uniform(-0.3, 0.3), 1 + 0.2 * boss)
        if not profile().settings.less_gore:
            self._play("Sprays", at, angle)
        if boss:
            screen().shake(0.004, 0.08)

    def kill(self, feet: Vector2, boss: bool, streak: int) -> None:
        self.dust(feet)
        if not profile().settings.less_gore:
            stain = self._pools["Stains"].play(
                feet, dice.uniform(0, math.tau), self.figure_scale * (1.8 if boss else 1.05)
            )
            stain.get_node("Mark").frame = dice.randrange(8)
        if boss:
            self.shockwave(feet, CRIMSON, 2.0)
            screen().shake(0.008, 0.28)
        if boss or streak >= 7:
            screen().splatter(2)
        elif streak in SPLATTER_BY_STREAK:
            screen().splatter(SPLATTER_BY_STREAK[streak])

    def wound(self, at: Vector2) -> None:
        self._play("Wounds", at, dice.uniform(0, math.tau))
        screen().shake(0.005, 0.14)
        screen().flash(CRIMSON, 0.09, 0.25)  # Too faint to count as a large flash.

    def dust(self, feet: Vector2) -> None:
        self._play("Dust", feet)

    def smoke(self, at: Vector2, behind_man: bool = False) -> None:
        self._play("Smoke", at, size=1.5 if behind_man else 1.0)

    def arrival(self, feet: Vector2) -> None:
        """A boss joins the fight."""
        self._play("Dust", feet, size=1.6)
        self.shockwave(feet, GOLD, 1.6)
        screen().shake(0.006, 0.25)

    def shockwave(self, feet: Vector2, color: Color, size: float) -> None:
        wave = self._pools["Shockwaves"].play(feet)
        wave.scale = Vector2(size, size * 0.56)  # Lying on the floor.
        wave.modulate = color

    def garlic_burst(self, at: Vector2) -> None:
        self._pools["GarlicBursts"].play(at)

    def holy_burst(self, at: Vector2) -> None:
        self._play("HolyBursts", at)

    def puff(self, at: Vector2) -> None:
        """A drop reaches the blood bar."""
        self._pools["Puffs"].play(at + Vector2(dice.uniform(-8, 8), dice.uniform(0, 8)))

    def ribbon(self, hud: Hud, *, to_wrath: bool) -> None:
        """Blood overflows into health, or into Wrath."""
        pool = "WrathRibbons" if to_wrath else "HealthRibbons"
        now = Engine.get_physics_frames()
        if now - self._last_ribbon.get(pool, -RIBBON_GAP) >= RIBBON_GAP:
            self._last_ribbon[pool] = now
            target = hud.wrath.world_point() if to_wrath else hud.health.world_point()
            self._pools[pool].take().flow(hud.blood.world_point(), target)

    def _play(self, pool: str, at: Vector2, angle: float = 0.0, size: float = 1.0) -> None:
        self._pools[pool].play(at, angle, size * self.figure_scale)
