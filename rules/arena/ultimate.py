"""The Ultimate: a full bar of Wrath buys a bolt for every enemy in the hall."""

from rules.arena.events import UltimateCast, UltimateFlashed, UltimateStruck
from rules.arena.figures import MAX_WRATH
from rules.arena.state import RunState
from rules.core import InputFrame, ticks

FLASH = ticks(ms=500)
BOLTS = ticks(ms=640)  # He has no protection meanwhile, so casting late can still lose the night.
LENGTH = ticks(ms=2600)


def step(run: RunState, frame: InputFrame) -> None:
    if run.ultimate_ticks is not None:
        run.ultimate_ticks += 1
        if run.ultimate_ticks == FLASH:
            run.events.append(UltimateFlashed())
        elif run.ultimate_ticks == BOLTS:
            _drop_bolts(run)
        elif run.ultimate_ticks >= LENGTH:
            run.ultimate_ticks = None
    elif frame.ultimate and run.count.wrath >= MAX_WRATH:
        run.count.wrath, run.ultimate_ticks = 0.0, 0
        run.events.append(UltimateCast(run.count.x, run.count.y))


def _drop_bolts(run: RunState) -> None:
    victims = [enemy for enemy in run.everyone() if enemy.hp]
    run.events.append(UltimateStruck(tuple((enemy.x, enemy.y) for enemy in victims)))
    for enemy in victims:
        enemy.hp = max(0, enemy.hp - run.bolt_damage(enemy))
