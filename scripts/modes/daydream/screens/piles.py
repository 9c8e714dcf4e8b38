"""What a sheet of cards holds: a pile to look through, or cards to pick from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from godot import tr

from rules.modes.daydream import Action, Move, Phase, Run
from rules.modes.daydream.battle import options
from rules.modes.daydream.events import DeckChanged
from rules.modes.daydream.model import Card, GainKind
from rules.modes.daydream.preview import Line, preview
from rules.modes.daydream.vocabulary import Verb
from scripts.modes.daydream.wording import Tip

TITLES = {
    "deck": "Your deck",
    "draw": "Draw pile",
    "discard": "Discards",
    "faded": "Faded cards",
}
NOTES = {
    "deck": "Shuffled anew for each fight",
    "draw": "What is still to be drawn, shown in order of cost",
    "discard": "Reshuffled when the draw pile runs out, except those played this turn",
    "faded": "Gone until the fight ends",
}
QUESTIONS = {
    GainKind.UPGRADE: "Upgrade a card",
    GainKind.REMOVE: "Remove a card",
    GainKind.COPY: "Copy a card",
}


@dataclass(frozen=True, slots=True)
class Pile:
    title: str
    cards: Sequence[Card]
    moves: Sequence[tuple[Move, ...]] = ()  # For each card, the moves that pick it.
    way_out: str = ""  # The words on the button that closes the sheet, if it can be closed.
    note: str = ""
    upgrades: bool = False
    unpicked: Move | None = None  # What confirming with no card does: the question comes again.


def tips(name: str) -> list[Tip]:
    return [Tip(name, tr(TITLES[name]), tr(NOTES[name]))]


def live_lines(run: Run, card: Card) -> Sequence[Line] | None:
    """In a fight, a card's numbers are those that it would show in the hand."""
    if run.battle is None or run.over:
        return None
    trial = run.battle.copy()
    trial.hand = [card]
    return preview(trial, 0).lines


def wanted(run: Run, name: str) -> Pile:
    """A pile that the player has asked for, and may close again."""
    if name in (GainKind.UPGRADE, GainKind.REMOVE):
        return replace(_from_deck(run, GainKind(name), Action(name)), way_out=tr("Back"))
    if name == "discard" and (question := asked(run)):
        return question
    cards = run.deck
    if run.battle and name != "deck":
        cards = getattr(run.battle, name) + (run.battle.played if name == "discard" else [])
    in_order = sorted(cards, key=lambda card: (card.cost, card.key))  # It gives no draw away.
    return Pile(tr(TITLES[name]), in_order, way_out=tr("Close"), note=tr(NOTES[name]))


def asked(run: Run) -> Pile | None:
    """The cards that the rules are waiting for the player to pick from, unless it is the hand."""
    if run.picks:
        pile = _from_deck(run, run.picks[0], Action.CHOOSE)
        return replace(pile, note=tr("Pick one to go on"))
    if run.battle and run.battle.choosing is Verb.RECALL and not run.over:
        cards = options(run.battle)[:]
        moves = [(Move(Action.CHOOSE, index),) for index in range(len(cards))]
        return Pile(tr("Take a discard into your hand"), cards, moves, tr("See the fight"))
    return None


def asked_after(run: Run, move: Move) -> Pile | None:
    """The pick that a boon or an event's choice leads to, asked first so that it can be given up.

    A gamble's cannot be, for the question would tell how it came out. A choice that also changes
    the deck by chance asks about the deck as it is, so as not to show the change for nothing.
    """
    if run.phase not in (Phase.EVENT, Phase.LEVEL_UP):
        return None
    at_event = run.phase is Phase.EVENT and move.action is Action.CHOOSE
    if at_event and run.seen[-1].choices[move.index].gamble:
        return None
    trial = run.copy()
    changes = [event for event in trial.play(move) if isinstance(event, DeckChanged)]
    pile = asked(trial)
    if changes and trial.picks and len(trial.deck) >= len(run.deck):  # No card has moved up.
        pile = replace(_from_deck(run, trial.picks[0], Action.CHOOSE), unpicked=move)
    elif changes:
        return None
    if pile is None or not pile.cards:
        return None
    moves = [(move, *pick) for pick in pile.moves]
    return replace(
        pile, moves=moves, way_out=tr("Back"), note=tr("Nothing is settled until you confirm")
    )


def _from_deck(run: Run, purpose: GainKind, action: Action) -> Pile:
    places = run.pickable(purpose)
    return Pile(
        tr(QUESTIONS[purpose]),
        [run.deck[place] for place in places],
        [(Move(action, place),) for place in places],
        upgrades=purpose is GainKind.UPGRADE,
    )
