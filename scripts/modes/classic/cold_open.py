"""The wordless cold open: starved and surrounded, he spends his Wrath and barely gets home.

The scene's animation is the script of the play. It moves the exported values below and calls
the `cue_` methods. It reads only the cast and the room from the run, so nothing is counted.
"""

import math

from godot import (
    AnimationPlayer,
    Color,
    Node2D,
    Vector2,
    export,
    export_group,
    export_range,
    exposed,
    signal,
)

from rules.arena.behaviours.ward import Ward
from rules.arena.entities import Action
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND
from scripts.arena.batch import Batch
from scripts.arena.effects.effects import Effects
from scripts.arena.effects.ultimate import UltimateShow
from scripts.arena.entities import flights
from scripts.arena.entities.bloodlets import flight
from scripts.arena.entities.boss import BossView
from scripts.arena.entities.count import CountView
from scripts.arena.entities.enemies import Enemies
from scripts.arena.rooms.room import RoomView
from scripts.modes.classic.ambush import muster
from scripts.services.audio.audio import audio
from scripts.services.dice import dice
from scripts.services.effect import Effect
from scripts.services.input.skip_prompt import SkipPrompt
from scripts.services.profile import profile
from scripts.services.screen.screen import screen
from scripts.ui.hud import Hud

NIGHT_SECONDS = 60
QUOTA = 50
BLOOD_AT_FIRST = 30
DROP_GAP = 0.03  # Seconds between one bloodlet and the next...
DROP_FLIGHT = 0.28  # ...and each one's time in the air.
SLURPS = 16
BATS_ROAM = 1.25


