"""The crowd and its dead, in two batches.

The rules move the crowd a stride at a time, so the batch is filled once a beat, and the shader
spreads each stride over the beat, smoothly at any frame rate.
"""

from collections import deque
from collections.abc import Sequence
from math import hypot
from operator import attrgetter

from godot import Engine, Node2D, exposed

from rules.arena.events import EnemyHit, EnemyKilled, Event, Phase
from rules.arena.figures import Action
from rules.core import ticks
from rules.modes.blood_moon.figures import BEAT, Hunter
from rules.modes.blood_moon.run import HordeRun
from scripts.modes.blood_moon.crowd_batch import FIGURE, CrowdBatch

COLUMNS = 12
LOOKS = ("villager", "zealot", "brute", "shieldbearer", "crossbowman", "bellringer")
ROWS = {key: float(row * COLUMNS) for row, key in enumerate(LOOKS)}
WIND_UP, BLOW, HURT, FALL = 6, 7, 8, 9  # Columns of the atlas. Column 0 starts the walk.
# What a figure's last number means, above the 0 to 5 that put its walk out of step.
WHITE, RALLIED, THREATENING, SHADED = 8, 16, 32, 64
FLASH = ticks(ms=90)
CORPSE_LIFE = ticks(ms=1600)
MOST_CORPSES = 400
CLOCK_WRAP = 1800  # The batch's extra numbers are half floats, exact only to 2048.
ROUT_STARTS = ticks(ms=1300)  # After the victory, death spreads from the Count...
ROUT_SPEED = 4  # ...at this many pixels a tick.
_Y = attrgetter("y")


@exposed
class Crowd(Node2D):
    def _ready(self) -> None:
        self.living: CrowdBatch = self.get_node("Living")
        self.dead: CrowdBatch = self.get_node("Dead")
        self._corpses: deque[tuple[int, bytes]] = deque(maxlen=MOST_CORPSES)
        self._run: HordeRun | None = None
        self._phase: Phase | None = None
        self._routed: set[int] = set()
        self._living_stale = self._dead_stale = False

    def take_casualties(self, events: Sequence[Event]) -> None:
        """Given all of a tick's events, before they are thinned out for the other views."""
        for event in events:
            if isinstance(event, EnemyKilled) and not event.boss:
                self._lay_out(event.breed, event.x, event.y)
            elif isinstance(event, EnemyHit):
                self._living_stale = True

    def on_event(self, event: Event) -> None:
        pass

    def show_run(self, run: HordeRun) -> None:
        self._run = run
        if run.phase is not self._phase:
            self._phase, self._living_stale = run.phase, True
            self._routed.clear()
        if run.phase is Phase.WON and run.phase_ticks % BEAT == 0:
            self._rout(run)
        if self._living_stale or (run.clock_runs and run.clock % BEAT == 1):
            self._fill_living(run)
        corpses = self._corpses
        while corpses and corpses[0][0] + CORPSE_LIFE < run.ticks:
            corpses.popleft()
            self._dead_stale = self._dead_stale or not corpses  # The faded can wait to be dropped.
        if self._dead_stale:
            self._dead_stale = False
            self.dead.fill([figure for _, figure in corpses])

    def _process(self, delta: float) -> None:
        run = self._run
        if run is None or run.over:
            return
        fraction = Engine.get_physics_interpolation_fraction()
        now = run.ticks % CLOCK_WRAP + fraction
        if run.clock_runs and run.crowd:
            self.living.set_time(now, (run.clock - 1) % BEAT + fraction)
        if self._corpses:
            self.dead.set_time(now, 0.0)

    def _fill_living(self, run: HordeRun) -> None:
        self._living_stale = False
        now, recently, walking, pack = run.ticks, run.ticks - FLASH, Action.WALKING, FIGURE.pack
        standing = run.crowd
        if self._routed:
            standing = [hunter for hunter in standing if hunter.id not in self._routed]
        self.living.fill(
            [
                pack(
                    1.0 if each.aim_x > 0.0 else -1.0, each.x, 1.0, each.y,
                    each.stride_x, each.stride_y, ROWS[each.breed.key], each.id % 6,
                )
                if each.action is walking and each.hurt_at < recently and each.rallied_until <= now
                else _posed(each, now)
                for each in sorted(standing, key=_Y)
            ]
        )  # fmt: skip

    def _lay_out(self, breed: str, x: float, y: float) -> None:
        if run := self._run:
            facing = 1 if run.count.x > x else -1
            figure = FIGURE.pack(facing, x, 1, y, 0, 0, ROWS[breed] + FALL, run.ticks % CLOCK_WRAP)
            self._corpses.append((run.ticks, figure))
            self._living_stale = self._dead_stale = True

    def _rout(self, run: HordeRun) -> None:
        reach = (run.phase_ticks - ROUT_STARTS) * ROUT_SPEED
        for hunter in run.crowd:
            reached = hypot(hunter.x - run.count.x, hunter.y - run.count.y) < reach
            if reached and hunter.id not in self._routed:
                self._routed.add(hunter.id)
                self._lay_out(hunter.breed.key, hunter.x, hunter.y)


def _posed(hunter: Hunter, now: int) -> bytes:
    """A hunter who is doing anything more than walking."""
    column, marks = 0, hunter.id % 6
    if hunter.shove_left:
        column = HURT
    elif hunter.action is Action.SWINGING and hunter.weapon:
        landed = hunter.action_ticks >= hunter.weapon.hit_delay
        column, marks = (BLOW, 0) if landed else (WIND_UP, THREATENING)
    elif hunter.action in (Action.LOCKING, Action.WARNING):
        column, marks = WIND_UP, THREATENING
    if hunter.hurt_at and now - hunter.hurt_at <= FLASH:
        marks += WHITE
    if hunter.rallied_until > now:
        marks += RALLIED
    if hunter.door is not None:
        marks += SHADED * round(4 * (1 - hunter.opacity))
    facing, cell = 1 if hunter.aim_x > 0 else -1, ROWS[hunter.breed.key] + column
    return FIGURE.pack(facing, hunter.x, 1, hunter.y, hunter.stride_x, hunter.stride_y, cell, marks)
