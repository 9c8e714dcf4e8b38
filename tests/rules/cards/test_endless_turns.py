"""A search for a turn that never ends.

A played card stays out of the piles until the turn is over, so only effects that put a new card
in play, or hand one back, can keep a turn going. The search gives the hero every keepsake and two
of every Groove that could help, with Breath and Resonance that never run out, and then tries
every order of a hand. A hand holds ten, so an endless turn must come back to where it has been.
"""

from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

from rules.modes.daydream import Action, battle
from rules.modes.daydream.model import Kind
from rules.modes.daydream.vocabulary import Bend, Effect, On, Verb, When
from tests.rules.cards.table import NEWEST, cards, dream

MAKING = {Verb.CONJURE, Verb.STOW, Verb.AGAIN, Verb.MIMIC, Verb.ECHO}
HELPING = MAKING | {Verb.DRAW, Verb.FETCH, Verb.POLISH}


def does(row, verbs):
    return any(each.do in verbs or each.rule is Bend.FREE_BAR for each in row.effects)


def own_cards(character):
    return [c for c in NEWEST.cards.values() if c.owner in (character, "shared") and c.upgraded]


def table(character, more_grooves=()):
    fight = dream("", character, health=10**8).battle
    grooves = [c for c in own_cards(character) if c.kind is Kind.GROOVE and does(c, HELPING)]
    fight.grooves, fight.draw = [*grooves, *grooves, *more_grooves], []
    fight.keepsakes = tuple(each for each in NEWEST.keepsakes.values() if does(each, HELPING))
    extra = {e.amount for k in fight.keepsakes for e in k.effects if e.rule is Bend.FREE_BAR}
    fight.chorus = replace(fight.chorus, free=fight.chorus.free | extra)
    fight.hero.health = fight.hero.max_health = 10**6
    fight.rewire()
    return fight


def position(fight):
    attacks = [card.key for card in fight.this_turn if card.kind is Kind.ATTACK]
    piles = [tuple(sorted(c.key for c in p)) for p in (fight.hand, fight.draw + fight.discard)]
    last = fight.last_card and fight.last_card.kind
    return *piles, fight.hero.bar, last, *attacks[-1:], min(fight.echo, 3), fight.choosing


def endless(fight, path=(), finished=None):
    finished = set() if finished is None else finished
    here = position(fight)
    if here in path or here in finished:
        return here in path
    fight.breath = fight.resonance = 99
    tried = set()
    for move in battle.legal_moves(fight):
        if move.action is Action.END_TURN:
            continue
        if (key := battle.options(fight)[move.index].key) not in tried:
            tried.add(key)
            trial = fight.copy()
            battle.make(trial, move)
            if endless(trial, (*path, here), finished):
                return True
    finished.add(here)
    return False


def loops(fight, hand, bars=(1,)):
    finished = set()
    openings = cards("blow cup_hands", NEWEST)  # The card before, which some cards ask about.
    for bar, opening in product(bars if fight.hero.bar else (None,), openings):
        trial = fight.copy()
        trial.setlist, trial.cards_this_turn = (opening,), 1
        trial.hand, trial.hero.bar = list(hand), bar
        if endless(trial, (), finished):
            return True
    return False


@pytest.mark.parametrize("character", ["wanderer", "country"])
def test_no_card_loops_with_a_copy_of_itself(character):
    fight = table(character)
    assert [c.key for c in own_cards(character) if loops(fight, [c, c], (10,))] == []


@pytest.mark.parametrize("size", [2, pytest.param(3, marks=pytest.mark.slow)])
@pytest.mark.parametrize("character", ["wanderer", "country"])
def test_no_hand_of_cards_that_make_cards_loops(character, size):
    fight, makers = table(character), [c for c in own_cards(character) if does(c, MAKING)]
    makers = [card for card in makers if card.kind is not Kind.GROOVE]
    hands = combinations_with_replacement(makers, size)
    assert len(makers) >= 8
    assert [[c.key for c in hand] for hand in hands if loops(fight, hand, (3, 10))] == []


def test_the_search_finds_a_loop_through_a_groove():
    more = Effect(Verb.CONJURE, 1, on=On.FADE, card="grace_note")
    groove = replace(NEWEST.cards["warble"], effects=(more,))
    assert loops(table("wanderer", [groove]), cards("trill", NEWEST))


def test_the_search_finds_a_loop_between_two_cards():
    back = Effect(Verb.AGAIN, when=When.AFTER_ATTACK)
    partner = replace(NEWEST.cards["do_si_do"], effects=(back,))
    assert loops(table("country"), [NEWEST.cards["buck_and_wing"], partner])
