"""What picks the vampire and the bosses out of a horde: an outline each, and a mark over him."""

from godot import Color, Node2D, PackedScene, RenderingServer, Vector2, export, exposed

from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.arena import Arena
from scripts.arena.figures.figure import Figure
from scripts.modes.blood_moon.marks import MARK_RADIUS
from scripts.modes.blood_moon.outline import Outline

OVER_HEAD = 22  # Pixels from the top of his head to the middle of the mark.
BOSS_OUTLINE = 6.0  # Pixels: wider than his, since a boss has no dark ground and no mark.


@exposed
class Beacon(Node2D):
    outline_scene = export(PackedScene)
    vampire_color = export(Color, default=Color(1, 1, 1))
    boss_color = export(Color, default=Color(1, 0.72, 0.14))

    def _ready(self) -> None:
        self._halo: Node2D = self.get_node("Halo")
        self._shown: tuple[bool, float] | None = None
        self._bedding = 0
        self.bosses: dict[int, Outline] = {}  # By the enemy's id.

    def attach(self, arena: Arena) -> None:
        self.hide()
        self._count, self._enemies = arena.count, arena.enemies
        forms = arena.count.man, arena.count.bat
        self.outlines = [self._surround(form, self.vampire_color) for form in forms]

    def show_run(self, run: BloodMoonRun) -> None:
        if fighting := run.clock_runs:
            self.position = at = Vector2(run.count.x, run.count.y)
            RenderingServer.global_shader_parameter_set("vampire_place", at)
        if (shown := (fighting, run.build.aura_radius)) != self._shown:
            self._shown = shown
            self._show(*shown)
        if run.bedding != self._bedding:
            self._bedding = run.bedding
            self.get_node("Bedding").value = run.bedding / (run.tuning.coffin.wait or 1)
        if (views := self._enemies.views).keys() != self.bosses.keys():
            self.bosses = {
                key: self.bosses.get(key) or self._surround_boss(view.figure)
                for key, view in views.items()
            }

    def _show(self, fighting: bool, aura: float) -> None:
        for part in (self, *self.outlines):
            part.visible = fighting
        self.get_node("Marker").position.y = self._count.man.top * self._count.scale.y - OVER_HEAD
        self._halo.visible = aura > 0
        self._halo.scale = Vector2.ONE * (aura / MARK_RADIUS or 1.0)
        self._halo.process_mode = (
            Node2D.PROCESS_MODE_INHERIT if fighting and aura else Node2D.PROCESS_MODE_DISABLED
        )
        self.reset_physics_interpolation()

    def _surround_boss(self, figure: Figure) -> Outline:
        outline = self._surround(figure, self.boss_color)
        outline.width = BOSS_OUTLINE
        return outline

    def _surround(self, figure: Figure, color: Color) -> Outline:
        outline: Outline = self.outline_scene.instantiate()
        outline.surround(figure, color)
        return outline
