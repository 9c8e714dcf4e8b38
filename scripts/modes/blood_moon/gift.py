"""A relic lying on the floor."""

from godot import Color, Node2D, Range, Vector2, exposed

from rules.modes.blood_moon.entities import Gift
from rules.modes.blood_moon.relics import School
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.services.art import RELIC

SCHOOL_COLORS = {
    School.FANG: Color("ff6b7f"),
    School.WING: Color("c9a7ff"),
    School.SWARM: Color("ff9be3"),
    School.STORM: Color("8fd8ff"),
    School.CRYPT: Color("e6d3a3"),
}


@exposed
class GiftView(Node2D):
    def _ready(self) -> None:
        self._taking: Range = self.get_node("Taking")
        self._dressed = False

    def show_item(self, gift: Gift, run: BloodMoonRun) -> None:
        self._taking.value = gift.held / run.tuning.gifts.taking
        if not self._dressed:
            self._dressed = True
            self.position = Vector2(gift.x, gift.y)
            self.get_node("Float/Icon").texture = RELIC.load(gift.relic.icon)
            self._taking.modulate = SCHOOL_COLORS[gift.relic.school]
            self.get_node("Light").modulate = self._taking.modulate
