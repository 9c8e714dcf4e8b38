"""The moment when two relics fuse, or a school gives its bonus. It plays clear of the fight."""

from collections import deque
from dataclasses import dataclass

from godot import AnimationPlayer, Node2D, export, exposed, tr

from rules.arena.events import Event
from rules.modes.blood_moon.events import Evolved, SchoolBonusGained
from rules.modes.blood_moon.relics import Bonus, Evolution
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.schools import SCHOOL_COLORS, school_name
from scripts.services.art import RELIC
from scripts.services.audio.audio import audio
from scripts.services.screen.screen import screen


@dataclass(frozen=True, slots=True)
class Gain:
    row: Evolution | Bonus
    caption: str
    icons: tuple[str, ...]  # From the left, from the right, and what they become.


@exposed
class Fusion(Node2D):
    """The animation "fuse" is the timetable. It calls `burst`."""

    dusk_height = export(float, default=98.0)  # Over the heading, above the cards.
    night_height = export(float, default=140.0)  # On the wall.

    def _ready(self) -> None:
        self._motion: AnimationPlayer = self.get_node("Motion")
        self._run: BloodMoonRun | None = None
        self._waiting: deque[Gain] = deque()
        self.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.

    def on_event(self, event: Event) -> None:
        match event:
            case Evolved(key) if run := self._run:
                row = run.content.evolutions[key]
                first, second = (run.content.relics[part] for part in row.parts)
                parts = f"{tr(first.name)} + {tr(second.name)}"
                self._waiting.append(Gain(row, parts, (first.icon, second.icon, row.icon)))
            case SchoolBonusGained(school, count) if run := self._run:
                bonus = next(b for b in run.bonuses if (b.school, b.relics) == (school, count))
                icons = [
                    relic.icon for relic in dict.fromkeys(run.relics) if relic.school is school
                ]
                caption = tr("{school} bonus: {count} relics").format(
                    school=school_name(school), count=count
                )
                self._waiting.append(
                    Gain(bonus, caption, (icons[0], icons[len(icons) // 2], icons[-1]))
                )

    def show_run(self, run: BloodMoonRun) -> None:
        self._run = run
        if self._waiting and not self._motion.is_playing():
            self._announce(self._waiting.popleft())
        if self.visible:
            self.position.y = self.night_height if run.clock_runs else self.dusk_height

    def burst(self) -> None:
        screen().flash(self.get_node("Light").modulate, 0.22, 0.35)
        screen().shake(0.006, 0.25)

    def _announce(self, gain: Gain) -> None:
        for name, icon in zip(("Left", "Right", "Result"), gain.icons, strict=True):
            self.get_node(name).texture = RELIC.load(icon)
        self.get_node("Light").modulate = color = SCHOOL_COLORS[gain.row.school]
        self.get_node("%Title").add_theme_color_override("font_color", color)
        self.get_node("%Title").text = tr(gain.row.name)
        self.get_node("%Caption").text = gain.caption
        self._motion.play("fuse")
        self._motion.advance(0)
        audio().play("fusion")
