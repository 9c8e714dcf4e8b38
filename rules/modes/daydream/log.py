"""A simulated run logged card by card, and the figures drawn from many."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import mean, median
from typing import Any, NamedTuple

from rules.modes.daydream.events import (
    HERO,
    CardDrawn,
    CardPlayed,
    DeckChanged,
    Event,
    FightBegan,
    FightEnded,
    Hurt,
    KeepsakeGained,
    TurnBegan,
)
from rules.modes.daydream.run import Run
from rules.runs.protocol import Log

Z95 = 1.96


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


@dataclass
class DreamLog(Log):
    plays: list[Play] = field(default_factory=list)
    fights: list[Fight] = field(default_factory=list)
    drawn: Counter[str] = field(default_factory=Counter)  # By the key of the plain card.
    taken: dict[str, int] = field(default_factory=dict)  # The act when each joined the deck.
    kept: dict[str, int] = field(default_factory=dict)  # The same for keepsakes.

    @property
    def won(self) -> bool:
        return bool(self.report["outcome"] == "won")

    def trace(self) -> Iterable[dict[str, Any]]:
        return (play._asdict() for play in self.plays)

    def note(self, run: Run, events: list[Event]) -> None:
        played, damage = None, 0
        for event in events:
            if type(event) is CardDrawn:
                self.drawn[event.card.removesuffix("+")] += 1
            elif type(event) is CardPlayed:
                played = event
            elif type(event) is Hurt and event.who != HERO:
                damage += event.lost
            elif type(event) is Hurt and self.fights and run.place == self.fights[-1].place:
                self.fights[-1].health_lost += event.lost
            elif type(event) is TurnBegan:
                self.fights[-1].turns = event.turn
            elif type(event) is FightBegan:
                foes = " ".join(kind.key for kind in run.met[-1])
                self.fights.append(Fight(run.act_number, str(run.place), foes))
            elif type(event) is FightEnded:
                self.fights[-1].won = event.won
            elif type(event) is DeckChanged and event.how == "added":
                self.taken.setdefault(event.card.removesuffix("+"), run.act_number)
            elif type(event) is KeepsakeGained:
                self.kept[event.key] = run.act_number
        if played:
            fight = self.fights[-1]
            fight.cards += 1
            paying = (played.bar, played.cost, played.paid)
            self.plays.append(Play(len(self.fights), fight.turns, played.card, *paying, damage))


def wilson(wins: int, runs: int) -> list[float]:
    """The 95% Wilson interval of a win rate."""
    share, spread = wins / runs, Z95**2 / runs
    middle = (share + spread / 2) / (1 + spread)
    half = Z95 * sqrt(share * (1 - share) / runs + spread / runs / 4) / (1 + spread)
    return [round(max(0.0, middle - half), 4), round(middle + half, 4)]


def summarise(logs: Sequence[DreamLog]) -> dict[str, Any]:
    wins = sum(log.won for log in logs)
    fights = [fight for log in logs for fight in log.fights]
    early = [fight for fight in fights if fight.act == 1 and fight.place == "fight"]
    encounters: dict[str, list[Fight]] = {}
    for fight in fights:
        encounters.setdefault(f"{fight.act} {fight.place}: {fight.foes}", []).append(fight)
    return {
        "outcomes": dict(sorted(Counter(log.report["outcome"] for log in logs).items())),
        "win_rate": round(wins / len(logs), 4),
        "win_rate_95": wilson(wins, len(logs)),
        "act_1_median_turns": median(fight.turns for fight in early),
        "act_1_median_cards": median(fight.cards for fight in early),
        "longest_fight_turns": max(fight.turns for fight in fights),
        "encounters": {name: _encounter(each) for name, each in sorted(encounters.items())},
        "cards": _cards(logs),
        "keepsakes": _keepsakes(logs),
    }


def _encounter(fights: list[Fight]) -> dict[str, float]:
    return {
        "fights": len(fights),
        "mean_turns": round(mean(fight.turns for fight in fights), 1),
        "mean_health_lost": round(mean(fight.health_lost for fight in fights), 1),
        "defeats": sum(not fight.won for fight in fights),
    }


def _cards(logs: Sequence[DreamLog]) -> dict[str, dict[str, float | None]]:
    """Win rates count only runs that took the card in act 1, as late picks go to survivors."""
    drawn, played = Counter[str](), Counter[str]()
    for log in logs:
        drawn.update(log.drawn)
        played.update(play.card.removesuffix("+") for play in log.plays)
    figures: dict[str, dict[str, float | None]] = {}
    for card in sorted(drawn):
        early = [log.won for log in logs if log.taken.get(card) == 1]
        figures[card] = {
            "runs_taken": sum(card in log.taken for log in logs),
            "played": played[card],
            "played_per_draw": round(played[card] / drawn[card], 3),
            "taken_in_act_1": len(early),
            "win_rate_then": round(sum(early) / len(early), 3) if early else None,
        }
    return figures


def _keepsakes(logs: Sequence[DreamLog]) -> dict[str, dict[str, float | None]]:
    figures: dict[str, dict[str, float | None]] = {}
    for key in sorted({key for log in logs for key in log.kept}):
        early = [log.won for log in logs if log.kept.get(key) == 1]
        figures[key] = {
            "runs_taken": sum(key in log.kept for log in logs),
            "taken_in_act_1": len(early),
            "win_rate_then": round(sum(early) / len(early), 3) if early else None,
        }
    return figures
