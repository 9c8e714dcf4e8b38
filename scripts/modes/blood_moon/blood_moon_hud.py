"""What Blood Moon adds to the HUD: Might, his purse, the build, the summon's key, and news."""

from godot import CanvasLayer, Control, Label, Range, exposed, signal, tr

from rules.arena.events import Event, Phase
from rules.modes.blood_moon import bats, events
from rules.modes.blood_moon.run import BloodMoonRun
from rules.modes.blood_moon.text import describe, omen
from scripts.modes.blood_moon.sheet.badges import Badges
from scripts.services.input.hints import hints


@exposed
class BloodMoonHud(CanvasLayer):
    told = signal(news=str)

    def _ready(self) -> None:
        self._root: Control = self.get_node("Root")
        self._might: Label = self.get_node("%Might")
        self._might_bar: Range = self.get_node("%MightBar")
        self._might_frame: Control = self.get_node("Root/Safe/MightFrame")
        self._summon: Label = self.get_node("%Summon")
        self._purse: Label = self.get_node("%Purse")
        self._relics: Badges = self.get_node("%Relics")
        self._run: BloodMoonRun | None = None
        self._shown: tuple[object, ...] = ()
        self._held = -1
        self._root.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.
        hints().changed.connect(self._forget)

    def show_run(self, run: BloodMoonRun) -> None:
        self._run = run
        visible, ready = not (run.over or run.phase is Phase.WON), bats.can_summon(run)
        shown = (visible, run.might, run.might_blood, ready, len(run.relics), run.purse, run.phase)
        if shown == self._shown:
            return
        self._shown, self._root.visible = shown, visible
        bonus = round(100 * run.might_bonus())
        might = tr("Might {level}: +{bonus}% damage").format(level=run.might, bonus=bonus)
        self._might.text = might
        self._might_frame.visible = bool(run.might or run.might_blood)
        self._might_bar.value = run.might_blood / run.might_blood_needed
        button = hints().label("summon")
        cost = round(bats.cost(run))
        offer = tr("{button}: summon bats ({cost} Wrath)").format(button=button, cost=cost)
        at_dusk = run.phase is Phase.GIFTS  # The cards need the room.
        self._summon.text = offer if button and not at_dusk else ""
        self._summon.modulate.a = 1.0 if ready else 0.65
        self._purse.text = tr("Blood to spend: {amount}").format(amount=run.purse)
        self._purse.visible = bool(run.content.omens and (run.purse or run.might or at_dusk))
        self._relics.visible = not at_dusk
        self._might.visible = run.might > 0 and not at_dusk
        if len(run.relics) != self._held:
            self._held = len(run.relics)
            self._relics.show_build(run)

    def on_event(self, event: Event) -> None:
        match event:
            case events.RelicTaken(key, rank) if self._run and not self._run.altars:
                relic = self._run.content.relics[key]
                self.told.emit(f"{tr(relic.name)}: {describe(relic, tr, rank, self._run)}")
            case events.OmenTaken(key) if self._run and not self._run.gifts:
                self.told.emit(omen(self._run.content.omens[key], tr)[0])
            case events.Snared():
                self.told.emit(tr("Snared! Dash to break free."))
            case events.SunbeamsCame():
                self.told.emit(tr("Dawn! Sunlight burns, but blood is worth double."))
            case events.MightGrew(1):
                self.told.emit(tr("Blood past the quota is Might: more damage, more health."))
            case events.BossRaged(_, text) if text:
                self.told.emit(tr(text))

    def _forget(self) -> None:
        self._shown = ()
