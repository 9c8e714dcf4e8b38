"""A finale: a boss who performs rites in turn, and learns more with each stage of his health."""

from math import ceil
from typing import Annotated

from rules.arena import damage
from rules.arena.breeds import Behaviour
from rules.arena.entities import Action, Enemy
from rules.arena.events import EnemyAppeared
from rules.arena.units import Share
from rules.core import Between
from rules.core.frozen import Frozen
from rules.core.tables import Duration, KeyOf, Words
from rules.core.vectors import unit
from rules.modes.blood_moon import waves
from rules.modes.blood_moon.behaviours.rites import Charge
from rules.modes.blood_moon.content import Wave
from rules.modes.blood_moon.entities import BEAT, Lane, Rite
from rules.modes.blood_moon.events import BossRaged, FinaleBegan, RiteBegan
from rules.modes.blood_moon.state import BloodMoonState


class Stage(Frozen):
    rites: Annotated[tuple[Rite, ...], Between(1, 16)]
    rest: Duration  # Between them.
    guards: Wave | None = None  # Who answers his call as the stage begins...
    text: Words = ""  # ...and what is announced.


class Rites(Behaviour):
    stages: Annotated[tuple[Stage, ...], Between(1, 8)]  # Each has an equal part of his health.
    # A limit for the rare build that would skip his rites: his health stays above a line that
    # falls evenly to nothing in the `shortest` time, from all but the `head_start` of it.
    shortest: Duration = 0
    head_start: Share = 0
    shielded_by: Annotated[str, KeyOf("CrowdMember")] = ""  # While one lives, he takes no harm.

    def prepare(self, boss: Enemy) -> None:
        boss.least_hp = self._least(boss, 0)

    def act(self, run: BloodMoonState, boss: Enemy) -> bool:
        stage, state = self._advance(run, boss), run.rites
        self._guard(run, boss)
        if state.rite is None:
            state.rest_left = max(0, state.rest_left - 1)
            if state.rest_left or boss.action not in (Action.WALKING, Action.STANDING):
                return False
            state.rite, state.rite_ticks = stage.rites[state.rites_done % len(stage.rites)], 0
            state.rites_done += 1
            boss.aim_x, boss.aim_y = unit(run.count.x - boss.x, run.count.y - boss.y)
            state.aim_x, state.aim_y, boss.detour = boss.aim_x, boss.aim_y, None
            boss.begin(Action.LOCKING, state.rite.warning)
            run.events.append(RiteBegan(state.rite.key))
        state.rite_ticks += 1
        boss.shove_left = 0
        if not state.rite.perform(run, boss):
            state.rite, state.rest_left = None, stage.rest
            boss.begin(Action.STANDING)
        if damage.touches_count(run, boss.x, boss.y + boss.breed.drop, boss.breed.radius):
            if isinstance(state.rite, Charge) and state.rite_ticks > state.rite.warning:
                damage.hurt_count(run, damage.scaled(run, state.rite.damage), "touch")
            else:
                damage.attack(run, boss, "touch")
        return True

    def _advance(self, run: BloodMoonState, boss: Enemy) -> Stage:
        state, last = run.rites, len(self.stages)
        if last - min(last - 1, boss.hp * last // boss.max_hp) > state.stage:
            begun = self.stages[state.stage]
            if begun.guards:
                waves.call(run, begun.guards)
            state.stage += 1
            state.rest_left = state.rites_done = 0
            run.events.append(BossRaged(state.stage, begun.text))
        return self.stages[min(state.stage, last) - 1]

    def _guard(self, run: BloodMoonState, boss: Enemy) -> None:
        """Set the health below which nothing takes him for now."""
        state = run.rites
        state.fought += 1
        if self.shielded_by and run.clock % BEAT == 0:
            state.shielded = any(each.breed.key == self.shielded_by for each in run.crowd)
        boss.least_hp = boss.hp if state.shielded else self._least(boss, state.fought)

    def _least(self, boss: Enemy, fought: int) -> int:
        if fought >= self.shortest:
            return 0
        return ceil(boss.max_hp * (1 - self.head_start) * (1 - fought / self.shortest))


def announce(run: BloodMoonState) -> None:
    if run.enemies and (boss := run.finale) and boss.door is not None:
        came = (event.enemy_id for event in run.events if isinstance(event, EnemyAppeared))
        if boss.id in came:
            run.events.append(FinaleBegan(boss.breed.key))


def lanes(run: BloodMoonState) -> list[Lane]:
    rite, boss = run.rites.rite, run.finale
    return rite.lanes(run, boss) if rite and boss and run.rites.rite_ticks <= rite.warning else []
