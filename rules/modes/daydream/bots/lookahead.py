"""The skilled bot in a fight: a beam search over the orders in which its hand can be played."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import fsum

from rules.modes.daydream import battle as fight
from rules.modes.daydream.bots.worth import (
    BREATH,
    card_worth,
    discard_worth,
    effect_worth,
    groove_worth,
    reach,
    uses_resonance,
)
from rules.modes.daydream.model import Card, Kind, Rarity
from rules.modes.daydream.moves import END_TURN, Action, Move
from rules.modes.daydream.spoils import inspires
from rules.modes.daydream.state import MAX_HAND, Battle
from rules.modes.daydream.twelve_bar import BARS
from rules.modes.daydream.vocabulary import Bend, On, Per, Verb, When

BEAM = (3, 2, 2, 2, 1, 1, 1)  # Lines kept after each card. The search takes time in proportion.
DAMAGE_A_TURN = 22  # In act 1, for guessing how long a fight has to run.
INSPIRED = 6.0  # Points for winning in the character's own way.

# Stands for every card of the draw pile, so that the search cannot see what is coming.
_UNSEEN = Card("?+", "?", "shared", "", Kind.SKILL, Rarity.TOKEN, 0)
_AFTER = (When.AFTER_ATTACK, When.AFTER_SKILL)


@dataclass(slots=True)
class _Line:
    score: float
    battle: Battle
    moves: tuple[Move, ...]
    sure: int  # How many of the moves come before something new is learnt; 0 for all.


def plan_turn(battle: Battle) -> list[Move]:
    """The best moves found, as far as the first that draws a card or asks a question."""
    if battle.choosing:
        return [Move(Action.CHOOSE, _answer(battle))]
    judge, start = _Judge(battle), battle.copy()
    start.draw = [_UNSEEN] * min(MAX_HAND, len(battle.draw) + len(battle.discard))
    best = _Line(judge.score(start), start, (), 0)
    beam = [best]
    for width in (*BEAM, 0):
        found: dict[tuple[object, ...], _Line] = {}
        for line in beam:
            for longer in _extend(line, judge):
                found.setdefault(_likeness(longer, judge), longer)
                if longer.score > best.score + 1e-6:
                    best = longer
        open_lines = [line for line in found.values() if not line.battle.over]
        if not (open_lines and width):
            break
        beam = sorted(open_lines, key=_promise, reverse=True)[:width]
    if best.sure or best.battle.over:
        return list(best.moves[: best.sure or None])
    return [*best.moves] if len(best.moves) > len(BEAM) else [*best.moves, END_TURN]


def _answer(battle: Battle) -> int:
    """The best card to take, or the one that is least missed."""
    cards = fight.options(battle)
    worths = [card_worth(card) for card in cards]
    if battle.choosing is Verb.DISCARD:
        worths = [worth - discard_worth(card) for worth, card in zip(worths, cards, strict=True)]
    return worths.index(max(worths) if battle.choosing is Verb.RECALL else min(worths))


def _worth_trying(battle: Battle, judge: "_Judge") -> Iterator[Move]:
    """Each different card, at the foe who most needs to fall and at any other whom it may stop."""
    standing, foes, free = battle.standing, battle.foes, battle.next_is_free
    first, hand = standing[0], battle.hand if battle.may_play else []
    if len(standing) > 1:
        first = max(standing, key=lambda place: judge.urgency[place] / foes[place].health)
    for index, card in {card.key: (i, card) for i, card in enumerate(hand)}.values():
        if card is _UNSEEN or not (free or card.cost <= battle.breath):
            continue
        plays = fight.PLAYS[index]
        yield plays[first if card.targeted else 0]
        for place in standing if card.targeted else ():
            foe = foes[place]
            if place != first and (foe.health <= reach(card) + battle.grit or foe.intent.spoil):
                yield plays[place]


def _extend(line: _Line, judge: "_Judge") -> list[_Line]:
    lines, battle = [], line.battle
    for move in _worth_trying(battle, judge):
        trial = battle.copy()
        fight.play_card(trial, move.index, move.target)
        reshuffled = trial.shuffle_dice.state != battle.shuffle_dice.state
        drew = reshuffled or len(trial.draw) < len(battle.draw)
        sure = line.sure or (len(line.moves) + 1 if drew or trial.choosing else 0)
        while trial.choosing is Verb.DISCARD and judge.minds_discards:
            fight.choose(trial, _answer(trial))
        trial.choosing, trial.choices_left = None, 0
        # Of two orders that end alike, the one that draws sooner leaves more choice.
        score = judge.score(trial) - 0.01 * sure
        lines.append(_Line(score, trial, (*line.moves, move), sure))
    return lines


def _likeness(line: _Line, judge: "_Judge") -> tuple[object, ...]:
    """Lines that agree in this are taken to be the same."""
    battle = line.battle
    dance = (battle.steps, battle.setlist[-1].kind) if judge.minds_order else ()
    return round(line.score, 3), battle.breath, battle.swagger, *dance


def _promise(line: _Line) -> float:
    """The score, with credit for Breath that the rest of the hand can still use."""
    usable = min(line.battle.breath, sum([card.cost for card in line.battle.hand]))
    ready = (1.5 * line.battle.swagger + 4 * line.battle.echo) * (usable > 0)
    return round(line.score + (BREATH + 2) * usable + ready, 3)


@cache
def _count_worth(free: frozenset[int]) -> dict[int | None, float]:
    """The free bars that the next turn will reach, from each place in the count."""
    return {
        bar: fsum(2.5 - 0.4 * n for n in range(5) if (bar + n - 1) % BARS + 1 in free)
        for bar in range(1, BARS + 1)
    }


class _Judge:
    """Scores a fight as it would stand if the turn ended now, in points of damage."""

    def __init__(self, battle: Battle) -> None:
        hero, foes = battle.hero, battle.foes
        self.health = 1.6 + 1.2 * (1 - hero.health / hero.max_health)
        self.turns = min(6.0, sum(f.health for f in foes) * 100 / battle.act.health / DAMAGE_A_TURN)
        self.turns = max(0.0, self.turns - 0.6)
        cards = (*battle.hand, *battle.draw, *battle.discard, *battle.played)
        uses = any(map(uses_resonance, cards))
        self.resonance = 2.2 * min(1.0, self.turns) if uses else 0.0
        effects = [effect for card in battle.hand for effect in card.effects]
        self.minds_order = any(e.per is Per.STEP or e.when in _AFTER for e in effects)
        self.minds_discards = On.DISCARD in battle.waiting or any(
            e.on is On.DISCARDED or e.per is Per.DISCARDED for e in effects
        )
        self.inspired = INSPIRED if battle.content.tuning.inspiration else 0.0
        self.grooves = len(battle.grooves)  # Those already in play are the same in every line.
        self.menace = [
            foe.grit
            + battle.scaled(sum(m.damage * m.times + 3 * m.rally for m in foe.kind.moves.values()))
            / len(foe.kind.moves)
            for foe in foes
        ]
        leader = any(foe.kind.leader for foe in foes)
        self.point = [
            (0.5 if leader and not foe.kind.leader else 0.85) + 0.8 * menace / foe.max_health
            for foe, menace in zip(foes, self.menace, strict=True)
        ]
        self.urgency = [
            point * (menace + battle.threat(foe) * foe.intent.times / 2 + 1)
            for foe, menace, point in zip(foes, self.menace, self.point, strict=True)
        ]
        self.count = _count_worth(battle.chorus.free)

    def score(self, battle: Battle) -> float:
        hero, turns = battle.hero, self.turns
        score = 0.3 * hero.coins + self.count.get(hero.bar, 0.0)
        if battle.over:
            score += self.inspired * inspires(battle)
            return score + self.health * hero.health + (1000 if hero.health else -9000)
        incoming = 0
        for foe, menace, point in zip(battle.foes, self.menace, self.point, strict=True):
            if foe.health <= foe.blues:
                continue
            incoming += foe.intent.times * battle.threat(foe)
            if foe.kind.feeds:
                score -= foe.grit * turns
            left = foe.health
            if foe.blues:
                left = max(1, left - int(foe.blues * (1 + 0.7 * min(turns, foe.blues / 2))))
            score -= point * left + menace
            if foe.shaken > 1:
                score += min(foe.shaken - 1, turns) * min(6, left / 3)
            if foe.hushed > 1:
                score += min(foe.hushed - 1, turns) * menace * 0.3
        unseen = 0
        for card in battle.hand:
            if card is _UNSEEN:
                unseen += 1
            elif card.kind is Kind.JUNK:
                incoming += sum(effect.amount for effect in card.effects if effect.on is On.HELD)
                score -= 0.4 * turns if card.fades else 0
            elif battle.keeping:
                score += 1
            elif card.stays and turns > 0.5:
                score += 2.5 * min(3, card.cost)
        if unseen:
            score += unseen + 6 * min(unseen, battle.breath + battle.next_is_free)
        score += fsum(map(groove_worth, battle.grooves[self.grooves :])) * turns
        for card in battle.promised:
            score += fsum(effect_worth(e) for e in card.effects if e.on is On.NEXT_TURN)
        health = hero.health - max(0, incoming - battle.block)
        score += self.health * health - (500 if health <= 0 else 0)
        if battle.bent:
            score += min(battle.bent.get(Bend.KEEP_BLOCK, 0), max(0, battle.block - incoming))
            score += 4 * min(battle.bent.get(Bend.KEEP_BREATH, 0), battle.breath)
        if battle.echo or battle.winded:
            score += (8 * battle.echo - 6 * battle.winded) * min(1.0, turns + 0.3)
        return score + 2.4 * turns * battle.grit + self.resonance * battle.resonance
