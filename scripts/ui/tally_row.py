"""One line of the debrief: a thing, moving, and how many of it there were."""

from godot import (
    AnimationPlayer,
    Color,
    HBoxContainer,
    InstancePlaceholder,
    Label,
    Node2D,
    Sprite2D,
    Vector2,
    export,
    exposed,
)

from scripts.services.art import STILL

HEIGHT = 60.0
STILL_HEIGHT = 56.0
FADED = Color(0.62, 0.62, 0.66, 0.85)


@exposed
class TallyRow(HBoxContainer):
    """It is pictured by a Picture under Bob, or else by the still that `figure` names."""

    key = export(str, default="")  # In the run's tally of kills.
    figure = export(str, default="")  # If it is not named by the key.

    def _ready(self) -> None:
        self.amount = 0
        self._amount: Label = self.get_node("Amount")
        self._stand: Node2D = self.get_node("Frame/Stand")
        self._bob: Node2D = self.get_node("Frame/Stand/Bob")
        self._motion: AnimationPlayer = self.get_node("Motion")

    def show_amount(self, amount: int) -> None:
        """A row of none stays, grey and still."""
        self._make_picture()
        self.amount = amount
        self._amount.text = str(amount)
        self.modulate = Color(1, 1, 1) if amount else FADED
        self._stand.process_mode = (
            Node2D.PROCESS_MODE_INHERIT if amount else Node2D.PROCESS_MODE_DISABLED
        )
        if amount:
            self._motion.play("bob")
        else:
            self._motion.stop()

    def set_height(self, height: float) -> None:
        self.custom_minimum_size = Vector2(0, height)
        self._stand.position.y = height / 2
        self._stand.scale = Vector2(1, 1) * (height / HEIGHT)

    def _make_picture(self) -> None:
        """Only now, so that a mode loads no picture for a row that it never shows."""
        picture = self._bob.get_node_or_null("Picture")
        if isinstance(picture, InstancePlaceholder):
            picture.create_instance(True)
        elif picture is None:
            still = STILL.load(self.figure or self.key)
            picture = Sprite2D()
            picture.name = "Picture"
            picture.texture, picture.scale = still, Vector2.ONE * STILL_HEIGHT / still.get_height()
            self._bob.add_child(picture)
