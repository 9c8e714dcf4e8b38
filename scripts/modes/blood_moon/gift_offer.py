"""The gifts at dusk: a card for each, and the walk to the one that is clicked or tapped.

That walk is made of ordinary input frames, so the rules and a recording know of no click.
"""

from dataclasses import replace
from functools import partial

from godot import Container, Label, Node2D, PackedScene, Vector2, export, exposed, signal, tr

from rules.arena.events import Event
from rules.core import InputFrame
from rules.core.vectors import clamp, length, unit
from rules.modes.blood_moon.entities import Gift
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.gift_card import GiftCard
from scripts.services.input.hints import KEYBOARD, TOUCH, hints

ARRIVED = 12  # More than one tick's walk, and well within the reach of a gift.
CEILING = 98  # Cards that would reach any higher, into the bars, are drawn smaller.


@exposed
class GiftOffer(Node2D):
    opened = signal()
    closed = signal()

    card_scene = export(PackedScene)

    def _ready(self) -> None:
        self._row: Container = self.get_node("Cards")
        self._advice: Label = self.get_node("%Advice")
        self.cards: list[GiftCard] = []
        self._offered: list[Gift] = []
        self._wanted: Gift | None = None
        self._clear()
        self.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.

    def on_event(self, event: Event) -> None:
        pass

    def show_run(self, run: BloodMoonRun) -> None:
        offered = [gift for gift in run.gifts if gift.offered]
        if offered != self._offered:
            self._lay_out(offered, run)
        if offered:
            room = self.position.y + self._row.offset_bottom - CEILING
            self._row.scale = Vector2.ONE * clamp(room / self._row.size.y, 0.5, 1.0)
            self._advice.text = {
                KEYBOARD: tr("Stand on one for a moment, or click it."),
                TOUCH: tr("Stand on one for a moment, or tap it."),
            }.get(hints().device, tr("Stand on one for a moment."))
            for card, gift in zip(self.cards, offered, strict=True):
                card.point_at(gift, wanted=gift is self._wanted or gift.held > 0)

    def steer(self, frame: InputFrame, run: BloodMoonRun) -> InputFrame:
        """The player's frame, turned toward the wanted gift until they walk for themselves."""
        if frame.move_x or frame.move_y:
            self._wanted = None
        if (gift := self._wanted) is None:
            return frame
        dx, dy = gift.x - run.count.x, gift.y - run.count.y
        if not gift.armed:  # It appeared under his feet, so he must step off it first.
            dx, dy = unit(-dx, -dy, otherwise=(0.0, -1.0))
        elif length(dx, dy) < ARRIVED:
            return frame
        walk = InputFrame.of(move=unit(dx, dy))
        return replace(frame, move_x=walk.move_x, move_y=walk.move_y)

    def _lay_out(self, offered: list[Gift], run: BloodMoonRun) -> None:
        self._clear()
        self._offered, self._wanted = offered, None
        self.visible = bool(offered)
        (self.opened if offered else self.closed).emit()
        self.position = Vector2(*run.room.floor.centre)
        heading = tr("Night {number}: take a gift").format(number=run.night)
        self.get_node("%Heading").text = heading
        self.cards = [self.card_scene.instantiate() for _ in offered]
        for card, gift in zip(self.cards, offered, strict=True):
            self._row.add_child(card)
            card.describe(gift, run)
            card.picked.connect(partial(self._pick, gift))
        self.get_node("Motion").play("appear")

    def _pick(self, gift: Gift) -> None:
        self._wanted = gift

    def _clear(self) -> None:
        for card in self._row.get_children():
            self._row.remove_child(card)
            card.queue_free()
