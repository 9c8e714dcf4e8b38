"""The crowd and its dead, in two batches.

The rules move the crowd a stride at a time, so the batch is filled once a beat, and the shader
spreads each stride over the beat, smoothly at any frame rate.
"""

from collections import deque
from collections.abc import Sequence
from math import hypot
from operator import attrgetter

from godot import Engine, Node2D, exposed

from rules.arena.entities import Action
from rules.arena.events import EnemyHit, EnemyKilled, Event, Phase
from rules.core import ticks
from rules.modes.blood_moon.entities import BEAT, CrowdMember
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.batch import CLOCK_WRAP, UPRIGHT
from scripts.modes.blood_moon.crowd_batch import CrowdBatch, Poses
from scripts.services.art import CROWD

# What a figure's last number means, above the 0 to 5 that put its walk out of step.
WHITE, RALLIED, THREATENING, CHILLED, SHADED = 8, 16, 32, 64, 128
FLASH = BEAT - 1  # So that every wound is white in one filling of the batch.
CORPSE_LIFE = ticks(ms=1600)
MOST_CORPSES = 150  # More would be a carpet, in which the living are lost.
ROUT_STARTS = ticks(ms=1300)  # After the victory, death spreads from the Count...
ROUT_SPEED = 4  # ...at this many pixels a tick.
_Y = attrgetter("y")


@exposed
class Crowd(Node2D):
    def _ready(self) -> None:
        self.living: CrowdBatch = self.get_node("Living")
        self.dead: CrowdBatch = self.get_node("Dead")
        self.get_node("Sample").free()
        self._corpses: deque[tuple[int, bytes]] = deque(maxlen=MOST_CORPSES)
        self._run: BloodMoonRun | None = None
        self._phase: Phase | None = None
        self._looks: dict[str, Poses] = {}  # By breed.
        self._falling: list[EnemyKilled] = []
        self._routed: set[int] = set()
        self._living_stale = self._dead_stale = False

    def take_casualties(self, events: Sequence[Event]) -> None:
        """Given all of a tick's events, before they are thinned out for the other views.

        His own strike shows at once. Those whom his relics kill fall with the next stride.
        """
        for event in events:
            if isinstance(event, EnemyKilled) and not event.boss:
                self._falling.append(event)
            elif isinstance(event, EnemyHit):
                self._living_stale = True

    def show_run(self, run: BloodMoonRun) -> None:
        if run is not self._run:
            self._take_up(run)
        if run.phase is not self._phase:
            self._phase, self._living_stale = run.phase, True
            self._routed.clear()
        if run.phase is Phase.WON and run.phase_ticks % BEAT == 0:
            self._rout(run)
        if self._living_stale or (run.clock % BEAT == 1 if run.clock_runs else self._falling):
            for fallen in self._falling:
                self._lay_out(fallen.breed, fallen.x, fallen.y)
            self._falling.clear()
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

    def _take_up(self, run: BloodMoonRun) -> None:
        self._run = run
        breeds = [breed for breed in run.content.breeds.values() if breed.in_crowd]
        figures = [CROWD.load(breed.figure) for breed in breeds]
        for breed, frames in zip(breeds, figures, strict=True):
            self._looks[breed.key] = Poses.of(frames, breed.scale)
        self.living.use_sheet(figures)
        self.dead.use_sheet(figures)

    def _fill_living(self, run: BloodMoonRun) -> None:
        self._living_stale = False
        now, recently, walking, pack = run.ticks, run.ticks - FLASH, Action.WALKING, UPRIGHT.pack
        standing, looks = run.crowd, self._looks
        if self._routed:
            standing = [hunter for hunter in standing if hunter.id not in self._routed]
        self.living.fill(
            [
                pack(
                    look.size if each.aim_x > 0.0 else -look.size, each.x, look.size, each.y,
                    each.stride_x, each.stride_y, look.walk, each.id % 6,
                )
                if each.action is walking and each.hurt_at < recently
                and each.rallied_until <= now >= each.chilled_until
                else _posed(each, look, now)
                for each in sorted(standing, key=_Y)
                for look in (looks[each.breed.key],)
            ]
        )  # fmt: skip

    def _lay_out(self, breed: str, x: float, y: float) -> None:
        if run := self._run:
            look = self._looks[breed]
            across = look.size if run.count.x > x else -look.size
            figure = UPRIGHT.pack(across, x, look.size, y, 0, 0, look.fall, run.ticks % CLOCK_WRAP)
            self._corpses.append((run.ticks, figure))
            self._living_stale = self._dead_stale = True

    def _rout(self, run: BloodMoonRun) -> None:
        reach = (run.phase_ticks - ROUT_STARTS) * ROUT_SPEED
        for hunter in run.crowd:
            reached = hypot(hunter.x - run.count.x, hunter.y - run.count.y) < reach
            if reached and hunter.id not in self._routed:
                self._routed.add(hunter.id)
                self._lay_out(hunter.breed.key, hunter.x, hunter.y)


def _posed(hunter: CrowdMember, look: Poses, now: int) -> bytes:
    """A hunter who is doing anything more than walking."""
    cell, marks = look.walk, hunter.id % 6
    if hunter.shove_left:
        cell = look.hurt
    elif hunter.action is Action.SWINGING and hunter.weapon:
        landed = hunter.action_ticks >= hunter.weapon.hit_delay
        cell, marks = (look.blow, 0) if landed else (look.windup, THREATENING)
    elif hunter.action in (Action.LOCKING, Action.WARNING):
        cell, marks = look.windup, THREATENING
    if hunter.hurt_at and now - hunter.hurt_at <= FLASH:
        marks += WHITE
    if hunter.rallied_until > now:
        marks += RALLIED
    if hunter.chilled_until > now:
        marks += CHILLED
    if hunter.door is not None:
        marks += SHADED * round(4 * (1 - hunter.opacity))
    across = look.size if hunter.aim_x > 0 else -look.size
    stride = hunter.stride_x, hunter.stride_y
    return UPRIGHT.pack(across, hunter.x, look.size, hunter.y, *stride, cell, marks)
