"""What Blood Moon adds to the HUD: Might, the relics held, the summon's key, and news."""

from collections import Counter

from godot import (
    CanvasLayer,
    Container,
    Control,
    Label,
    PackedScene,
    Range,
    export,
    exposed,
    signal,
    tr,
)

from rules.arena.events import Event, Phase
from rules.modes.blood_moon import bats, events
from rules.modes.blood_moon.run import BloodMoonRun
from rules.modes.blood_moon.text import describe
from scripts.services.art import RELIC
from scripts.services.input.hints import hints


@exposed
class BloodMoonHud(CanvasLayer):
    told = signal(news=str)

    badge_scene = export(PackedScene)

    def _ready(self) -> None:
        self._root: Control = self.get_node("Root")
        self._might: Label = self.get_node("%Might")
        self._might_bar: Range = self.get_node("%MightBar")
        self._might_frame: Control = self.get_node("Root/Safe/MightFrame")
        self._summon: Label = self.get_node("%Summon")
        self._relics: Container = self.get_node("%Relics")
        self._run: BloodMoonRun | None = None
        self._shown: tuple[object, ...] = ()
        self._held = -1
        self._root.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.
        hints().changed.connect(self._forget)

    def show_run(self, run: BloodMoonRun) -> None:
        self._run = run
        visible, ready = not (run.over or run.phase is Phase.WON), bats.can_summon(run)
        shown = (visible, run.might, run.might_blood, ready, len(run.relics))
        if shown == self._shown:
            return
        self._shown, self._root.visible = shown, visible
        bonus = round(run.might * run.tuning.might.damage * 100)
        might = tr("Might {level}: +{bonus}% damage").format(level=run.might, bonus=bonus)
        self._might.text = might
        self._might.visible = self._might_frame.visible = bool(run.might or run.might_blood)
        self._might_bar.value = run.might_blood / run.might_blood_needed
        button = hints().label("summon")
        cost = round(bats.cost(run))
        offer = tr("{button}: summon bats ({cost} Wrath)").format(button=button, cost=cost)
        self._summon.text = offer if button else ""
        self._summon.modulate.a = 1.0 if ready else 0.65
        if len(run.relics) != self._held:
            self._held = len(run.relics)
            self._list_relics(run)

    def on_event(self, event: Event) -> None:
        match event:
            case events.RelicTaken(key) if self._run:
                relic = self._run.content.relics[key]
                self.told.emit(f"{tr(relic.name)}: {describe(relic, tr)}")
            case events.SunbeamsCame():
                self.told.emit(tr("Dawn! Sunlight burns, but blood is worth double."))
            case events.MightGrew(1):
                self.told.emit(tr("Blood past the quota is Might: more damage, more health."))
            case events.BossRaged(_, text) if text:
                self.told.emit(tr(text))

    def _forget(self) -> None:
        self._shown = ()

    def _list_relics(self, run: BloodMoonRun) -> None:
        for badge in self._relics.get_children():
            self._relics.remove_child(badge)
            badge.queue_free()
        for relic, rank in Counter(run.relics).items():
            badge = self.badge_scene.instantiate()
            badge.texture = RELIC.load(relic.icon)
            badge.get_node("Rank").text = str(rank) if rank > 1 else ""
            self._relics.add_child(badge)
