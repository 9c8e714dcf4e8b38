"""Blood Moon's root: a night run with a choice of difficulty before it and a victory after."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from godot import exposed

from rules.arena.events import BloodDrawn, BloodDrunk, EnemyHit, EnemyKilled, Event
from rules.arena.state import RunState
from rules.core import InputFrame
from rules.modes.blood_moon import bats
from rules.modes.blood_moon.entities import BEAT
from rules.modes.blood_moon.run import GO_ON, BloodMoonRun
from scripts.modes.blood_moon.crowd import Crowd
from scripts.modes.blood_moon.difficulty_picker import DifficultyPicker
from scripts.modes.blood_moon.gift_offer import GiftOffer
from scripts.modes.night_run import NightRun, View
from scripts.services import art
from scripts.services.audio.audio import audio

# A horde's events come by the hundred. The views' sparks and sounds stand for them with a few.
SHOWN_PER_TICK: dict[type[Event], int] = {EnemyHit: 3, EnemyKilled: 3, BloodDrunk: 2, BloodDrawn: 0}
ABOVE_SPARKS = 35  # Biting a crowd throws up enough of them to hide him.
SPLATTER_EVERY = 60  # Kills in one streak. Classic's three would keep the screen red all night.


def thinned(events: Sequence[Event]) -> list[Event]:
    kept: list[Event] = []
    seen: Counter[type[Event]] = Counter()
    for event in events:
        kind = type(event)
        if kind in SHOWN_PER_TICK and not getattr(event, "boss", False):
            seen[kind] += 1
            if seen[kind] > SHOWN_PER_TICK[kind]:
                continue
            if isinstance(event, EnemyKilled):
                event = replace(event, streak=1 if event.streak % SPLATTER_EVERY else 5)
        kept.append(event)
    return kept


class OnTheBeat:
    """Shows a slow-moving view the run only once a beat, for as long as the clock runs."""

    def __init__(self, view: View) -> None:
        self._view = view

    def on_event(self, event: Event) -> None:
        self._view.on_event(event)

    def show_run(self, run: RunState) -> None:
        if not run.clock_runs or run.clock % BEAT == BEAT // 2:  # Not on the crowd's own tick.
            self._view.show_run(run)


@exposed
class BloodMoon(NightRun):
    key = BloodMoonRun.mode

    def _ready(self) -> None:
        super()._ready()
        self.crowd: Crowd = self.get_node("Crowd")
        self.difficulty_picker: DifficultyPicker = self.get_node("DifficultyPicker")
        self.gift_offer: GiftOffer = self.get_node("GiftOffer")
        for view in ("Field", "Victory"):
            self.get_node(view).attach(self.arena)
        self.arena.count.z_index = ABOVE_SPARKS
        self._summon_shown = -1.0

    @property
    def run(self) -> BloodMoonRun:
        run = super().run
        assert isinstance(run, BloodMoonRun)
        return run

    def _ask(self) -> bool:
        launch = self.launch
        if launch.difficulty or launch.daily or not launch.from_menu:
            return False
        self.hud.hide()
        self.pointer_changed.emit(True)
        self.difficulty_picker.open()
        return True

    def _play(self) -> None:
        self.hud.show()
        super()._play()
        slow = (self.room, self.get_node("BloodMoonHud"), self.get_node("Victory"))
        self.views = [OnTheBeat(view) if view in slow else view for view in self.views]

    def _waits_for_player(self) -> bool:
        return bool(self.run.gifts) or self.run.awaits_answer

    def _on_difficulty_chosen(self, difficulty: str, daily: bool) -> None:
        self.choose(difficulty=difficulty, daily=daily)

    def _check_art(self) -> None:
        super()._check_art()
        for relic in self.run.content.relics.values():
            art.RELIC.find(relic.icon)

    def _take_frame(self) -> InputFrame:
        return self.gift_offer.steer(super()._take_frame(), self.run)

    def _show(self, events: Sequence[Event]) -> None:
        run = self.run
        if events:
            self.crowd.take_casualties(events)
            events = thinned(events)
        super()._show(events)
        charge = min(1.0, run.count.wrath / bats.cost(run))
        if charge != self._summon_shown:
            self._summon_shown = charge
            self.controls.show_button("summon", offered=True, charge=charge)
        if run.awaits_answer and not self.debrief.is_open and not self._is_automatic():
            self.playing_changed.emit(False)
            self.hud.leave()
            self.debrief.open_for(run, self.new_best, onward=True)

    def _is_automatic(self) -> bool:
        return self.session is not None and self.session.automatic

    def _go_on(self) -> None:
        assert self.session is not None
        self.debrief.close()
        self.playing_changed.emit(True)
        audio().set_in_menu(False)
        self._show(self.session.step(GO_ON))
