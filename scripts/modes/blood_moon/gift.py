"""A relic lying in the hall, with what it does written beside it."""

from godot import Color, Control, Node2D, Range, Texture2D, Vector2, exposed, load, tr

from rules.modes.blood_moon.figures import Gift
from rules.modes.blood_moon.kinds import Relic, School
from rules.modes.blood_moon.run import HordeRun

SCHOOL_COLORS = {
    School.FANG: Color("ff6b7f"),
    School.WING: Color("c9a7ff"),
    School.SWARM: Color("ff9be3"),
    School.STORM: Color("8fd8ff"),
    School.CRYPT: Color("e6d3a3"),
}
CARD_GAP = 46


def icon_of(relic: Relic) -> Texture2D:
    icon: Texture2D = load(f"res://assets/sprites/relics/{relic.key}.png")
    return icon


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
class GiftView(Node2D):
    def _ready(self) -> None:
        self._card: Control = self.get_node("Card")
        self._taking: Range = self.get_node("Taking")
        self._dressed = False

    def show_item(self, gift: Gift, run: HordeRun) -> None:
        if not self._dressed:
            self._dress(gift, run)
        self._taking.value = gift.progress
        if gift.offered:
            # The middle card goes underneath, clear of where he lands.
            below = gift.x == run.hall.floor.centre[0]
            self._card.reset_size()
            self._card.position.y = CARD_GAP if below else -CARD_GAP - self._card.size.y

    def _dress(self, gift: Gift, run: HordeRun) -> None:
        self._dressed, relic = True, gift.relic
        color = SCHOOL_COLORS[relic.school]
        self.position = Vector2(gift.x, gift.y)
        self._card.visible = gift.offered
        self.get_node("Float/Icon").texture = icon_of(relic)
        self.get_node("Light").modulate = self._taking.modulate = color
        self.get_node("%Title").text = tr(relic.name)
        self.get_node("%Effect").text = tr(relic.text)
        self.get_node("%School").text = school_line(relic, run.rank_of(relic) + 1)
        self.get_node("%School").add_theme_color_override("font_color", color)
