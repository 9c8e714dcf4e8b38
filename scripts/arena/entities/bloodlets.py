"""The blood on the floor and in the air, in two batches: one at rest and one that moves."""

import math

from godot import Engine, Node2D, ShaderMaterial, exposed

from rules.arena.entities import Bloodlet
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND
from rules.core.vectors import Point
from scripts.arena.batch import BARE, Batch

HOP = 30  # How high a drop leaps as it scatters.
TAIL = ((0.1, 0.4), (0.05, 0.62), (0.0, 1.05))  # A flying drop: lag and scale of each bead.


def flight(start: Point, drinker: Point, bar: Point, progress: float) -> list[bytes]:
    """The transforms of a drop and its tail, which swing past the drinker and up to the bar."""
    # A quadratic Bezier curve: start + 2 t out + t t bend.
    x, y = start
    out_x, out_y = drinker[0] - x, drinker[1] - y
    bend_x, bend_y = bar[0] - drinker[0] - out_x, bar[1] - drinker[1] - out_y
    beads: list[bytes] = []
    for lag, size in TAIL:
        t = (progress - lag) * (progress - lag) if progress > lag else 0.0
        dx, dy = out_x + bend_x * t, out_y + bend_y * t
        scale = size / (math.sqrt(dx * dx + dy * dy) or 1.0)
        ahead_x, ahead_y = dx * scale, dy * scale
        stretch = 1.0 + 0.9 * t  # The drop's round end leads.
        at_x, at_y = x + (out_x + dx) * t, y + (out_y + dy) * t
        beads.append(BARE.pack(ahead_y, ahead_x * stretch, at_x, -ahead_x, ahead_y * stretch, at_y))
    return beads


def _size(drop: Bloodlet) -> float:
    return 1.0 if drop.worth == 1 else min(1.7, drop.worth**0.2)


@exposed
class Bloodlets(Node2D):
    def _ready(self) -> None:
        self._resting: Batch = self.get_node("Resting")
        self._moving: Batch = self.get_node("Moving")
        self._bobbing: ShaderMaterial = self.get_node("Resting").material
        self._run: RunState | None = None
        self._scattering: list[Bloodlet] = []
        self._resting_key: tuple[int, int, int] | None = None
        self.drop_scale = 1.0
        self.bar: Point = (1150.0, 24.0)

    def show_run(self, run: RunState) -> None:
        self._run = run
        drops = run.bloodlets
        settled = len(drops)
        while settled and drops[settled - 1].scatter_left:  # The newest come last.
            settled -= 1
        self._scattering = drops[settled:]
        key = (settled, drops[settled - 1].id if settled else 0, run.tally.blood_dropped)
        if key != self._resting_key:
            self._resting_key = key
            transforms: list[bytes] = []
            for drop in drops[:settled]:
                size = _size(drop) * self.drop_scale
                transforms.append(BARE.pack(size, 0, drop.rest_x, 0, size, drop.rest_y))
            self._resting.fill(transforms)

    def _process(self, delta: float) -> None:
        run = self._run
        if run is None:
            return
        if not (run.bloodlets or run.flying or self._moving.shown):
            return
        ahead = Engine.get_physics_interpolation_fraction() if run.in_control else 0.0
        if self._resting.shown:
            self._bobbing.set_shader_parameter("clock", (run.clock + ahead) / TICKS_PER_SECOND)
        transforms: list[bytes] = []
        for drop in self._scattering:
            onward = 2 * ahead / (drop.scatter_left + 1)
            progress = 1 - max(0.0, drop.scatter_left - ahead) / run.tuning.blood.scatter
            x = drop.x + (drop.rest_x - drop.x) * onward
            y = drop.y + (drop.rest_y - drop.y) * onward - HOP * math.sin(math.pi * progress)
            size = _size(drop) * self.drop_scale * (0.6 + 0.4 * progress)
            transforms.append(BARE.pack(size, 0, x, 0, size, y))
        if run.in_control:
            mouth = (run.count.x, run.count.y - 60)
            for drop in run.flying:
                progress = min(1.0, 1 - (drop.flight_left - ahead) / run.tuning.blood.flight)
                transforms += flight((drop.x, drop.y), mouth, self.bar, progress)
        self._moving.fill(transforms)
