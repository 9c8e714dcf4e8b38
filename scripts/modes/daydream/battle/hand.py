"""The fanned hand. Cards ease toward their places; still slots beneath them take the input."""

from godot import Control, PackedScene, Rect2, Tween, Vector2, export, exposed, signal

from rules.modes.daydream.model import Card
from scripts.modes.daydream.card_face import CardFace

CARD = Vector2(172, 236)
EASE = 1e-7  # The share of the way that is left after a second.
TILT, SAG = 0.028, 2.6  # For each place from the middle: radians, and pixels (squared).
LOOKED_AT, AIMED = 1.3, 1.08  # Scales. An aimed card stays low, clear of the foes' health.
SMALLEST = 0.78
DRAW_PILE = Vector2(-250, 80)


@exposed
class Hand(Control):
    card_scene = export(PackedScene)

    looked = signal()  # `looked_at` has changed.

    def _ready(self) -> None:
        self.faces: list[CardFace] = []
        self.slots: list[Control] = list(self.get_node("%Slots").get_children())
        self.looked_at: int | None = None
        self._raised: int | None = None
        self._scale = LOOKED_AT
        self._carried_to: Vector2 | None = None
        self._cards: Control = self.get_node("%Cards")
        for sample in self._cards.get_children():
            sample.free()
        for place, slot in enumerate(self.slots):
            for entered in (slot.mouse_entered, slot.focus_entered):
                entered.connect(lambda place=place: self._look(place))
            for exited in (slot.mouse_exited, slot.focus_exited):
                exited.connect(lambda place=place: self._look_away(place))
        self.resized.connect(self._arrange)

    def add(self, card: Card, stomp: int) -> CardFace:
        face: CardFace = self.card_scene.instantiate()
        self._cards.add_child(face)
        face.show_card(card, stomp)
        face.position, face.scale = DRAW_PILE, Vector2(0.25, 0.25)
        self.faces.append(face)
        self._arrange()
        return face

    def remove(self, place: int, *, played: bool = False, faded: bool = False) -> None:
        """A played card is shown for a moment. Then it fades, or goes to the discards."""
        face = self.faces.pop(place)
        self._raised = self._carried_to = None
        flight = face.create_tween().set_trans(Tween.TRANS_CUBIC)
        if played:
            face.z_index = 2
            flight.tween_property(face, "position", Vector2(self.size.x / 2 - 220, -400), 0.14)
            flight.parallel().tween_property(face, "scale", Vector2(0.7, 0.7), 0.14)
            flight.parallel().tween_property(face, "rotation", 0.0, 0.14)
            flight.tween_interval(0.22)
        away = face.position + Vector2(0, -480) if faded else Vector2(self.size.x + 70, 80)
        flight.tween_property(face, "position", away, 0.28)
        flight.parallel().tween_property(face, "scale", Vector2(0.2, 0.2), 0.28)
        flight.parallel().tween_property(face, "modulate:a", 0.0 if faded else 0.5, 0.28)
        flight.tween_callback(face.queue_free)
        self._arrange()

    def show_cards(self, cards: list[Card], stomp: int) -> None:
        if [face.card for face in self.faces] != cards:
            for face in self.faces:
                face.queue_free()
            self.faces = []
            for card in cards:
                self.add(card, stomp)

    def lift(self, place: int | None, *, aimed: bool = False, to: Vector2 | None = None) -> None:
        """Raise one card, or carry it to a point of the canvas."""
        self._raised, self._carried_to = place, to
        self._scale = AIMED if aimed else LOOKED_AT
        self.set_process(True)

    def lifted_rect(self, place: int) -> Rect2:
        size = CARD * self._scale
        return Rect2(self.global_position + self._pose(place)[0] - size / 2, size)

    def _process(self, delta: float) -> None:
        share, moving = 1 - EASE**delta, False
        for place, face in enumerate(self.faces):
            middle, turn, size = self._pose(place)
            goal = middle - CARD / 2
            moving = moving or face.position.distance_to(goal) > 0.05
            face.position = face.position.lerp(goal, share)
            face.rotation += (turn - face.rotation) * share
            face.scale = face.scale.lerp(Vector2(size, size), share)
            face.z_index = 5 if place == self._raised else 0
        self.set_process(moving)

    def _step(self) -> float:
        width = CARD.x * self._resting_scale()
        return min(width + 2, (self.size.x - width) / max(1, len(self.faces) - 1))

    def _resting_scale(self) -> float:
        """A crowded hand shrinks a little before its cards begin to cover each other's words."""
        return max(SMALLEST, min(1.0, self.size.x / CARD.x / max(1, len(self.faces))))

    def _pose(self, place: int) -> tuple[Vector2, float, float]:
        """A card's middle, turn and scale."""
        count = len(self.faces)
        offset = place - (count - 1) / 2
        x = self.size.x / 2 + offset * self._step()
        if place != self._raised:
            arc = offset * min(1, 5 / count)
            return Vector2(x, CARD.y / 2 + SAG * arc * arc - 4), TILT * arc, self._resting_scale()
        if self._carried_to is not None:
            return self._carried_to - self.global_position, 0.0, 1.0
        return Vector2(x, self.size.y - CARD.y * self._scale / 2 - 6), 0.0, self._scale

    def _arrange(self) -> None:
        count = len(self.faces)
        for place, slot in enumerate(self.slots):
            slot.visible = place < count
            # The last card lies on top of the others, so all of it can be pointed at.
            width = CARD.x * self._resting_scale() if place == count - 1 else self._step()
            slot.custom_minimum_size = Vector2(width, 0)
        self.set_process(True)

    def _look(self, place: int) -> None:
        self.looked_at = place
        self.looked.emit()

    def _look_away(self, place: int) -> None:
        if self.looked_at == place:
            self.looked_at = None
            self.looked.emit()
