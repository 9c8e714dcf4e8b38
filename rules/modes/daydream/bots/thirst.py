"""When the skilled bot drinks a tonic."""

from rules.modes.daydream.chart import Place
from rules.modes.daydream.run import Run
from rules.modes.daydream.state import Battle
from rules.modes.daydream.vocabulary import Effect, Verb

HARD_HIT = 12  # Damage in a turn that is worth a tonic to soften.


def tonic_to_drink(run: Run, battle: Battle) -> int | None:
    """It saves them for a boss or a turn that could kill, unless the belt is full."""
    if not run.tonics or battle.choosing or battle.cards_this_turn:
        return None
    incoming = sum(battle.threat(foe) * foe.intent.times for foe in battle.foes if foe.health)
    incoming -= battle.block
    desperate = incoming >= run.hero.health
    spare = run.place is Place.ELITE and len(run.tonics) == run.tuning.belt
    if desperate or spare or run.place is Place.BOSS:
        for place, tonic in enumerate(run.tonics):
            if _helps(battle, tonic.effects[0], incoming):
                return place
    return None


def _helps(battle: Battle, effect: Effect, incoming: int) -> bool:
    if effect.do is Verb.HEAL:
        return battle.hero.max_health - battle.hero.health >= effect.amount
    if effect.do in (Verb.BLOCK, Verb.HUSHED):
        return incoming >= min(HARD_HIT, battle.hero.health)
    return effect.do is not Verb.RECALL or len(battle.discard) >= effect.amount
