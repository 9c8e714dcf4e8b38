"""Blood Moon: the order of its systems, and those few that only join others together."""

from dataclasses import dataclass
from typing import Any, ClassVar

from rules.arena import blood, damage, doors, enemies, movement, night, shots, strike, ultimate
from rules.arena.events import Phase
from rules.arena.run import Systems
from rules.core import InputFrame, round_half_up
from rules.modes.blood_moon import (
    bats,
    crowd,
    dawn,
    dusk,
    effects,
    gifts,
    hazards,
    might,
    spirits,
    waves,
)
from rules.modes.blood_moon.behaviours import chase, crossbow, finale
from rules.modes.blood_moon.entities import Lane, RiteProgress
from rules.modes.blood_moon.events import Harmed, ShieldBlocked
from rules.modes.blood_moon.relics import Stat, Trigger
from rules.modes.blood_moon.state import BloodMoonState

GO_ON = InputFrame(summon=True)  # His two answers to a victory, which a recording must hold.
RETIRE = InputFrame(ultimate=True)


def go_to_bed(run: BloodMoonState) -> bool:
    run.bedding = run.bedding + 1 if night.enters_coffin(run) else 0
    wait = run.tuning.coffin.wait * (run.plan.length - run.clock > run.tuning.coffin.no_wait)
    if entered := run.bedding > wait:
        _sleep(run)
    return entered


def bite(run: BloodMoonState) -> None:
    if (victims := strike.victims(run)) is None:
        return
    stats, pierce = run.build.stats, run.build.stats[Stat.PIERCE]
    ambush = stats[Stat.AMBUSH] * (run.ticks - run.dashed_at <= run.tuning.relics.ambush_window)
    for enemy in victims:
        if pierce <= 0 and chase.blocks(run, enemy):
            run.events.append(ShieldBlocked(enemy.x, enemy.y))
        else:
            share = max(0, 1 + ambush + pierce * enemy.breed.boss) * run.fury
            damage.wound(run, enemy, round_half_up(run.powers.strike_damage * share))
    run.bites += 1
    effects.fire(run, Trigger.BITE, (run.count,), run.bites)


def bury(run: BloodMoonState) -> None:
    while run.unburied:  # A bursting corpse can kill its neighbours, who may burst in their turn.
        dead = damage.bury(run)
        for enemy in dead:
            blood.spill(run, enemy)
            if not enemy.breed.boss:
                if left := chase.behaviour_of(enemy).leaves:
                    hazards.lay(run, left, enemy.x, enemy.y)
            elif not _is_last_stand(run):
                gifts.drop(run, enemy.x, enemy.y)
        effects.fire(run, Trigger.KILL, dead)


def gather_blood(run: BloodMoonState) -> None:
    if arrived := blood.step(run):
        might.drink(run, arrived)


def tell_of_harm(run: BloodMoonState) -> None:
    if run.harmed:
        run.events.append(Harmed(tuple(run.harmed)))
        run.harmed.clear()


def win(run: BloodMoonState) -> bool:
    """The crowd stays where it is, for the victory scene to rout."""
    if not _is_last_stand(run) or run.living_bosses:
        return False
    run.victorious = True
    run.nights_survived += 1
    movement.halt(run)
    _clear_floor(run)
    run.enter(Phase.WON)
    return True


def take_answer(run: "BloodMoonRun") -> None:
    if run.awaits_answer and run.frame == RETIRE:
        night.end(run)
    elif run.awaits_answer and run.frame == GO_ON:
        run.nights_survived -= 1  # Going to sleep credits the night that winning has.
        _sleep(run)


def _is_last_stand(run: BloodMoonState) -> bool:
    return run.night == run.tuning.last_night and run.phase is Phase.BOSS_FIGHT


def _clear_floor(run: BloodMoonState) -> None:
    run.shots, run.hazards, run.mists, run.flocks, run.spirits = [], [], [], [], []
    run.snared_left = run.bedding = 0


def _sleep(run: BloodMoonState) -> None:
    might.drink(run, blood.clear(run))
    gifts.gather(run)
    _clear_floor(run)
    run.crowd, run.queue, run.rites = [], [], RiteProgress()
    night.fall_asleep(run)


_HUNTING = (
    hazards.hold,
    movement.step,
    go_to_bed,
    bite,
    ultimate.step,
    bats.step,
    effects.step,
    spirits.step,
    bury,
    enemies.step,
    waves.step,
    crowd.step,
    crossbow.step,
    shots.step,
    hazards.step,
    dawn.step,
    doors.admit_bosses,
    effects.answer_wounds,
    bury,
    tell_of_harm,
    night.die_of_wounds,
    gather_blood,
    gifts.fetch,
    win,
    night.check_objective,
    finale.announce,
    night.run_clock,
)


@dataclass(kw_only=True)
class BloodMoonRun(BloodMoonState):
    systems: ClassVar[Systems] = {
        Phase.RISE: (night.await_landing, dusk.begin, dusk.lay_out, night.begin_hunt),
        Phase.GIFTS: (movement.step, dusk.step, dusk.lay_out, night.begin_hunt),
        Phase.HUNT: _HUNTING,
        Phase.BOSS_FIGHT: _HUNTING,
        Phase.RETURN: _HUNTING,
        Phase.SLEEP: (night.await_dusk, night.rise, dusk.fall),
        Phase.KILLED: (night.await_debrief,),
        Phase.BURNED: (night.await_debrief,),
        Phase.WON: (take_answer,),
    }

    @property
    def lanes(self) -> list[Lane]:
        """Every strip of floor that a bolt, a cross or a charge is about to take."""
        return crossbow.lanes(self) + finale.lanes(self)

    @property
    def finale_stages(self) -> int:
        rites = self.finale and self.finale.breed.behaviour(finale.Rites)
        return len(rites.stages) if rites else 0

    @property
    def finale_shielded(self) -> bool:
        return self.rites.shielded and self.finale is not None

    @property
    def awaits_answer(self) -> bool:
        """He has won, and the next frame may be `GO_ON` or `RETIRE`."""
        return self.phase is Phase.WON and self.phase_ticks >= self.tuning.victory and not self.over

    def report(self) -> dict[str, Any]:
        return super().report() | {
            "difficulty": self.difficulty.key,
            "ascension": self.ascension,
            "victorious": self.victorious,
            "might": self.might,
            "relics": [relic.key for relic in self.relics],
            "peak_crowd": self.peak_crowd,
            "character": self.vampire_key,
            "room": self.room_key,
            "choices": self.choices,
            "evolutions": [evolution.key for evolution in self.evolutions],
            "omens": [omen.key for omen in self.omens],
            "damage_by_source": dict(sorted(self.tally.dealt.items())),
        }
