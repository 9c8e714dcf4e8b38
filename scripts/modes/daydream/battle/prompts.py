"""The line over a fight that says what to do next, in the words of the device in use."""

from godot import tr

from rules.modes.daydream.state import Battle
from rules.modes.daydream.vocabulary import Verb
from scripts.modes.daydream.battle.card_input import CardInput
from scripts.modes.daydream.focus_keeper import focused
from scripts.services.input.hints import TOUCH, hints


def prompt(battle: Battle, held: CardInput, *, teaching: bool) -> str:
    touch = hints().device == TOUCH
    keys = not touch and (focused(held) is not None if held.place is None else held.pointer is None)
    names = {"accept": hints().label("ui_accept"), "cancel": hints().label("ui_cancel")}
    if battle.choosing:
        return _question(battle.choosing, held, keys=keys, touch=touch).format(**names)
    if held.place is not None:
        return _holding(battle, held, keys=keys, touch=touch).format(**names)
    if battle.next_is_free and battle.hand:
        return tr("Bar {bar}: your next card is free").format(bar=battle.hero.bar)
    if not teaching:
        return ""
    if keys:
        return tr("Left and Right choose a card  ·  {accept} plays it").format(**names)
    if len(battle.standing) > 1:
        return tr("Drag an attack onto an enemy, or any other card up")
    return tr("Drag a card up to play it")


def _holding(battle: Battle, held: CardInput, *, keys: bool, touch: bool) -> str:
    if held.place is not None and not held.targets(held.place):
        dear = battle.price(battle.hand[held.place]) > battle.breath
        return tr("Not enough Breath") if dear else tr("That cannot be played now")
    if not held.aiming:
        again = tr("Tap again to play") if touch else tr("Click again to play")
        return "" if held.dragging else again
    if keys:
        return tr("Left and Right choose an enemy  ·  {accept} plays  ·  {cancel} cancels")
    if held.dragging:
        return tr("Let go on an enemy")
    return tr("Tap an enemy") if touch else tr("Click an enemy")


def _question(verb: Verb, held: CardInput, *, keys: bool, touch: bool) -> str:
    if verb is Verb.RECALL:
        return tr("Open your discards, and take one into your hand")
    question = (
        tr("Choose a card to Fade") if verb is Verb.BANISH else tr("Choose a card to discard")
    )
    if keys:
        return f"{question}  ·  {tr('{accept} confirms')}"
    if held.place is None or held.dragging:
        return question
    return f"{question}  ·  {tr('Tap again to confirm') if touch else tr('Click again to confirm')}"
