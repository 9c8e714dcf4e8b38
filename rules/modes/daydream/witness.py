"""What Daydream's deeds can ask about."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.modes.daydream.chart import FIGHTS, Place
from rules.modes.daydream.events import (
    HERO,
    ActBegan,
    CardPlayed,
    DeckChanged,
    Event,
    FightBegan,
    FightEnded,
    FoeFell,
    Healed,
    Hurt,
    KeepsakeGained,
    TonicDrunk,
    TurnBegan,
)
from rules.modes.daydream.journey import Journey, Phase
from rules.modes.daydream.model import Kind
from rules.progress.deed import Value
from rules.progress.witness import VICTORY, Moment, Proof, Sight, Witness
from rules.runs.options import Options, RunSummary

_PLAIN = {
    ActBegan: "act",
    FightBegan: "fight",
    TurnBegan: "turn",
    TonicDrunk: "tonic",
}
_DECK = {"added": "addition", "removed": "removal", "upgraded": "upgrade"}
_WINS = {Place.ELITE: "captain", Place.BOSS: "boss"}
_FINISH = ("bar", "turns", "health")  # The bar is that of the card which won the fight, or 0.


class DaydreamWitness(Witness):
    moments: Mapping[str, tuple[str, ...]] = {
        **dict.fromkeys((*_PLAIN.values(), *_DECK.values(), "wound", "rest"), ()),
        "keepsake": ("keepsake",),
        "card": ("damage", "felled"),
        "win": _FINISH,  # Of any fight. One of the next two may follow it.
        "captain": (*_FINISH, "captain"),
        "boss": (*_FINISH, "boss"),
        VICTORY: (),
    }
    spans: Mapping[str, str] = {"act": "act", "fight": "fight", "turn": "turn"}
    facts: Mapping[str, Callable[[Any], Value]] = {
        "acts": lambda run: run.tallies.bosses,
        "fights": lambda run: run.tallies.fights_won,
        "health": lambda run: run.hero.health,
        "coins": lambda run: run.hero.coins,
        "inspiration": lambda run: run.inspiration,
        "deck": lambda run: len(run.deck),
        "junk": lambda run: sum(card.kind is Kind.JUNK for card in run.deck),
        "keepsakes": lambda run: len(run.keepsakes),
        "character": lambda run: run.character.key,
        "ascension": lambda run: run.ascension,
    }
    names: Mapping[str, str] = {
        "character": "characters",
        "captain": "foes",
        "boss": "foes",
        "keepsake": "keepsakes",
    }
    collected = ("cards", "keepsakes", "tonics", "foes")
    sees_quiet_ticks = True  # Arriving at the pedlar is one.

    def hear(self, run: Journey, events: list[Event]) -> Iterator[Moment]:
        for event in events:
            if name := _PLAIN.get(type(event)):
                yield Moment(name)
            elif type(event) is CardPlayed:
                damage = sum(e.lost for e in events if type(e) is Hurt and e.who != HERO)
                felled = sum(type(e) is FoeFell and not e.fled for e in events)
                yield Moment("card", {"damage": damage, "felled": felled})
            elif type(event) is Hurt and event.who == HERO and event.lost:
                yield Moment("wound")
            elif type(event) is KeepsakeGained:
                yield Moment("keepsake", {"keepsake": event.key})
            elif type(event) is DeckChanged:
                yield Moment(_DECK[event.how])
            elif type(event) is Healed and run.place is Place.REST:
                yield Moment("rest")
            elif type(event) is FightEnded and event.won:
                yield from _wins(run, events, event)

    def see(self, run: Journey, events: list[Event]) -> Iterator[Sight]:
        """Whatever is held or on offer, and whoever stands in the line."""
        battle, wares = run.battle, (ware.card for ware in run.wares)
        if battle and FightBegan not in map(type, events):
            cards = battle.hand
        else:
            cards = [*run.deck, *run.cards_offered, *wares, *(battle.hand if battle else ())]
            yield from (("keepsakes", k.key) for k in (*run.keepsakes, *run.keepsakes_offered))
            yield from (("keepsakes" if c.keepsake else "tonics", c.item.key) for c in run.curios)
            yield from (("tonics", t.key) for t in (*run.tonics, run.tonic_won) if t)
        yield from (("cards", card.plain_key) for card in cards)
        if battle:
            yield from (("foes", foe.kind.key) for foe in battle.foes)
        elif run.met and run.place in FIGHTS:  # The fight may have been won before a move.
            yield from (("foes", kind.key) for kind in run.met[-1])

    def prove(self, record: RunSummary, others: Sequence[RunSummary]) -> Proof:
        options = replace(record.options or Options(), character=record.variant)
        known: dict[str, Value] = {
            "acts": record.tallies.get("bosses", 0),
            "fights": record.score,
            "character": options.character,
            "ascension": options.ascension,
        }
        had = {"win": record.score, "boss": known["acts"], VICTORY: record.outcome == "won"}
        return Proof(options, [Moment(name, known) for name, came in had.items() if came])


def _wins(run: Journey, events: list[Event], end: FightEnded) -> Iterator[Moment]:
    """The health is the hero's as the fight ended, before its spoils gave any back."""
    bar = next((event.bar or 0 for event in events if type(event) is CardPlayed), 0)
    spoils = events[events.index(end) :]
    health = run.hero.health - sum(event.amount for event in spoils if type(event) is Healed)
    finish: dict[str, Value] = {"bar": bar, "turns": end.turns, "health": health}
    yield Moment("win", finish)
    if run.place in _WINS:
        name = _WINS[run.place]
        yield Moment(name, finish | {name: run.met[-1][0].key})
    if run.phase is Phase.WON:
        yield Moment(VICTORY)


WITNESS = DaydreamWitness()
