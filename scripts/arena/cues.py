"""Which sounds the events of any night set off. A mode has a table for its own."""

from rules.arena import events
from rules.arena.breeds import Missile
from rules.arena.events import Event, Outcome, Phase, Vessel

TICKING_FROM = 10  # Seconds left.

_ALWAYS: dict[type[Event], tuple[str, ...]] = {
    events.LidOpened: ("lid_open",),
    events.LidShut: ("lid_shut",),
    events.PanicStarted: ("final_seconds",),
    events.CoffinRefused: ("refuse",),
    events.NightSurvived: ("victory", "poof"),
    events.Struck: ("swing",),
    events.Dashed: ("bat_flutter", "poof"),
    events.CountHurt: ("hurt",),
    events.UltimateCast: ("roar",),
    events.UltimateStruck: ("thunder",),
    events.WrathFilled: ("wrath_full",),
    events.EnemyHit: ("hit",),
    events.SwingStarted: ("enemy_swing",),
    events.AimLocked: ("lock",),
    events.WardWarned: ("ward_charge",),
    events.WardSwept: ("ward",),
}

_PHASES = {
    Phase.RETURN: ("coffin_ready",),
    Phase.WON: ("triumph",),
}


def cues(event: Event) -> tuple[str, ...]:
    if keys := _ALWAYS.get(type(event)):
        return keys
    match event:
        case events.BloodDrunk(vessel):
            return ("slurp", "heal") if vessel is Vessel.HEALTH else ("slurp",)
        case events.EnemyKilled(boss=boss):
            return ("boss_death",) if boss else ("hunter_death",)
        case events.EnemyAppeared(boss=True):
            return ("boss_arrival",)
        case events.ShotThrown(missile=Missile.CROSS):
            return ("cross",)
        case events.ShotThrown(missile=Missile.BULB):
            return ("garlic_throw",)
        case events.ShotEnded(missile=Missile.BULB):
            return ("garlic",)
        case events.SecondPassed(seconds_left) if seconds_left < TICKING_FROM:
            return ("tick",)
        case events.PhaseChanged(phase):
            return _PHASES.get(phase, ())
        case events.CountDied(outcome):
            return ("dawn", "burn") if outcome is Outcome.BURNED else ("defeat",)
        case events.RunEnded(Outcome.BURNED):
            return ("defeat",)  # Only now: its minor chord would clash with the dawn's major.
    return ()
