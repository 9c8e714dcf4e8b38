"""What a move would do, found by making it on a copy, so that a forecast cannot be wrong."""

from dataclasses import replace

from rules.core.frozen import Frozen
from rules.modes.daydream import battle as fight
from rules.modes.daydream.effects import resolve
from rules.modes.daydream.events import HERO, Hurt, TurnBegan
from rules.modes.daydream.measures import Cause, amount_of, holds
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.state import Battle
from rules.modes.daydream.vocabulary import ABOUT_THE_TARGET, PER_TARGET, Effect, Verb


class Line(Frozen):
    """One effect of a card as things stand."""

    amount: int
    usual: int  # Before Grit, Hushed, Shaken and the like.
    happens: bool


class Preview(Frozen):
    lines: tuple[Line, ...]  # One for each effect that happens as the card is played.
    losses: tuple[int, ...]  # The health that each foe would lose.
    own_loss: int  # What the hero would pay, or lose to spikes and cues.


def preview(battle: Battle, place: int, target: int | None = None) -> Preview:
    """The card at `place` in the hand, played next. A lone foe is always the target."""
    trial, standing, lines = battle.copy(), battle.standing, []
    if target is None and len(standing) == 1:
        target = standing[0]
    stand_in = standing[0] if target is None else target
    if target is None:
        # The numbers must not be those of one particular foe.
        foe = trial.foes[stand_in]
        foe.blues = 0
        if battle.hand[place].targeted:
            foe.kind = replace(foe.kind, spikes=0)

    def watch(battle: Battle, effect: Effect, cause: Cause) -> None:
        blind = target is None and effect.per in PER_TARGET
        amount = usual = effect.amount if blind else amount_of(battle, effect, cause)
        if effect.do is Verb.DAMAGE:
            known = len(standing) == 1 or (target is not None and not effect.to_all)
            amount = battle.strike(usual, cause.card, battle.foes[stand_in] if known else None)
        unknown = target is None and effect.when in ABOUT_THE_TARGET
        lines.append(Line(amount, usual, holds(battle, effect, cause) and not unknown))
        resolve(battle, effect, cause)

    fight.play_card(trial, place, stand_in, watch)
    printed = sum(not effect.on for effect in battle.hand[place].effects)  # An Echo adds more.
    return _compare(battle, trial, tuple(lines[:printed]))


def tonic(battle: Battle, place: int) -> Preview:
    """The tonic at `place` on the belt, drunk now."""
    trial = battle.copy()
    fight.drink(trial, place)
    return _compare(battle, trial, ())


def _compare(battle: Battle, trial: Battle, lines: tuple[Line, ...]) -> Preview:
    losses = (was.health - now.health for was, now in zip(battle.foes, trial.foes, strict=True))
    return Preview(lines, tuple(losses), max(0, battle.hero.health - trial.hero.health))


def loss_at_turn_end(battle: Battle) -> int:
    """The health that the hero would lose by ending the turn now."""
    trial, lost = battle.copy(), 0
    fight.make(trial, END_TURN)
    for event in trial.events:
        if isinstance(event, TurnBegan):
            break
        if isinstance(event, Hurt) and event.who == HERO:
            lost += event.lost
    return lost
