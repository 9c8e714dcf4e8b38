"""What he takes by standing on it: a gift, an altar or an omen."""

from godot import Color, Node2D, Range, Sprite2D, Vector2, exposed

from rules.core.vectors import clamp, length
from rules.modes.blood_moon import dusk
from rules.modes.blood_moon.entities import Altar, Gift, Stand
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.schools import ALTAR_COLOR, OMEN_COLOR, SCHOOL_COLORS
from scripts.services.art import RELIC

UNLIT = Color(0.55, 0.52, 0.6)  # An altar that he cannot use.
ON_STONE = 24  # Pixels by which an altar's stone raises its picture.
OVERHEAD = 90  # Pixels above his middle, where the picture of the one under him is held up...
LIFT = 12  # ...and how far it moves in a tick.


def icon_of(stand: Stand) -> str:
    if isinstance(stand, Altar):
        return f"altar_{stand.service.value}"
    return stand.relic.icon if isinstance(stand, Gift) else stand.omen.icon


def color_of(stand: Stand) -> Color:
    if isinstance(stand, Gift):
        return SCHOOL_COLORS[stand.relic.school]
    return ALTAR_COLOR if isinstance(stand, Altar) else OMEN_COLOR


def is_under_him(stand: Stand, run: BloodMoonRun) -> bool:
    return length(stand.x - run.count.x, stand.y - run.count.y) <= run.tuning.gifts.reach


@exposed
class StandView(Node2D):
    def _ready(self) -> None:
        self._taking: Range = self.get_node("Taking")
        self._light: Node2D = self.get_node("Light")
        self.icon: Sprite2D = self.get_node("Float/Icon")
        self._lifted = 0.0
        self._dressed = False
        self._weighed: tuple[object, ...] = ()

    def show_item(self, stand: Stand, run: BloodMoonRun) -> None:
        self._taking.value = stand.held / run.tuning.gifts.taking
        if not self._dressed:
            self._dressed = True
            self.position = Vector2(stand.x, stand.y)
            self.icon.texture = RELIC.load(icon_of(stand))
            self._light.modulate = self._taking.modulate = color_of(stand)
            if isinstance(stand, Altar):
                self.get_node("AnimationPlayer").stop()  # It stands, where the others hover.
                self.get_node("Float").position.y = -ON_STONE
                self.get_node("Float/Stone").show()
        if isinstance(stand, Altar) and self._weighed != (now := dealings(run)):
            self._weighed, self._light.visible = now, dusk.can_use(run, stand)
            self.get_node("Float").modulate = Color.WHITE if self._light.visible else UNLIT
        self._lift(stand, run)

    def _lift(self, stand: Stand, run: BloodMoonRun) -> None:
        """Omens, the Font and bought gifts appear where he has just stood, so he would hide one."""
        goal = 0.0
        if is_under_him(stand, run):
            goal = OVERHEAD + stand.y - run.count.y - ON_STONE * isinstance(stand, Altar)
        if goal != self._lifted:
            self._lifted = clamp(goal, self._lifted - LIFT, self._lifted + LIFT)
            self.icon.position = Vector2(0, -self._lifted)


def dealings(run: BloodMoonRun) -> tuple[object, ...]:
    """It changes whenever anything on offer at dusk would have to be described afresh."""
    return run.purse, run.banishing, run.count.hp, *(stand.id for stand in run.stands)
