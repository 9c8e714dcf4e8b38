"""The Ultimate: a full bar of Wrath buys a bolt for every enemy in the room."""

from rules.arena.damage import ULTIMATE, harm
from rules.arena.entities import MAX_WRATH
from rules.arena.events import UltimateCast, UltimateFlashed, UltimateStruck
from rules.arena.state import RunState
from rules.core import round_half_up


def step(run: RunState) -> None:
    if run.ultimate_ticks is not None:
        run.ultimate_ticks += 1
        if run.ultimate_ticks == run.tuning.ultimate.flash:
            run.events.append(UltimateFlashed())
        elif run.ultimate_ticks == run.tuning.ultimate.bolts:
            _drop_bolts(run)
        elif run.ultimate_ticks >= run.tuning.ultimate.length:
            run.ultimate_ticks = None
    elif run.frame.ultimate and run.count.wrath >= MAX_WRATH:
        run.count.wrath, run.ultimate_ticks = 0.0, 0
        run.events.append(UltimateCast(run.count.x, run.count.y))


def _drop_bolts(run: RunState) -> None:
    victims = [enemy for enemy in run.everyone() if enemy.hp]
    run.events.append(UltimateStruck(tuple((enemy.x, enemy.y) for enemy in victims)))
    for enemy in victims:
        harm(run, (enemy,), round_half_up(enemy.max_hp * enemy.breed.ultimate_share), ULTIMATE)
