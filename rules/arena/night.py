"""The systems that take a night through its phases. One that returns True ends the tick."""

from rules.arena import blood, doors, movement, timeline
from rules.arena.damage import SUNBEAM
from rules.arena.entities import Count
from rules.arena.events import (
    CoffinRefused,
    CountDied,
    LidOpened,
    LidShut,
    NightSurvived,
    PanicStarted,
    Phase,
    PhaseChanged,
    RunEnded,
    SecondPassed,
)
from rules.arena.state import Gate, RunState
from rules.core import TICKS_PER_SECOND, Dice


def await_landing(run: RunState) -> bool:
    if run.ticks == 1:
        run.events += [PhaseChanged(Phase.RISE, run.night), LidOpened()]
    if run.phase_ticks < timeline.RISE:
        return True
    run.events.append(LidShut())
    return False


def begin_hunt(run: RunState) -> None:
    run.enter(Phase.HUNT)


def check_objective(run: RunState) -> None:
    if run.phase is Phase.HUNT and run.blood >= run.plan.blood_quota:
        run.gate.bosses = run.lineup()
        doors.admit_bosses(run)
        run.enter(Phase.BOSS_FIGHT if run.living_bosses else Phase.RETURN)
    elif run.phase is Phase.BOSS_FIGHT and not run.living_bosses:
        run.enter(Phase.RETURN)


def run_clock(run: RunState) -> None:
    run.clock += 1
    if run.clock % TICKS_PER_SECOND == 0:
        run.events.append(SecondPassed(run.seconds_left))
        if run.seconds_left == run.tuning.nights.panic_seconds:
            run.events.append(PanicStarted())
    if run.clock >= run.plan.length:
        _die(run, Phase.BURNED)


def die_of_wounds(run: RunState) -> bool:
    if not run.count.hp:
        _die(run, Phase.BURNED if run.tally.last_wound == SUNBEAM else Phase.KILLED)
    return not run.count.hp


def enters_coffin(run: RunState) -> bool:
    """Whether he is touching the lit coffin. The dark one tells him what it wants."""
    run.hint_left -= run.hint_left > 0
    count, powers = run.count, run.powers
    if not run.room.coffin.touches(count.x, count.y + powers.drop, powers.radius):
        return False
    if not run.coffin_lit and not run.hint_left:
        run.hint_left = run.tuning.nights.hint_pause
        run.events.append(CoffinRefused(run.quota - run.blood, run.living_bosses))
    return run.coffin_lit


def fall_asleep(run: RunState) -> None:
    x, y, as_bat = run.count.x, run.count.y, run.count.is_bat
    run.enemies, run.shots, run.recent_kills, run.gate, run.hint_left = [], [], [], Gate(), 0
    movement.halt(run)
    run.transfer = blood.transfer_overnight(run)
    run.nights_survived += 1
    run.enter(Phase.SLEEP)
    run.events += [NightSurvived(run.night, run.transfer, x, y, as_bat), LidOpened()]


def await_dusk(run: RunState) -> bool:
    if run.phase_ticks == timeline.HOME_FLIGHT:
        run.events.append(LidShut())
    return run.phase_ticks < timeline.SLEEP


def rise(run: RunState) -> None:
    run.night += 1
    run.plan = run.content.plan(run.night, run.fast)
    run.clock, run.transfer = 0, None
    run.count = Count(*run.room.floor.centre, run.count.hp, run.count.wrath)
    # Fresh dice each night: a seed sends the same hunters however the last night went.
    run.spawn_dice = Dice.seeded(run.seed, "spawns", run.night)
    run.blood_dice = Dice.seeded(run.seed, "blood", run.night)
    run.enter(Phase.RISE)
    run.events.append(LidOpened())


def await_debrief(run: RunState) -> None:
    if run.phase_ticks >= (timeline.KILLED if run.phase is Phase.KILLED else timeline.BURNED):
        end(run)


def end(run: RunState) -> None:
    run.over = True
    run.events.append(RunEnded(run.outcome))


def _die(run: RunState, ending: Phase) -> None:
    movement.halt(run)
    run.enter(ending)
    run.events.append(CountDied(run.outcome))
