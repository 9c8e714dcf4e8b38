"""Setting a fight up by hand."""

import json
import re
from dataclasses import replace

from rules.cards import restore, snapshot
from rules.content.daydream import load_content
from rules.modes.daydream import Action, Move, Run
from rules.modes.daydream.bots import BOTS
from rules.modes.daydream.events import CardPlayed
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.twelve_bar import TWELVE_BAR
from rules.runs.simulate import watch

CONTENT = load_content(1)  # The rules are tested on an edition that never changes.
NEWEST = load_content()


def cards(names, content=CONTENT):
    return [content.cards[name] for name in names.split()]


def dream(hand="", character="wanderer", foes="scarecrow", *, keepsakes="", **setting):
    """`fight` in the newest edition, with no act's scaling, and with these keepsakes."""
    return fight(hand, character, foes, content=NEWEST, keepsakes=keepsakes, **setting)


def fight(
    hand="",
    character="wanderer",
    foes="hayward",
    *,
    bar=None,
    health=100,
    seed=1,
    content=CONTENT,
    keepsakes="",
    ascension=0,
):
    """A run in its first fight, with this hand, against foes of `health` each."""
    run = Run.begin(content, character, seed, ascension=ascension)
    run.keepsakes = [content.keepsakes[key] for key in keepsakes.split()]
    run.route.append(run.exits[0])
    run.begin_fight(tuple(run.content.foes[name] for name in foes.split()))
    if content is not CONTENT:
        run.battle.act = replace(run.act, health=100, damage=100)
    run.battle.draw += run.battle.hand
    run.battle.hand = cards(hand, content)
    for foe in run.battle.foes:
        foe.health = foe.max_health = health
        foe.move = foe.kind.first_move
    if bar:
        run.hero.bar = bar
    return run


def play(run, name, target=0):
    """Play the first card of this name, and return what happened."""
    place = [card.key for card in run.battle.hand].index(name)
    return run.play(Move(Action.PLAY, place, target))


def played(events):
    return next(event for event in events if isinstance(event, CardPlayed))


def end_turn(run):
    return run.play(END_TURN)


def reloaded(run):
    return restore(run.content, json.loads(json.dumps(snapshot(run))))


def bot_moves(run, name="skilled"):
    """Each move that a bot would make, until the run ends. The caller makes it."""
    bot = BOTS[name]()
    while not run.over:
        yield bot.choose(run)


def play_until(run, phase):
    for move in bot_moves(run):
        run.play(move)
        if run.phase is phase:
            return run
    raise AssertionError(f"the run ended before {phase}")


def play_run(content, character, seed, bot, chorus=TWELVE_BAR, acts=None):
    return watch(Run.begin(content, character, seed, chorus), bot, acts)


def unmarked(words):
    """Generated words, without the marks of their terms and live numbers."""
    return re.sub(r"[<>]|\[[+-]|\]", "", words)
