"""What each of the rules' events sounds like."""

from rules.modes.daydream import Run, events
from rules.modes.daydream.chart import Place
from rules.modes.daydream.events import HERO, Event
from rules.modes.daydream.model import Look, Tell
from rules.modes.daydream.twelve_bar import after
from scripts.services.audio.audio import audio
from scripts.services.audio.library import library

_PLAIN: dict[type, str] = {
    events.TurnBegan: "turn",
    events.TurnEnded: "card_discard",
    events.CardDrawn: "card_draw",
    events.Reshuffled: "card_shuffle",
    events.JunkAdded: "debuff",
    events.Healed: "heal",
    events.FoeArrived: "bell",
    events.DeckChanged: "card_play",
    events.HandChanged: "buff",
    events.Inspired: "inspired",
    events.KeepsakeGained: "keepsake",
    events.TonicGained: "bottle",
    events.TonicDrunk: "drink",
}
_ATTACKS = {
    Look.SWING: "enemy_swing",
    Look.GARLIC: "garlic_throw",
    Look.CROSS: "cross",
    Look.WARD: "ward",
}
_GAINS = {
    "block": "block",
    "coins": "coin",
    "shaken": "debuff",
    "hushed": "debuff",
    "blues": "debuff",
    "winded": "debuff",
    "dazed": "debuff",
}


def cue_music(run: Run) -> None:
    """The act's own backing, or its boss's. The hall's stands in for one that is not here."""
    key = run.act.setting + "_boss" * bool(run.battle and run.place is Place.BOSS)
    is_here = audio().has_music(key) and library.has_arrived(key)
    audio().music(key if is_here else "daydream")


def sound(run: Run, event: Event) -> None:
    key = _PLAIN.get(type(event))
    match event:
        case events.CardPlayed(bar=None):
            audio().blues.stomp(1 - run.hero.health / run.hero.max_health)
        case events.CardPlayed(bar=int(bar)):
            audio().blues.bar(bar)
            key = "free_bar" if after(bar) in run.free_bars else None
        case events.CardLeftHand(faded=faded):
            key = "card_exhaust" if faded else "card_discard"
        case events.Hurt(who, lost):
            key = "block_hit" if not lost else "hurt" if who == HERO else "hit"
        case events.Gained(what=what):
            key = _GAINS.get(what, "buff")
        case events.FoeActed(tell=Tell() as tell):
            key = "ward_charge" if tell is Tell.WARD else "lock"
        case events.FoeActed(look=Look() as look):
            key = _ATTACKS[look]
        case events.FoeAnswered(trait="cue"):
            key = "enemy_swing"
        case events.FoeFell(fled=False):
            key = "hunter_death"
        case events.FightBegan() if run.place in ("elite", "boss"):
            key = "boss_arrival"
        case events.FightEnded(won):
            key = "blues_win" if won else "blues_lose"
    if key:
        audio().play(key)
