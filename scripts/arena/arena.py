"""Everything on the room's floor: the Count, his enemies, their shots, blood and effects.

What lasts is read from the run on every tick, so a resumed run needs no events to look right.
"""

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
    """It shows one run. The next has an arena of its own."""

    draws_strikes = export(bool, default=True)  # Off in a mode that draws its own.

    def _ready(self) -> None:
        self.count: CountView = self.get_node("Count")
        self.enemies: Enemies = self.get_node("Enemies")
        self.shots: Shots = self.get_node("Shots")
        self.bloodlets: Bloodlets = self.get_node("Bloodlets")
        self.effects: Effects = self.get_node("Effects")
        self.ultimate: UltimateShow = self.get_node("Ultimate")
        self.hud: Hud | None = None  # Whose bars the blood flies to.
        self._run: RunState | None = None
        self._preloaded_for = (0, False)  # The night, and whether its clock had started.
        self._puffed = False

    def on_event(self, event: Event) -> None:
        run, count, effects, views = self._run, self.count, self.effects, self.enemies.views
        match event:
            case events.EnemyHit(enemy_id, x, y):
                push = Vector2(event.direction_x, event.direction_y)
                effects.hit(Vector2(x, y), push, event.boss)
                if view := views.get(enemy_id):
                    view.take_hit(push)
            case events.EnemyKilled(enemy_id, x=x, y=y):
                effects.kill(Vector2(x, y + 30 * effects.figure_scale), event.boss, event.streak)
                if view := views.pop(enemy_id, None):
                    view.die()
            case events.BloodDrunk(vessel) if self.hud:
                if not self._puffed:  # A boss's worth of drops can arrive on one tick.
                    self._puffed = True
                    effects.puff(self.hud.blood.world_point())
                if vessel in (Vessel.HEALTH, Vessel.WRATH):
                    effects.ribbon(self.hud, to_wrath=vessel is Vessel.WRATH)
            case events.Struck(x, y, aim_x, aim_y, hits):
                aim = Vector2(aim_x, aim_y)
                count.strike(aim)
                if run and self.draws_strikes:
                    reach, arc = run.powers.strike_reach, run.powers.strike_arc
                    effects.strike(Vector2(x, y), aim, reach, arc, landed=hits > 0)
            case events.CountHurt():
                count.flinch()
                effects.wound(count.position)
            case events.WrathFilled() if count.shape:
                effects.shockwave(count.feet, GOLD, 1.8)
            case events.UltimateCast(x, y) if run:
                count.roar()
                self.ultimate.roar(Vector2(x, y))
                screen().dim(0.18, run.tuning.ultimate.length / TICKS_PER_SECOND)
            case events.UltimateFlashed() if run:
                screen().flash(Color("d9c2ff"), 0.4, 0.22)
                screen().shake(0.006, 0.16)
                self._release_bats(run, count.position, 0)
            case events.UltimateStruck(victims):
                screen().shake(0.01, 0.42)
                self.ultimate.strike((count.position.x, count.position.y), victims)
            case events.EnemyReleased(enemy_id):
                if isinstance(view := views.get(enemy_id), BossView):
                    view.arrive()
                    effects.arrival(view.feet)
            case events.ShotThrown(shot_id, enemy_id) if view := views.get(enemy_id):
                self.shots.launch(shot_id, view.figure.hand_position())
                view.figure.play("blow")
            case events.ShotEnded(_, Missile.BULB, x, y):
                effects.garlic_burst(Vector2(x, y))
            case events.ShotEnded(_, Missile.CROSS, x, y):
                effects.holy_burst(Vector2(x, y))
            case events.PhaseChanged(phase):
                self._begin(phase)

    def show_run(self, run: RunState) -> None:
        if self._run is None:
            self._take_up(run)
        if (night := (run.night, run.clock > 0)) != self._preloaded_for:
            # It is done twice a night, because an omen may call more hunters at dusk.
            self._preloaded_for, spawns = night, {STEADY_SPAWN, *run.lineup()}
            expected = [breed for breed in run.content.breeds.values() if breed.spawn in spawns]
            self.enemies.preload(breed for breed in expected if run.plan.weights[breed.key])
        self._puffed = False
        self.count.show_run(run)
        if run.flying and self.hud:
            bar = self.hud.blood.world_point()
            self.bloodlets.bar = (bar.x, bar.y)
        self.bloodlets.show_run(run)
        if run.phase in (Phase.KILLED, Phase.BURNED):
            return  # The action stays frozen as `_freeze` left it.
        self.enemies.show_enemies(run.enemies)
        self.shots.show_shots(run.shots)
        if run.transfer and self.hud:
            self._show_transfer(self.hud, run.transfer, run.phase_ticks)

    def _take_up(self, run: RunState) -> None:
        self._run = run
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
                self._release_bats(run, Vector2(run.count.x, run.count.y), age - flash)

    def _freeze(self) -> None:
        self.shots.show_shots([])
        for view in self.enemies.views.values():
            view.stand_still()

    def _show_transfer(self, hud: Hud, transfer: events.Transfer, phase_ticks: int) -> None:
        since_lid = phase_ticks + RIBBON_LEAD - timeline.HOME_FLIGHT
        if 0 <= since_lid < timeline.HEALING and transfer.hp_after > transfer.hp_before:
            self.effects.ribbon(hud, to_wrath=False)
        brooding = 0 <= since_lid - timeline.HEALING < timeline.BROODING
        if brooding and transfer.wrath_after > transfer.wrath_before:
            self.effects.ribbon(hud, to_wrath=True)

    def _release_bats(self, run: RunState, at: Vector2, age: int) -> None:
        roaming = (BATS_LEAVE - run.tuning.ultimate.flash) / TICKS_PER_SECOND
        self.ultimate.release_bats(run.room, at, roaming, age / TICKS_PER_SECOND)

    def _on_changed_shape(self, is_man: bool) -> None:
        self.effects.smoke(self.count.position, is_man)

    def _begin(self, phase: Phase) -> None:
        if phase is Phase.SLEEP:
            for view in self.enemies.views.values():
                self.effects.dust(view.feet)
        elif phase in (Phase.HUNT, Phase.GIFTS) and self.count.shape is self.count.bat:
            self.effects.shockwave(self.count.feet, VIOLET, 1.6)
            screen().shake(0.004, 0.12)
        elif phase in (Phase.KILLED, Phase.BURNED):
            self._freeze()
            killed = phase is Phase.KILLED
            screen().flash(Color("ff2342" if killed else "ffd08a"), 0.3, 0.5)
            screen().shake(0.009 if killed else 0.004, 0.3)
            if killed:
                self.ultimate.darken()
                self.effects.shockwave(self.count.feet, CRIMSON, 2.6)
