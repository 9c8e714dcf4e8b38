"""Whole runs played by a bot, logged card by card."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.modes.daydream.bots import BOTS
from rules.modes.daydream.events import (
    HERO,
    CardDrawn,
    CardPlayed,
    DeckChanged,
    Event,
    FightBegan,
    FightEnded,
    Hurt,
    TurnBegan,
)
from rules.modes.daydream.model import Content
from rules.modes.daydream.run import Run
from rules.modes.daydream.snapshot import report
from rules.modes.daydream.twelve_bar import TWELVE_BAR, Chorus

MOVE_LIMIT = 20_000  # Some thirty times a long run. One that reaches it is reported as stopped.


class Play(NamedTuple):
    fight: int
    turn: int
    card: str
    bar: int | None
    cost: int
    paid: int
    damage: int


@dataclass(slots=True)
class Fight:
    act: int
    place: str
    foes: str
    turns: int = 0
    cards: int = 0
    health_lost: int = 0
    won: bool = False


@dataclass(slots=True)
class Log:
    report: dict[str, Any] = field(default_factory=dict)
    plays: list[Play] = field(default_factory=list)
    fights: list[Fight] = field(default_factory=list)
    drawn: Counter[str] = field(default_factory=Counter)  # By the key of the plain card.
    taken: dict[str, int] = field(default_factory=dict)  # The act when each joined the deck.

    @property
    def won(self) -> bool:
        return bool(self.report["outcome"] == "won")


def play_run(
    content: Content,
    character: str,
    seed: int,
    bot: str,
    chorus: Chorus = TWELVE_BAR,
    acts: int | None = None,
) -> Log:
    """A run to its end, or until `acts` bosses are beaten."""
    run, player, log = Run.begin(content, character, seed, chorus), BOTS[bot](), Log()
    while not run.over and run.moves < MOVE_LIMIT and run.tallies.bosses != acts:
        _note(log, run, run.play(player.choose(run)))
    log.report = report(run)
    return log


def _note(log: Log, run: Run, events: list[Event]) -> None:
    played, damage = None, 0
    for event in events:
        if type(event) is CardDrawn:
            log.drawn[event.card.removesuffix("+")] += 1
        elif type(event) is CardPlayed:
            played = event
        elif type(event) is Hurt and event.who != HERO:
            damage += event.lost
        elif type(event) is Hurt and log.fights and run.place == log.fights[-1].place:
            log.fights[-1].health_lost += event.lost
        elif type(event) is TurnBegan:
            log.fights[-1].turns = event.turn
        elif type(event) is FightBegan:
            foes = " ".join(kind.key for kind in run.met[-1])
            log.fights.append(Fight(run.act_number, str(run.place), foes))
        elif type(event) is FightEnded:
            log.fights[-1].won = event.won
        elif type(event) is DeckChanged and event.how == "added":
            log.taken.setdefault(event.card.removesuffix("+"), run.act_number)
    if played:
        fight = log.fights[-1]
        fight.cards += 1
        paying = (played.bar, played.cost, played.paid)
        log.plays.append(Play(len(log.fights), fight.turns, played.card, *paying, damage))
