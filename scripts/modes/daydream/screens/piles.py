"""What a sheet of cards holds: a pile to look through, or cards to pick from."""

from dataclasses import dataclass

from godot import tr

from rules.modes.daydream import Action, Move, Run
from rules.modes.daydream.battle import options
from rules.modes.daydream.model import Card, GainKind, Verb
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
    "discard": "Reshuffled when the draw pile runs out, but for those played this turn",
    "faded": "Gone until the fight ends",
}
QUESTIONS = {
    GainKind.UPGRADE: "Upgrade a card",
    GainKind.REMOVE: "Remove a card",
    GainKind.COPY: "Copy a card",
    Verb.DISCARD: "Discard a card",
    Verb.BANISH: "Choose a card to Fade",
    Verb.RECALL: "Take back a discard",
}


@dataclass(frozen=True, slots=True)
class Pile:
    title: str
    cards: list[tuple[Card, Move | None]]  # Each with the move that picks it.
    note: str = ""
    upgrades: bool = False
    closes: bool = True


def tips(name: str) -> list[Tip]:
    return [Tip(name, tr(TITLES[name]), tr(NOTES[name]))]


def wanted(run: Run, name: str) -> Pile:
    """A pile that the player has asked for, and may close again."""
    if name in (GainKind.UPGRADE, GainKind.REMOVE):
        return _from_deck(run, GainKind(name), Action(name), closes=True)
    cards = run.deck
    if run.battle and name != "deck":
        cards = getattr(run.battle, name) + (run.battle.played if name == "discard" else [])
    in_order = sorted(cards, key=lambda card: (card.cost, card.key))  # It gives no draw away.
    return Pile(tr(TITLES[name]), [(card, None) for card in in_order], tr(NOTES[name]))


def asked(run: Run) -> Pile | None:
    """The cards that the rules are waiting for the player to pick from."""
    if run.picks:
        return _from_deck(run, run.picks[0], Action.CHOOSE, closes=False)
    if run.battle and run.battle.choosing and not run.over:
        cards = enumerate(options(run.battle))
        moves: list[tuple[Card, Move | None]] = [(c, Move(Action.CHOOSE, i)) for i, c in cards]
        return Pile(tr(QUESTIONS[run.battle.choosing]), moves, closes=False)
    return None


def _from_deck(run: Run, purpose: GainKind, action: Action, *, closes: bool) -> Pile:
    return Pile(
        tr(QUESTIONS[purpose]),
        [(run.deck[place], Move(action, place)) for place in run.pickable(purpose)],
        upgrades=purpose is GainKind.UPGRADE,
        closes=closes,
    )
