"""Farmers and ranged Captains: keep a distance, track the Count, lock, throw."""

from rules.arena import damage, shots, walking
from rules.arena.breeds import Behaviour, Volley
from rules.arena.entities import Action, Crosshair, Enemy
from rules.arena.events import AimLocked
from rules.arena.state import RunState
from rules.arena.units import Period, Pixels, Speed
from rules.core import TICKS_PER_SECOND
from rules.core.tables import Duration
from rules.core.vectors import clamp, length, toward, unit


class Throw(Behaviour):
    needs = "volley"

    too_near: Pixels
    too_far: Pixels
    wall_margin: Pixels
    crosshair_speed: Speed
    on_target: Pixels
    hold: Period
    give_up: Duration
    lock: Duration
    empty_hand: Duration

    def act(self, run: RunState, enemy: Enemy) -> bool:
        enemy.empty_hand_left -= enemy.empty_hand_left > 0
        crosshair, volley = enemy.crosshair, enemy.breed.volley
        assert volley is not None
        if crosshair is None:
            if not enemy.shove_left:
                self._keep_distance(run, enemy)
        elif enemy.action is Action.TRACKING:
            enemy.aim_x, enemy.aim_y = unit(run.count.x - enemy.x, run.count.y - enemy.y)
            if not enemy.shove_left:
                self._track(run, enemy, crosshair, volley)
        else:
            enemy.aim_x, enemy.aim_y = unit(crosshair.x - enemy.x, crosshair.y - enemy.y)
            if enemy.action is Action.THROWING:
                self._follow(run, crosshair)
            if enemy.action_ticks >= enemy.action_length:
                self._throw(run, enemy, crosshair, volley)
        return True

    def _keep_distance(self, run: RunState, enemy: Enemy) -> None:
        dx, dy = run.count.x - enemy.x, run.count.y - enemy.y
        distance = length(dx, dy)
        if distance > self.too_far:
            walking.approach(run, enemy)
            return
        enemy.aim_x, enemy.aim_y = unit(dx, dy)
        enemy.detour = None
        if not enemy.rest_left:
            enemy.crosshair = Crosshair(enemy.x, enemy.y + enemy.breed.drop + enemy.breed.radius)
            enemy.begin(Action.TRACKING)
        elif distance < self.too_near:
            stride = enemy.breed.speed / TICKS_PER_SECOND
            back = enemy.x - enemy.aim_x * stride, enemy.y - enemy.aim_y * stride
            x, y = run.room.floor.confine(*back, self.wall_margin, 0)
            enemy.x += clamp(x - enemy.x, -stride, stride)
            enemy.y += clamp(y - enemy.y, -stride, stride)
            enemy.keep(Action.WALKING)
        else:
            enemy.keep(Action.STANDING)

    def _follow(self, run: RunState, crosshair: Crosshair) -> None:
        count, stride = run.count, self.crosshair_speed / TICKS_PER_SECOND
        crosshair.x, crosshair.y = toward(crosshair.x, crosshair.y, count.x, count.y, stride)

    def _track(self, run: RunState, enemy: Enemy, crosshair: Crosshair, volley: Volley) -> None:
        self._follow(run, crosshair)
        if length(run.count.x - crosshair.x, run.count.y - crosshair.y) > self.on_target:
            crosshair.held = 0
            if enemy.action_ticks >= self.give_up:
                _start_over(enemy, volley)
            return
        crosshair.held += 1
        if crosshair.held >= self.hold:
            enemy.begin(Action.LOCKING, self.lock)
            run.events.append(AimLocked(enemy.id, crosshair.x, crosshair.y))

    def _throw(self, run: RunState, enemy: Enemy, crosshair: Crosshair, volley: Volley) -> None:
        angle = volley.angles[crosshair.shots_thrown % len(volley.angles)]
        cost = damage.scaled(run, volley.damage, enemy.breed.boss)
        shots.throw(run, enemy, volley.missile, cost, (crosshair.x, crosshair.y), angle)
        crosshair.shots_thrown += 1
        enemy.empty_hand_left = self.empty_hand
        if crosshair.shots_thrown < len(volley.angles):
            enemy.begin(Action.THROWING, volley.gap)
        else:
            _start_over(enemy, volley)


def _start_over(enemy: Enemy, volley: Volley) -> None:
    enemy.crosshair, enemy.rest_left = None, volley.rest
    enemy.begin(Action.STANDING)
