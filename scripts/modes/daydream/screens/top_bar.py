"""The run at a glance, across the top of every screen."""

from godot import Control, exposed, signal, tr

from rules.modes.daydream import Phase, Run
from rules.modes.daydream.events import HERO, Event, Healed, Hurt, Inspired, KeepsakeStirred
from scripts.modes.daydream import art, badge
from scripts.modes.daydream.badge import Badge
from scripts.modes.daydream.card_face import GOLD
from scripts.modes.daydream.screens.carried import carried
from scripts.modes.daydream.wording import Tip, inspiration_tip, term_tip
from scripts.services.input.hints import TOUCH, hints

ICON_SIZES = (44, 34, 23)  # Pixels: the shelf has one row, then two, then three.


@exposed
class TopBar(Control):
    sheet_wanted = signal(name=str)
    pause_wanted = signal()

    def _ready(self) -> None:
        self._run: Run | None = None
        self._health: Badge = self.get_node("%HealthBadge")
        self._inspiration: Badge = self.get_node("%InspirationBadge")
        self._shelf: list[Badge] = []
        hints().changed.connect(self._show_pause)

    def show_run(self, run: Run) -> None:
        self._run, hero = run, run.hero
        self.show()
        self.get_node("%Level").text = tr("Level {level}").format(level=run.level)
        self.get_node("%Fame").ratio = run.fame / run.tuning.fame_for(run.level)
        self._health.put("heart", f"{hero.health} / {hero.max_health}")
        self._health.tips = [
            Tip("heart", tr("Health"), tr("Rests restore some, and a new act all of it."))
        ]
        coins: Badge = self.get_node("%CoinsBadge")
        coins.put("coins", hero.coins)
        coins.tips = [Tip("coins", tr("Coins"), tr("The pedlar sells things, and removes cards."))]
        rule: Badge = self.get_node("%RuleBadge")
        rule.tips = [term_tip(run.character.rule)]
        if hero.bar is None:
            rule.put("stomp", tr("Stomp {stomp}").format(stomp=run.stomp))
        elif hero.bar in run.free_bars:
            rule.put("free", tr("Bar {bar}").format(bar=hero.bar), GOLD)
        else:
            rule.put("harmonica", tr("Bar {bar}").format(bar=hero.bar))
        self._inspiration.visible = run.tuning.inspiration is not None
        self._inspiration.put("inspiration", run.inspiration)
        self._inspiration.tips = [inspiration_tip(run)]
        self._show_carried(run)
        self.get_node("%Where").text = f"{tr(run.act.name)}\n{len(run.route)}/{len(run.chart)}"
        self.get_node("%Deck").text = str(len(run.deck))
        self.get_node("%Map").visible = run.phase is not Phase.MAP and not run.over
        # The debrief has the system's fullscreen button in this corner.
        self.get_node("Row").offset_right = -84 if run.over else -8
        self._show_pause()

    def on_event(self, event: Event) -> None:
        if isinstance(event, Hurt | Healed) and event.who == HERO and self._run:
            self._health.put("heart", f"{event.health} / {self._run.hero.max_health}")
        elif isinstance(event, Inspired):
            self._inspiration.put("inspiration", event.total)
            self._inspiration.stir()
        elif isinstance(event, KeepsakeStirred) and self._run:
            icon = art.icon_of(self._run.content.keepsakes[event.key])
            for each in self._shelf:
                if each.tips[0].icon == icon:
                    each.stir()

    def tips_about(self, control: Control) -> list[Tip]:
        """For the parts that are not badges."""
        run = self._run
        if control.name == "Carried":
            return [Tip("keepsake", tr("What you carry"), tr("Press to read it all."))]
        if run is None or control.name != "Who":
            return []
        meaning = tr("{fame} of the {needed} for the next level. Fights earn it.")
        needed = run.tuning.fame_for(run.level)
        return [Tip("fame", tr("Fame"), meaning.format(fame=run.fame, needed=needed))]

    def _show_carried(self, run: Run) -> None:
        tips, button = carried(run), self.get_node("%Carried")
        self._shelf = badge.fill(self.get_node("%Shelf"), [(tip.icon, "") for tip in tips])
        for each, tip in zip(self._shelf, tips, strict=True):
            each.tips, each.mouse_filter = [tip], Control.MOUSE_FILTER_PASS
        button.focus_mode = Control.FOCUS_ALL if tips else Control.FOCUS_NONE
        button.mouse_filter = Control.MOUSE_FILTER_STOP if tips else Control.MOUSE_FILTER_IGNORE
        self._fit_shelf()

    def _fit_shelf(self) -> None:
        if not self.is_node_ready():
            return
        width, count = self.get_node("%Carried").size.x, len(self._shelf)
        fitting = (size for rows, size in enumerate(ICON_SIZES, 1) if width // size * rows >= count)
        size = next(fitting, ICON_SIZES[-1])
        shelf = self.get_node("%Shelf")
        shelf.columns = max(1, int(width // size))
        for each in self._shelf:
            each.enlarge(size, size)
        shelf.offset_top = shelf.offset_bottom = 0

    def _show_pause(self) -> None:
        """Under a finger, the game's own pause button is showing."""
        in_play = self._run is not None and not self._run.over
        self.get_node("%Pause").visible = in_play and hints().device != TOUCH
