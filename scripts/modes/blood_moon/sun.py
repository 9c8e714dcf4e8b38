"""The sun in a room that has no row of windows: a wandering disc, or an edge over the wall."""

from itertools import pairwise

from godot import (
    Color,
    Node2D,
    PackedColorArray,
    PackedInt32Array,
    PackedVector2Array,
    Polygon2D,
    ShaderMaterial,
    Vector2,
    Vector3,
    exposed,
)

from rules.arena.room import Box
from rules.modes.blood_moon import dawn
from rules.modes.blood_moon.entities import SunDisc, SunEdge
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.marks import MARK_RADIUS, SUNLESS, feet_drop

ROSE_HEIGHT = 96  # Of the window's middle, above the floor.
ROSE_RADIUS = 52
SPILL = 64  # Pixels beyond the floor in which the daylight can fade out.
PENUMBRA = 10  # Pixels either side of a shadow's edge, on which the light is half gone.


def unshaded(floor: Box, shadows: list[Box]) -> list[Box]:
    """Boxes that together cover all of the floor that no shadow does."""
    levels = {floor.top, floor.bottom, *(y for box in shadows for y in (box.top, box.bottom))}
    boxes = []
    for top, bottom in pairwise(sorted(y for y in levels if floor.top <= y <= floor.bottom)):
        across = sorted((b.left, b.right) for b in shadows if b.top <= top and bottom <= b.bottom)
        left = floor.left
        for start, end in (*across, (floor.right, floor.right)):
            if start > left:
                boxes.append(Box(left, top, start, bottom))
            left = max(left, end)
    return boxes


def _corners(box: Box) -> list[Vector2]:
    across, down = (box.left, box.right, box.right, box.left), (box.top,) * 2 + (box.bottom,) * 2
    return [Vector2(x, y) for x, y in zip(across, down, strict=True)]


@exposed
class Sun(Node2D):
    def _ready(self) -> None:
        self.disc: Node2D = self.get_node("Disc")
        self.daylight: Polygon2D = self.get_node("Daylight")
        self._shaft: Polygon2D = self.get_node("Shaft")
        self._risen = False
        if self.get_parent() != self.get_tree().root:  # Run alone, it shows.
            self.disc.visible = self._shaft.visible = self.daylight.visible = False

    def show_run(self, run: BloodMoonRun) -> None:
        risen = run.is_dawn and run.phase not in SUNLESS
        if not (risen or self._risen):
            return
        disc, edge = (dawn.disc(run), dawn.edge(run)) if risen else (None, None)
        drop = feet_drop(run) - run.powers.drop
        self.disc.visible = self._shaft.visible = disc is not None
        if disc:
            self._show_disc(disc, drop, run)
        if edge:
            self._show_edge(edge, drop, run.room.floor)
        self.daylight.visible, self._risen = edge is not None, risen

    def _show_disc(self, disc: SunDisc, drop: float, run: BloodMoonRun) -> None:
        floor = run.room.floor
        self.disc.position = at = Vector2(disc.x, disc.y + drop)
        self.disc.scale = Vector2.ONE * (disc.radius / MARK_RADIUS)
        rose = Vector2((run.room.windows or floor.centre)[0], floor.top - ROSE_HEIGHT)
        side = rose.direction_to(at).orthogonal()
        near, far = side * ROSE_RADIUS, side * disc.radius
        self._shaft.polygon = PackedVector2Array([rose - near, at - far, at + far, rose + near])

    def _show_edge(self, edge: SunEdge, drop: float, floor: Box) -> None:
        light = self.daylight.material
        assert isinstance(light, ShaderMaterial)
        if not self._risen:
            shadows = [Box(b.left, b.top + drop, b.right, b.bottom + drop) for b in edge.shadows]
            self._lay_daylight(floor, shadows)
        light.set_shader_parameter(
            "edge", Vector3(edge.x_at(floor.top - drop), floor.top, edge.slant)
        )

    def _lay_daylight(self, floor: Box, shadows: list[Box]) -> None:
        """Quads of full light, and four round each shadow in which it fades."""
        reach = Box(floor.left - SPILL, floor.top - SPILL, floor.right, floor.bottom + SPILL)
        lit = unshaded(reach, [box.grown(PENUMBRA) for box in shadows])
        points = [corner for box in lit for corner in _corners(box)]
        light = [1.0] * len(points)
        for box in shadows:
            outer, inner = _corners(box.grown(PENUMBRA)), _corners(box.grown(-PENUMBRA))
            for side in range(4):
                points += outer[side - 1], outer[side], inner[side], inner[side - 1]
                light += 1.0, 1.0, 0.0, 0.0
        self.daylight.polygon = PackedVector2Array(points)
        self.daylight.vertex_colors = PackedColorArray([Color(1, 1, 1, each) for each in light])
        quads = range(0, len(points), 4)
        self.daylight.polygons = [PackedInt32Array(list(range(n, n + 4))) for n in quads]
