"""The run at a glance, across the top of every screen."""

from godot import Button, Control, PackedScene, export, exposed, signal, tr

from rules.modes.daydream import Phase, Run
from rules.modes.daydream.events import HERO, Event, Healed, Hurt
from rules.modes.daydream.model import Boon, GainKind
from scripts.modes.daydream import badge
from scripts.modes.daydream.badge import Badge
from scripts.modes.daydream.card_face import GOLD
from scripts.modes.daydream.wording import Tip, boon_tip, stomp_of, term_tip
from scripts.services.input.hints import TOUCH, hints


@exposed
class TopBar(Control):
    badge_scene = export(PackedScene)

    map_wanted = signal()
    deck_wanted = signal()
    pause_wanted = signal()

    def _ready(self) -> None:
        self._run: Run | None = None
        self._health: Badge = self.get_node("%HealthBadge")
        hints().changed.connect(self._show_pause)

    def show_run(self, run: Run) -> None:
        self._run, hero = run, run.hero
        self.show()
        self.get_node("%Level").text = tr("Level {level}").format(level=run.level)
        self.get_node("%Fame").ratio = run.fame / run.tuning.fame_for(run.level)
        self._health.put("heart", f"{hero.health} / {hero.max_health}")
        self.get_node("%CoinsBadge").put("coins", hero.coins)
        rule: Badge = self.get_node("%RuleBadge")
        if hero.bar is None:
            rule.put("stomp", tr("Stomp {stomp}").format(stomp=stomp_of(run)))
        elif hero.bar in run.chorus.free:
            rule.put("free", tr("Bar {bar}").format(bar=hero.bar), GOLD)
        else:
            rule.put("harmonica", tr("Bar {bar}").format(bar=hero.bar))
        boons = self.get_node("%Boons")
        badge.fill(boons, self.badge_scene, [(boon.icon, "") for boon in _lasting(run)])
        boons.focus_mode = Control.FOCUS_ALL if _lasting(run) else Control.FOCUS_NONE
        self.get_node("%Where").text = f"{tr(run.act.name)}\n{len(run.route)}/{len(run.chart)}"
        self.get_node("%Deck").text = str(len(run.deck))
        self.get_node("%Map").visible = run.phase is not Phase.MAP and not run.over
        # The debrief has the system's fullscreen button in this corner.
        self.get_node("Row").offset_right = -84 if run.over else -8
        self._show_pause()

    def on_event(self, event: Event) -> None:
        if isinstance(event, Hurt | Healed) and event.who == HERO and self._run:
            self._health.put("heart", f"{event.health} / {self._run.hero.max_health}")

    def tips_about(self, control: Control) -> list[Tip]:
        run, about = self._run, control.name
        if run is None or isinstance(control, Button):
            return []
        if about == "Boons":
            return [boon_tip(run, boon) for boon in _lasting(run)]
        if about == "RuleBadge":
            return [term_tip(run.character.rule)]
        if about == "HealthBadge":
            return [Tip("heart", tr("Health"), tr("Rests restore some, and a new act all of it."))]
        if about == "CoinsBadge":
            return [Tip("coins", tr("Coins"), tr("The pedlar sells cards and takes them away."))]
        meaning = tr("{fame} of the {needed} for the next level. Fights earn it.")
        needed = run.tuning.fame_for(run.level)
        return [Tip("fame", tr("Fame"), meaning.format(fame=run.fame, needed=needed))]

    def _show_pause(self) -> None:
        """Under a finger, the game's own pause button is showing."""
        in_play = self._run is not None and not self._run.over
        self.get_node("%Pause").visible = in_play and hints().device != TOUCH

    def _on_map_pressed(self) -> None:
        self.map_wanted.emit()

    def _on_deck_pressed(self) -> None:
        self.deck_wanted.emit()

    def _on_pause_pressed(self) -> None:
        self.pause_wanted.emit()


def _lasting(run: Run) -> list[Boon]:
    """The boons that still act in every fight."""
    return [
        boon
        for boon in run.boons
        if boon.effects or any(gain.do in (GainKind.BREATH, GainKind.HAND) for gain in boon.gains)
    ]
