"""One line of the debrief: a thing, moving, and how many of it there were."""

from godot import (
    AnimationPlayer,
    Color,
    HBoxContainer,
    Label,
    Node2D,
    ResourceLoader,
    Vector2,
    export,
    exposed,
    load,
)

from scripts.figures.figure import Figure
from scripts.figures.prop import Prop

HEIGHT = 60.0
FIGURE_HEIGHT = 56.0
# Rows that are pictured by a thing: its scene, size, and the place of its grip.
PROPS = {
    "spike": ("spike", 1.5, Vector2(-12, 11)),
    "pitchfork": ("pitchfork", 0.72, Vector2(-4, 3)),
    "torch": ("torch", 0.9, Vector2(-9, 13)),
    "farmer": ("garlic", 1.55, Vector2(0, 0)),
}
RAISED = -0.75  # Radians: the weapons are shown brandished.
FADED = Color(0.62, 0.62, 0.66, 0.85)


@exposed
class TallyRow(HBoxContainer):
    """It is pictured by a child named Picture, or else by the figure that `key` names."""

    key = export(str, default="")
    caption = export(str, default="")

    def __init__(self) -> None:
        super().__init__()
        self.amount = 0
        self._picture: Node2D | None = None

    def _ready(self) -> None:
        self._amount: Label = self.get_node("Amount")
        self._stand: Node2D = self.get_node("Frame/Stand")
        self._bob: Node2D = self.get_node("Frame/Stand/Bob")
        self._motion: AnimationPlayer = self.get_node("Motion")
        self.get_node("Caption").text = self.caption
        if self.has_node("Picture"):
            self._picture = picture = self.get_node("Picture")
            picture.reparent(self._bob, False)
            picture.position = Vector2(0, 0)

    def show_amount(self, amount: int) -> None:
        """A row of none stays, grey and still."""
        if self._picture is None:
            self._picture = self._make_picture()
        self.amount = amount
        self._amount.text = str(amount)
        self.modulate = Color(1, 1, 1) if amount else FADED
        self._stand.process_mode = (
            Node2D.PROCESS_MODE_INHERIT if amount else Node2D.PROCESS_MODE_DISABLED
        )
        if amount and not isinstance(self._picture, Figure):
            self._motion.play("bob")
        else:
            self._motion.stop()

    def set_height(self, height: float) -> None:
        self.custom_minimum_size = Vector2(0, height)
        self._stand.position.y = height / 2
        self._stand.scale = Vector2(1, 1) * (height / HEIGHT)

    def _make_picture(self) -> Node2D | None:
        scene, size, grip = PROPS.get(self.key, (self.key, 1.0, Vector2(0, 0)))
        path = f"res://scenes/figures/{scene}.tscn"
        if not ResourceLoader.exists(path):
            return None
        picture: Node2D = load(path).instantiate()
        self._bob.add_child(picture)
        if isinstance(picture, Figure):
            size = FIGURE_HEIGHT / (picture.feet - picture.top)
            grip = Vector2(0, -size * (picture.feet + picture.top) / 2)
            picture.play("idle")
        elif isinstance(picture, Prop) and scene != "garlic":
            picture.point(RAISED)
        picture.scale = Vector2(size, size)
        picture.position = grip
        return picture
