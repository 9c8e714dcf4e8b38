"""What a gift on offer does, joined by a thread to where it lies. Both can be pressed."""

from godot import Button, Control, Label, Line2D, MarginContainer, Vector2, exposed, signal, tr

from rules.modes.blood_moon.entities import Gift
from rules.modes.blood_moon.relics import Relic, School
from rules.modes.blood_moon.run import BloodMoonRun
from rules.modes.blood_moon.text import describe
from scripts.modes.blood_moon.gift import SCHOOL_COLORS
from scripts.services.art import RELIC


def school_line(relic: Relic, rank: int) -> str:
    """Such as "Fang" for a first one, and "Fang, rank 2 of 3" for another."""
    school = {
        School.FANG: tr("Fang"),
        School.WING: tr("Wing"),
        School.SWARM: tr("Swarm"),
        School.STORM: tr("Storm"),
        School.CRYPT: tr("Crypt"),
    }[relic.school]
    if rank < 2:
        return school
    return tr("{school}, rank {rank} of {ranks}").format(
        school=school, rank=rank, ranks=relic.ranks
    )


@exposed
class GiftCard(MarginContainer):
    picked = signal()

    def _ready(self) -> None:
        self._plate: Button = self.get_node("Plate")
        self._thread: Line2D = self.get_node("Thread")
        self._spot: Control = self.get_node("Thread/Spot")

    def describe(self, gift: Gift, run: BloodMoonRun) -> None:
        relic, color = gift.relic, SCHOOL_COLORS[gift.relic.school]
        school: Label = self.get_node("%School")
        self.get_node("%Icon").texture = RELIC.load(relic.icon)
        self.get_node("%Title").text = tr(relic.name)
        self.get_node("%Effect").text = describe(relic, tr)
        school.text = school_line(relic, run.rank_of(relic) + 1)
        school.add_theme_color_override("font_color", color)
        self._thread.self_modulate = color

    def point_at(self, gift: Gift, wanted: bool) -> None:
        at = self._thread.to_local(Vector2(gift.x, gift.y))
        self._thread.set_point_position(0, Vector2(self.size.x / 2, self.size.y))
        self._thread.set_point_position(1, at)
        self._thread.width = 7.0 if wanted else 3.0
        self._spot.position = at - self._spot.size / 2
        self._plate.set_pressed_no_signal(wanted)