@exposed
class ColdOpen(Node2D):
    finished = signal()  # Played out or skipped: it frees itself, and the rise comes next.

    export_group("Set by the timeline")
    swoop = export_range(0.0, 1.0)  # From the window to the floor.
    marched = export(float, default=0.0)  # Seconds.
    ring_turn = export(float, default=0.0)
    ring_radius = export(float, default=220.0)
    ward_age = export(float, default=0.0)  # Seconds.
    drinking = export(float, default=0.0)  # Seconds since the first bloodlet set out.
    facing = export(Vector2, default=Vector2(0, 1))
    homing = export_range(0.0, 1.0)  # From the floor to the coffin.
    sky = export_range(0.0, 1.0, default=0.62)  # The night's progress.
    day = export(float, default=0.0)
    healing = export_range(0.0, 1.0)

    def _ready(self) -> None:
        self._timeline: AnimationPlayer = self.get_node("Timeline")
        self.count: CountView = self.get_node("Count")
        self.enemies: Enemies = self.get_node("Enemies")
        self._drops: Batch = self.get_node("Drops")
        self._effects: Effects = self.get_node("Effects")
        self._ultimate: UltimateShow = self.get_node("Ultimate")
        self._mist: Effect = self.get_node("Mist")
        self._skip: SkipPrompt = self.get_node("SkipPrompt")
        self.seconds = 0.0
        self.set_physics_process(False)

    def play(self, run: RunState, room: RoomView, hud: Hud) -> None:
        self._room, self._hud, self._plan = room, hud, run.room
        self._centre = Vector2(*run.room.floor.centre)
        self.count.take_up(run)
        self.ambush = muster(run)
        self.enemies.preload(each.enemy.breed for each in self.ambush)
        self._drunk = self._clock = 0
        self._asleep = False
        room.coffin.reset()
        hud.enter()
        hud.hide_objective()
        hud.set_health(12)
        hud.set_blood(BLOOD_AT_FIRST, QUOTA)
        hud.set_wrath(100)
        hud.set_dash(1.0)
        audio().loop("bat_loop", True)
        self._skip.offer(True)
        self._timeline.play("cold_open")
        self._physics_process(0.0)
        for view in self.enemies.views.values():
            if isinstance(view, BossView):
                view.bar.modulate = Color.TRANSPARENT
        self.set_physics_process(True)

    def skip(self) -> None:
        if self.is_physics_processing():
            screen().clear()
            audio().discard_effects()
            self._room.coffin.reset()
            self._hud.enter()  # So that the bars take the run's values without draining.
            self.cue_end()

    def cue_flash(self, color: Color, strength: float) -> None:
        screen().flash(color, strength, 0.22)

    def cue_sound(self, key: str, level: float = 1.0) -> None:
        audio().play(key, level)

    def cue_roar(self) -> None:
        self._hud.set_wrath(0)
        self.count.set_wrathful(False)
        self.count.roar()
        self._ultimate.roar(self._centre)
        screen().dim(0.3, 2.3)
        self.cue_sound("roar")

    def cue_swarm(self) -> None:
        self.cue_flash(Color("9d6bff"), 0.4)
        screen().shake(0.009, 0.19)
        self._ultimate.release_bats(self._plan, self._centre, BATS_ROAM)

    def cue_bolts(self) -> None:
        self._fallen = [(each.enemy.x, each.enemy.y) for each in self.ambush]
        self._ultimate.strike(self._plan.floor.centre, self._fallen)
        for view in self.enemies.views.values():
            view.take_hit(self._centre.direction_to(view.position))
            self._effects.kill(view.feet, boss=False, streak=1)
            view.die()
        self.enemies.views.clear()
        self.ambush = []
        for _ in range(5):
            screen().splatter(dice.randrange(3))
        if not profile().settings.less_gore:
            self._mist.play(self._centre)
        screen().shake(0.014, 0.52)
        self.cue_sound("thunder")
        self.cue_sound("hunter_death")

    def cue_lid_opens(self) -> None:
        self._room.coffin.set_lit(True)
        self._room.coffin.open()
        self.cue_sound("lid_open")

    def cue_lid_shuts(self) -> None:
        self._asleep = True
        self._room.coffin.set_lit(False)
        self._room.coffin.shut()
        self._hud.clock.show_still(1)
        audio().loop("bat_loop", False)
        self.cue_sound("lid_shut")
        self.cue_sound("heal")

    def cue_end(self) -> None:
        self.set_physics_process(False)
        self._timeline.pause()
        self._skip.offer(False)
        self._hud.clock.calm()
        audio().loop("bat_loop", False)
        self.queue_free()
        self.finished.emit()

    def _physics_process(self, delta: float) -> None:
        self.seconds += delta
        self._timeline.advance(delta)
        if self._timeline.is_playing():
            self._show_count()
            self._show_ambush()
            self._show_drinking()
            self._show_time()

    def _show_count(self) -> None:
        centre, coffin = self._plan.floor.centre, self._plan.coffin.centre
        if self.swoop < 1:
            self.count.fly(flights.swooping(centre, self.swoop))
        elif self.homing <= 0:
            self.count.stand(self._centre, self.facing)
        else:
            self.count.fly(flights.homing(centre, coffin, self.homing) if self.homing < 1 else None)

    def _show_ambush(self) -> None:
        for ambusher in self.ambush:
            ambusher.move(self.marched, self.ring_turn, self.ring_radius)
        ward = self.ambush[0].enemy.breed.behaviour(Ward) if self.ambush else None
        if ward and self.ward_age > 0:
            priest, age = self.ambush[0].enemy, round(self.ward_age * TICKS_PER_SECOND)
            if age < ward.warning:
                priest.begin(Action.WARNING, ward.warning)
                priest.action_ticks = age
            else:
                priest.begin(Action.SWEEPING, ward.sweep)
                priest.action_ticks = age - ward.warning
                priest.ward_radius = ward.radius * (1 - (1 - priest.action_progress) ** 3)
        self.enemies.show_enemies([ambusher.enemy for ambusher in self.ambush])

    def _show_drinking(self) -> None:
        if self.drinking <= 0:
            return
        bar = self._hud.blood.world_point()
        transforms: list[bytes] = []
        for drop in range(self._drunk, QUOTA - BLOOD_AT_FIRST):
            progress = (self.drinking - drop * DROP_GAP) / DROP_FLIGHT
            if progress >= 1:
                self._drunk += 1
                self._hud.set_blood(BLOOD_AT_FIRST + self._drunk, QUOTA)
                self._effects.puff(bar)
                if drop < SLURPS:
                    self.cue_sound("slurp", 0.35)
            elif progress > 0:
                start = self._fallen[drop % len(self._fallen)]
                transforms += flight(start, (self._centre.x, 300), (bar.x, bar.y), progress)
        self._drops.fill(transforms)

    def _show_time(self) -> None:
        hud = self._hud
        if not self._asleep:
            self._room.show_night(self.sky, 1)
            seconds_left = max(1, math.ceil(10 - self.seconds))
            if seconds_left != self._clock:
                self._clock = seconds_left
                hud.clock.show_seconds(seconds_left)
                self.cue_sound("tick")
            return
        self._room.show_day(self.day)
        hud.clock.show_still(round(1 + (NIGHT_SECONDS - 1) * self.healing))
        hud.set_health(round(12 + 88 * self.healing))
        hud.set_blood(round(QUOTA * (1 - self.healing)), QUOTA)
        if self.healing < 0.7:
            self._effects.ribbon(hud, to_wrath=False)

    def _on_changed_shape(self, is_man: bool) -> None:
        self._effects.smoke(self.count.position, is_man)
        self.count.set_wrathful(is_man)
        audio().loop("bat_loop", not is_man)
        self.cue_sound("poof")
