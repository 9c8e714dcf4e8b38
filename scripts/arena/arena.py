"""Everything on the room's floor: the Count, his enemies, their shots, blood and effects.

What lasts is read from the run on every tick, so a resumed run needs no events to look right.
"""

from collections.abc import Callable
from typing import Any

from godot import Color, Node2D, Vector2, export, exposed

from rules.arena import events, timeline
from rules.arena.breeds import Missile
from rules.arena.content import STEADY_SPAWN
from rules.arena.events import Event, Phase, Vessel
from rules.arena.state import RunState
from rules.core import TICKS_PER_SECOND, ticks
from scripts.arena.effects.effects import CRIMSON, GOLD, Effects
from scripts.arena.effects.ultimate import UltimateShow
from scripts.arena.entities.bloodlets import Bloodlets
from scripts.arena.entities.boss import BossView
from scripts.arena.entities.count import CountView
from scripts.arena.entities.enemies import Enemies
from scripts.arena.entities.shots import Shots
from scripts.services.screen.screen import screen
from scripts.ui.hud import Hud

BATS_LEAVE = ticks(ms=2400)  # After the cast.
RIBBON_LEAD = ticks(ms=450)  # A ribbon sets out this long before its bar starts to fill.
VIOLET = Color("b98aff")


@exposed
class Arena(Node2D):
    draws_strikes = export(bool, default=True)  # Off in a mode that draws its own.

    def _ready(self) -> None:
        self.count: CountView = self.get_node("Count")
        self.enemies: Enemies = self.get_node("Enemies")
        self.shots: Shots = self.get_node("Shots")
        self.bloodlets: Bloodlets = self.get_node("Bloodlets")
        self.effects: Effects = self.get_node("Effects")
        self.ultimate: UltimateShow = self.get_node("Ultimate")
        self._hud: Hud | None = None
        self._run: RunState | None = None
        self._hour = (0, False)  # The night, and whether its clock has started.
        self._puffed = False
        self._handlers: dict[type[Event], Callable[[Any], None]] = {
            events.PhaseChanged: self._on_phase_changed,
            events.Struck: self._on_struck,
            events.CountHurt: self._on_count_hurt,
            events.UltimateCast: self._on_ultimate_cast,
            events.UltimateFlashed: self._on_ultimate_flashed,
            events.UltimateStruck: self._on_ultimate_struck,
            events.EnemyReleased: self._on_enemy_released,
            events.EnemyHit: self._on_enemy_hit,
            events.EnemyKilled: self._on_enemy_killed,
            events.ShotThrown: self._on_shot_thrown,
            events.ShotEnded: self._on_shot_ended,
            events.BloodDrunk: self._on_blood_drunk,
            events.WrathFilled: self._on_wrath_filled,
        }

    def attach(self, hud: Hud) -> None:
        """Say whose bars the blood flies to."""
        self._hud = hud

    def on_event(self, event: Event) -> None:
        if handler := self._handlers.get(type(event)):
            handler(event)

    def show_run(self, run: RunState) -> None:
        if run is not self._run:
            self._take_up(run)
        if (hour := (run.night, run.clock > 0)) != self._hour:  # An omen may call more at dusk.
            self._hour, spawns = hour, {STEADY_SPAWN, *run.lineup()}
            expected = [breed for breed in run.content.breeds.values() if breed.spawn in spawns]
            self.enemies.preload(breed for breed in expected if run.plan.weights[breed.key])
        self._puffed = False
        self.count.show_run(run)
        if run.flying and self._hud:
            bar = self._hud.blood_point()
            self.bloodlets.bar = (bar.x, bar.y)
        self.bloodlets.show_run(run)
        if run.phase in (Phase.KILLED, Phase.BURNED):
            return  # The action stays frozen as `_freeze` left it.
        self.enemies.show_enemies(run.enemies)
        self.shots.show_shots(run.shots)
        if run.transfer:
            self._show_transfer(run.transfer, run.phase_ticks)

    def clear(self) -> None:
        """Forget the run. The next `show_run` builds everything again from its state."""
        self._run = None
        self.count.vanish()
        self.enemies.clear()
        self.shots.show_shots([])
        self.bloodlets.clear()
        self.effects.stop()
        self.ultimate.stop()

    def _take_up(self, run: RunState) -> None:
        if self._run is not None:
            self.clear()
        self._run, self._hour = run, (0, False)
        self.count.take_up(run)
        self.effects.figure_scale = size = self.count.scale.x
        self.enemies.floor_drop = self.count.man.feet * size
        self.bloodlets.drop_scale = (1 + size) / 2
        self.effects.warm_up()
        self.shots.preload(run.content.breeds.values())
        self.shots.splash = self.enemies.splash = run.tuning.shots.bulb_splash
        self.enemies.show_enemies(run.enemies)
        if run.phase in (Phase.KILLED, Phase.BURNED):
            self._freeze()
        if (age := run.ultimate_ticks) is not None:
            self.ultimate.darken(age / TICKS_PER_SECOND)
            if age > (flash := run.tuning.ultimate.flash):
                self._release_bats(Vector2(run.count.x, run.count.y), age - flash)

    def _freeze(self) -> None:
        self.shots.show_shots([])
        for view in self.enemies.views.values():
            view.stand_still()

    def _show_transfer(self, transfer: events.Transfer, phase_ticks: int) -> None:
        since_lid = phase_ticks + RIBBON_LEAD - timeline.HOME_FLIGHT
        if 0 <= since_lid < timeline.HEALING:
            if transfer.hp_after > transfer.hp_before:
                self._ribbon(to_wrath=False)
        elif 0 <= since_lid < timeline.HEALING + timeline.BROODING and (
            transfer.wrath_after > transfer.wrath_before
        ):
            self._ribbon(to_wrath=True)

    def _ribbon(self, to_wrath: bool) -> None:
        if hud := self._hud:
            target = hud.wrath_point() if to_wrath else hud.health_point()
            self.effects.ribbon(hud.blood_point(), target, to_wrath)

    def _release_bats(self, at: Vector2, age: int) -> None:
        if self._run:
            roaming = (BATS_LEAVE - self._run.tuning.ultimate.flash) / TICKS_PER_SECOND
            self.ultimate.release_bats(self._run.room, at, roaming, age / TICKS_PER_SECOND)

    def _on_changed_shape(self, is_man: bool) -> None:
        self.effects.smoke(self.count.position, is_man)

    def _on_phase_changed(self, event: events.PhaseChanged) -> None:
        if event.phase is Phase.SLEEP:
            for view in self.enemies.views.values():
                self.effects.dust(view.feet)
        elif event.phase in (Phase.HUNT, Phase.GIFTS) and self.count.shape is self.count.bat:
            self.effects.shockwave(self.count.feet, VIOLET, 1.6)
            screen().shake(0.004, 0.12)
        elif event.phase in (Phase.KILLED, Phase.BURNED):
            self._freeze()
            killed = event.phase is Phase.KILLED
            screen().flash(Color("ff2342" if killed else "ffd08a"), 0.3, 0.5)
            screen().shake(0.009 if killed else 0.004, 0.3)
            if killed:
                self.ultimate.darken()
                self.effects.shockwave(self.count.feet, CRIMSON, 2.6)

    def _on_struck(self, event: events.Struck) -> None:
        aim = Vector2(event.aim_x, event.aim_y)
        self.count.strike(aim)
        if self._run and self.draws_strikes:
            reach, arc = self._run.powers.strike_reach, self._run.powers.strike_arc
            self.effects.strike(Vector2(event.x, event.y), aim, reach, arc, landed=event.hits > 0)

    def _on_count_hurt(self, event: events.CountHurt) -> None:
        self.count.flinch()
        self.effects.wound(self.count.position)

    def _on_ultimate_cast(self, event: events.UltimateCast) -> None:
        self.count.roar()
        self.ultimate.roar(Vector2(event.x, event.y))
        if self._run:
            screen().dim(0.18, self._run.tuning.ultimate.length / TICKS_PER_SECOND)

    def _on_ultimate_flashed(self, event: events.UltimateFlashed) -> None:
        screen().flash(Color("d9c2ff"), 0.4, 0.22)
        screen().shake(0.006, 0.16)
        self._release_bats(self.count.position, 0)

    def _on_ultimate_struck(self, event: events.UltimateStruck) -> None:
        screen().shake(0.01, 0.42)
        self.ultimate.strike((self.count.position.x, self.count.position.y), event.victims)

    def _on_enemy_released(self, event: events.EnemyReleased) -> None:
        if isinstance(view := self.enemies.views.get(event.enemy_id), BossView):
            view.arrive()
            self.effects.arrival(view.feet)

    def _on_enemy_hit(self, event: events.EnemyHit) -> None:
        push = Vector2(event.direction_x, event.direction_y)
        self.effects.hit(Vector2(event.x, event.y), push, event.boss)
        if view := self.enemies.views.get(event.enemy_id):
            view.take_hit(push)

    def _on_enemy_killed(self, event: events.EnemyKilled) -> None:
        feet = Vector2(event.x, event.y + 30 * self.effects.figure_scale)
        self.effects.kill(feet, event.boss, event.streak)
        if view := self.enemies.views.pop(event.enemy_id, None):
            view.die()

    def _on_shot_thrown(self, event: events.ShotThrown) -> None:
        if view := self.enemies.views.get(event.enemy_id):
            self.shots.launch(event.shot_id, view.figure.hand_position())
            view.throw()

    def _on_shot_ended(self, event: events.ShotEnded) -> None:
        if event.missile is Missile.BULB:
            self.effects.garlic_burst(Vector2(event.x, event.y))
        elif event.missile is Missile.CROSS:
            self.effects.holy_burst(Vector2(event.x, event.y))

    def _on_blood_drunk(self, event: events.BloodDrunk) -> None:
        if self._hud and not self._puffed:  # A boss's worth of drops can arrive on one tick.
            self._puffed = True
            self.effects.puff(self._hud.blood_point())
        if event.vessel in (Vessel.HEALTH, Vessel.WRATH):
            self._ribbon(event.vessel is Vessel.WRATH)

    def _on_wrath_filled(self, event: events.WrathFilled) -> None:
        if self.count.shape:
            self.effects.shockwave(self.count.feet, GOLD, 1.8)
