"""The bars, clock and objective. `show_run` follows a run; the setters show anything else."""

from math import ceil, floor

from godot import AnimationPlayer, CanvasLayer, Color, Control, Label, ProgressBar, exposed, tr

from rules.arena import timeline
from rules.arena.entities import MAX_WRATH
from rules.arena.events import Event, Phase, RunEnded, Transfer
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, round_half_up
from rules.core.vectors import clamp
from scripts.services.input.hints import hints
from scripts.ui import wording
from scripts.ui.banner import Banner
from scripts.ui.clock import Clock
from scripts.ui.meter import Meter
from scripts.ui.wrath_motes import WrathMotes

WRATH_PER_MOTE = 10
MOTES_WHEN_FULL = 20
WINDING = timeline.HEALING + timeline.BROODING  # The clock winds up while the blood drains.
BOLTS_FADE = TICKS_PER_SECOND  # An announcement this soon after them would hide them.


@exposed
class Hud(CanvasLayer):
    """The setters may be called every tick: they touch the scene only when a value changes."""

    def __init__(self) -> None:
        self._entered = False
        self._shown: dict[str, object] = {}

    def _ready(self) -> None:
        self.clock: Clock = self.get_node("%Clock")
        self._banner: Banner = self.get_node("%Banner")
        self.health: Meter = self.get_node("%Health")
        self.blood: Meter = self.get_node("%Blood")
        self.wrath: Meter = self.get_node("%Wrath")
        self._dash: ProgressBar = self.get_node("%Dash")
        self._motes: WrathMotes = self.get_node("%Motes")
        self._charged: Control = self.get_node("%Charged")
        self._prompt: Label = self.get_node("%Ready")
        self._motion: AnimationPlayer = self.get_node("Motion")
        hints().changed.connect(self._write_prompt)
        self._write_prompt()
        self.hide_objective()

    def enter(self) -> None:
        """Drop in, with nothing kept from an earlier run."""
        self._entered = True
        self._shown.clear()
        for meter in (self.health, self.blood, self.wrath):
            meter.forget()
        self._motion.play("enter")
        self._motion.advance(0)

    def settle(self) -> None:
        """Finish dropping in at once, for a run that is taken up under the pause screen."""
        self._motion.advance(self._motion.current_animation_length)
        self._banner.settle()
        self.clock.settle()

    def leave(self) -> None:
        self._entered = False
        self.clock.calm()
        self.hide_objective()
        self._motion.play("leave")

    def show_run(self, run: RunState) -> None:
        if run.over:
            return
        if not self._entered:
            self.enter()
        if run.phase is Phase.SLEEP and run.transfer:
            self._show_transfer(run, run.transfer)
        else:
            self.set_health(run.count.hp, run.powers.max_hp)
            self.set_blood(run.blood, run.quota)
            self.set_wrath(run.count.wrath)
            if run.clock_runs or run.phase is Phase.BURNED:
                self.clock.show_seconds(run.seconds_left)
            else:
                self.clock.show_still(run.seconds_left)
        self.set_dash(run.dash_charge)
        if self._changes("control", run.in_control):
            self._prompt.visible = run.in_control  # A cinematic names no button.
        self._show_task(run)

    def on_event(self, event: Event) -> None:
        if isinstance(event, RunEnded):
            self.leave()

    def set_health(self, hp: float, most: int = 100) -> None:
        if self._changes("health", (hp, most)):
            self.health.show_value(hp / most, f"{round_half_up(hp)} / {most}")

    def set_blood(self, amount: float, quota: int) -> None:
        if self._changes("blood", (amount, quota)):
            self.blood.show_value(amount / quota, f"{round_half_up(amount)} / {quota}")

    def set_wrath(self, wrath: float) -> None:
        if self._changes("wrath", wrath):
            reading = tr("Wrath {amount}").format(amount=floor(wrath))
            self.wrath.show_value(wrath / MAX_WRATH, reading)
            self._charged.visible = full = wrath >= MAX_WRATH
            self._motes.show_count(MOTES_WHEN_FULL if full else floor(wrath / WRATH_PER_MOTE))

    def set_dash(self, charge: float) -> None:
        if self._changes("dash", charge):
            self._dash.value = charge
            self._dash.modulate = Color(1, 1, 1) if charge >= 1 else Color(0.5, 0.5, 0.55)

    def set_objective(self, night: int, task: str) -> None:
        if self._changes("objective", (night, task)):
            self._banner.announce(night, task)

    def hide_objective(self) -> None:
        self._shown.pop("objective", None)
        self._banner.hide()

    def _show_transfer(self, run: RunState, transfer: Transfer) -> None:
        blood, hp, wrath = timeline.transfer_shown(transfer, run.phase_ticks)
        self.set_blood(blood, run.quota)
        self.set_health(hp, run.powers.max_hp)
        self.set_wrath(wrath)
        wound = clamp((run.phase_ticks - timeline.HOME_FLIGHT) / WINDING, 0, 1)
        self.clock.show_still(ceil((run.night_length - run.clock * (1 - wound)) / TICKS_PER_SECOND))
        if self._changes("wound", wound == 1) and wound == 1:
            self.clock.pop(1.6, 0.44)

    def _show_task(self, run: RunState) -> None:
        bosses = run.living_bosses if run.phase is Phase.BOSS_FIGHT else ()
        storm = (
            run.ultimate_ticks is not None
            and 0 <= run.ultimate_ticks - run.tuning.ultimate.bolts < BOLTS_FADE
        )
        new_phase = not storm and self._changes("phase", (run.night, run.phase))
        if not (self._changes("bosses", bosses) or new_phase):
            return
        task = wording.task(run)
        if not task:
            self.hide_objective()
        elif new_phase:
            self.set_objective(run.night, task)
        else:
            self._banner.reword(run.night, task)

    def _changes(self, what: str, value: object) -> bool:
        if self._shown.get(what) == value:
            return False
        self._shown[what] = value
        return True

    def _write_prompt(self) -> None:
        button = hints().label("ultimate")
        self._prompt.text = tr("Ready: {button}").format(button=button) if button else tr("Ready")
