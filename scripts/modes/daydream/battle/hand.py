"""The hand. Cards ease toward their places; still slots beneath them take the input."""

from math import ceil, inf
from typing import NamedTuple

from godot import Control, PackedScene, Tween, Vector2, export, exposed, signf

from rules.modes.daydream import Run
from rules.modes.daydream.model import Card
from scripts.modes.daydream.card_face import CardFace
from scripts.modes.daydream.slots import filled

CARD = Vector2(172, 236)
SMALLEST = 0.8  # The scale below which the cards give up their pictures and lie in two rows.
FOLDED = Vector2(226, 133)  # The largest that a card is in two rows.
RAISED, AIMED = 1.15, 1.06  # Scales. Any larger, a card would cover the fighters' statuses.
EASE = 1e-7  # The share of the way that is left after a second.
TILT, SAG = 0.028, 2.6  # For each place from the middle: radians, and pixels (squared).
DRAW_PILE = Vector2(-250, 80)


class Pose(NamedTuple):
    middle: Vector2
    size: Vector2 = CARD
    scale: float = 1.0
    turn: float = 0.0


@exposed
class Hand(Control):
    card_scene = export(PackedScene)

    def __init__(self) -> None:
        self.faces: list[CardFace] = []
        self.slots: list[Control] = []
        self.raised: int | None = None
        self.beyond: Control | None = None  # Where Right leads from the last card.
        self._scale = RAISED
        self._carried_to: Vector2 | None = None
        self._moving = False

    def _ready(self) -> None:
        self.slots = list(self.get_node("%Slots").get_children())
        self._cards: Control = self.get_node("%Cards")

    def add(self, run: Run, card: Card) -> None:
        face: CardFace = self.card_scene.instantiate()
        self._cards.add_child(face)
        face.show_card(run, card)
        face.position, face.scale = DRAW_PILE, Vector2(0.25, 0.25)
        self.faces.append(face)
        self._arrange()

    def remove(self, place: int, *, played: bool = False, faded: bool = False) -> None:
        """A played card is shown for a moment. Then it fades, or goes to the discards."""
        face = self.faces.pop(place)
        face.reshape(CARD, 1.0)
        self.raised = self._carried_to = None
        flight = face.create_tween().set_trans(Tween.TRANS_CUBIC)
        if played:
            face.z_index = 2
            flight.tween_property(face, "position", Vector2(self.size.x / 2 - 250, -400), 0.14)
            flight.parallel().tween_property(face, "scale", Vector2(0.7, 0.7), 0.14)
            flight.parallel().tween_property(face, "rotation", 0.0, 0.14)
            flight.tween_interval(0.22)
        away = face.position + Vector2(0, -480) if faded else Vector2(self.size.x + 70, 80)
        flight.tween_property(face, "position", away, 0.28)
        flight.parallel().tween_property(face, "scale", Vector2(0.2, 0.2), 0.28)
        flight.parallel().tween_property(face, "modulate:a", 0.0 if faded else 0.5, 0.28)
        flight.tween_callback(face.queue_free)
        self._arrange()

    def show_cards(self, run: Run, cards: list[Card]) -> None:
        if [face.card for face in self.faces] != cards:
            for face in self.faces:
                face.queue_free()
            self.faces = []
            for card in cards:
                self.add(run, card)

    def lift(self, place: int | None, *, aimed: bool = False, to: Vector2 | None = None) -> None:
        """Raise one card, or carry it to a point of the canvas."""
        self.raised, self._carried_to = place, to
        self._scale, self._moving = AIMED if aimed else RAISED, True

    def top_of(self, place: int) -> Vector2:
        pose = self._pose(place)
        return self.global_position + pose.middle - Vector2(0, pose.size.y * pose.scale / 2)

    def place_at(self, point: Vector2) -> int | None:
        slots = enumerate(self.slots[: len(self.faces)])
        return next((place for place, it in slots if it.get_global_rect().has_point(point)), None)

    def _process(self, delta: float) -> None:
        if not self._moving:
            return
        share, self._moving = 1 - EASE**delta, False
        for place, face in enumerate(self.faces):
            pose = self._pose(place)
            face.reshape(pose.size, self._resting_pose(place).scale)
            goal, scale = pose.middle - pose.size / 2, Vector2.ONE * pose.scale
            self._moving |= face.position.distance_to(goal) + face.scale.distance_to(scale) > 0.005
            face.position = face.position.lerp(goal, share)
            face.rotation += (pose.turn - face.rotation) * share
            face.scale = face.scale.lerp(scale, share)
            face.z_index = 5 if place == self.raised else 0

    def _resting_pose(self, place: int) -> Pose:
        """No card ever lies over another's words."""
        count, width = len(self.faces), self.size.x
        scale = min(1.0, round(width / CARD.x / count, 2))
        if scale >= SMALLEST:
            offset = place - (count - 1) / 2
            arc = offset * min(1, 5 / count)
            x, y = width / 2 + offset * CARD.x * scale, CARD.y / 2 + SAG * arc * arc - 16
            return Pose(Vector2(x, y), CARD, scale, TILT * arc)
        columns = ceil(count / 2)
        row, column = divmod(place, columns)
        size = Vector2(min(FOLDED.x, width // columns), FOLDED.y)
        x = width / 2 + (column - (columns - 1) / 2) * size.x
        return Pose(Vector2(x, self.size.y + 2 - (1.5 - row) * size.y), size)

    def _pose(self, place: int) -> Pose:
        pose = self._resting_pose(place)
        if self.raised is None or self.raised >= len(self.faces):
            return pose
        if self._carried_to is not None:
            return Pose(self._carried_to - self.global_position) if place == self.raised else pose
        scale = self._scale if pose.size == CARD else AIMED
        if place != self.raised:  # Its neighbours make way.
            way = pose.size.x * (scale - pose.scale) / 2
            side = signf(pose.middle.x - self._resting_pose(self.raised).middle.x)
            return pose._replace(middle=pose.middle + Vector2(way * side, 0))
        y = min(pose.middle.y, self.size.y + 2 - pose.size.y * scale / 2)
        return Pose(Vector2(pose.middle.x, y), pose.size, scale)

    def _on_resized(self) -> None:
        self._arrange()
        self._process(inf)

    def _arrange(self) -> None:
        count, self._moving = len(self.faces), True
        for place, (slot, _) in enumerate(filled(self.slots, self.faces)):
            pose = self._resting_pose(place)
            slot.size = pose.size * pose.scale
            slot.position = pose.middle - slot.size / 2
            if pose.size == CARD:  # Level, so that Up never means the card beside it.
                slot.position.y, slot.size.y = 0, self.size.y
            # Left and Right go through the cards in order, in one row or two.
            before = self.slots[place - 1]
            after = self.slots[place + 1] if place < count - 1 else self.beyond
            slot.focus_neighbor_left = slot.get_path_to(before) if place else ""
            slot.focus_neighbor_right = slot.get_path_to(after) if after else ""
