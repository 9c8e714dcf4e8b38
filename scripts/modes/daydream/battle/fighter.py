"""The hero or a foe: a figure, with its health, statuses and intent."""

from godot import (
    AnimationPlayer,
    Color,
    ColorRect,
    Control,
    Label,
    TextureRect,
    Vector2,
    exposed,
    tr,
)

from rules.modes.daydream.glossary import STATUSES
from scripts.arena.figures.figure import Figure
from scripts.modes.daydream import badge
from scripts.modes.daydream.battle.intents import Badges
from scripts.services.art import make_figure

BAR_WIDTH = 134
# Pixels from the feet up to the intent: room for the floaters below it, and the prompt above.
LOWEST_INTENT, HIGHEST_INTENT = 140, 196
HIGHEST_ASIDE = 234  # For a tall figure that stands clear of the prompt.
BLOOD, SHIELDED = Color("c41e2f"), Color("3f7fd0")
INTENT_INKS = {"attack": Color("ffd9d0"), "aim": Color("a5ffbb"), "ward": Color("ffe9a0")}


@exposed
class Fighter(Control):
    """It keeps the numbers that it shows, which trail the rules' while events play out."""

    def _ready(self) -> None:
        self.health = self.max_health = 1
        self.amounts: dict[str, int] = {}
        self._marks: Badges = []
        self._motion: AnimationPlayer = self.get_node("%Motion")
        self._overhead: Control = self.get_node("%Overhead")
        self._intent: Control = self.get_node("%Intent")
        self._fill: ColorRect = self.get_node("%Fill")
        self._forecast: Label = self.get_node("%Forecast")
        self._reticle: TextureRect = self.get_node("%Reticle")

    @property
    def chest(self) -> Vector2:
        """In the coordinates of the canvas layer."""
        return self.figure.global_position

    @property
    def intent_foot(self) -> Vector2:
        rect = self._overhead.get_global_rect()
        return Vector2(rect.get_center().x, rect.end.y)

    def dress(self, figure_name: str, weapon: str, facing: int, percent: int) -> None:
        stand = self.get_node("%Stand")
        stand.scale *= percent / 100
        figure: Figure = make_figure(figure_name)
        self.figure = figure
        stand.add_child(figure)
        figure.position = Vector2(0, -figure.feet)
        figure.face(facing, 0)
        if weapon:
            figure.hold(weapon)
        figure.finished.connect(lambda: self._strike_pose("idle") if self.health else None)
        self.height = (figure.feet - figure.top) * stand.scale.y + 6
        self._feet_at = self.get_node("%Feet").position.y
        self.raise_intent(aside=False)

    def raise_intent(self, *, aside: bool) -> None:
        highest = HIGHEST_ASIDE if aside else HIGHEST_INTENT
        foot = self._feet_at - min(highest, max(LOWEST_INTENT, self.height))
        self._overhead.position.y = foot - self._overhead.size.y

    def show_numbers(self, health: int, amounts: dict[str, int], marks: Badges) -> None:
        self.health, self.amounts, self._marks = health, amounts, marks
        self.refresh()

    def refresh(self) -> None:
        block = self.amounts.get("block", 0)
        self.get_node("%Health").text = f"{self.health} / {self.max_health}"
        self.get_node("%Block").visible = block > 0
        self.get_node("%BlockAmount").text = str(block)
        self.get_node("%Doomed").size.x = BAR_WIDTH * self.health / self.max_health
        self._fill.color = SHIELDED if block else BLOOD
        self.foresee(None)
        statuses: Badges = [(key, self.amounts[key]) for key in STATUSES if self.amounts.get(key)]
        badge.fill(self.get_node("%Statuses"), statuses + self._marks)

    def foresee(self, loss: int | None, *, in_words: bool = True) -> None:
        """Mark the health that is about to be lost."""
        self._fill.size.x = BAR_WIDTH * max(0, self.health - (loss or 0)) / self.max_health
        if loss is None or not in_words:
            self._forecast.text = ""
        elif loss >= self.health:
            self._forecast.text = tr("Fatal")
        else:
            self._forecast.text = f"-{loss}" if loss else tr("Blocked")

    def show_intent(self, parts: Badges) -> None:
        self.get_node("%Bubble").visible = bool(parts)
        for each, (icon, words) in zip(badge.fill(self._intent, parts), parts, strict=True):
            each.enlarge(40 if words else 32, 32 if icon == "attack" else 24)
            each.put(icon, words, INTENT_INKS.get(icon, badge.WHITE))

    def show_threats(self, *, aimed_at: bool, warded: bool) -> None:
        self.get_node("%Crosshair").visible = aimed_at
        self.get_node("%Ward").visible = warded

    def ring(self, color: Color | None) -> None:
        self._reticle.visible = color is not None
        if color is not None:
            self._reticle.modulate = color

    def act(self, motion: str, *animations: str) -> None:
        self._motion.stop()
        self._motion.play(motion)
        self._strike_pose(*animations)

    def arrive(self) -> None:
        self.get_node("%Presence").play("arrive")

    def fall(self, *, fled: bool) -> None:
        self.health = 0
        self.focus_mode, self.mouse_filter = Control.FOCUS_NONE, Control.MOUSE_FILTER_IGNORE
        self.ring(None)
        if fled:
            self.figure.face(1, 0)
            self._strike_pose("walk")
        else:
            self.figure.hold("")
            self._strike_pose("fall")
        self.get_node("%Presence").play("flee" if fled else "fall")

    def _strike_pose(self, *animations: str) -> None:
        """Plays the first that the figure has, so that a row may give any figure any move."""
        if drawn := next(filter(self.figure.can_play, animations), None):
            self.figure.play(drawn)
