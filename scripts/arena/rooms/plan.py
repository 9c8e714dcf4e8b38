"""A room's row drawn over its painting, while Debug > Visible Collision Shapes is on."""

from godot import Color, Node2D, Rect2, Vector2, exposed

from rules.arena.room import Room


@exposed
class PlanView(Node2D):
    def __init__(self) -> None:
        self._plan: Room | None = None

    def show_plan(self, plan: Room) -> None:
        self._plan, self.visible = plan, self.get_tree().debug_collisions_hint

    def _draw(self) -> None:
        if plan := self._plan:
            for box in (plan.floor, plan.yard, *plan.solids):
                outline = Rect2(box.left, box.top, box.right - box.left, box.bottom - box.top)
                self.draw_rect(outline, Color.CYAN, False, 2.0)
            for door in plan.doors:
                self.draw_line(Vector2(*door.appear), Vector2(*door.release), Color.YELLOW, 4.0)
