"""The floor of a fight: it stands the fighters in line and acts out the rules' events."""

from godot import Color, Control, Label, Node2D, PackedScene, Vector2, export, exposed, tr

from rules.modes.daydream import events, foe_text, glossary, text
from rules.modes.daydream.events import HERO, Event
from rules.modes.daydream.model import Kind, Look, Tell
from rules.modes.daydream.preview import preview, tonic
from rules.modes.daydream.run import Run
from rules.modes.daydream.state import Battle
from rules.modes.daydream.vocabulary import Verb
from scripts.modes.daydream.battle import intents
from scripts.modes.daydream.battle.fighter import HIGHEST_INTENT, Fighter
from scripts.modes.daydream.wording import Tip
from scripts.services.art import make_prop
from scripts.services.screen.screen import screen

LINE_MIDDLE, LINE_GAP, LINE_WIDTH = 870, 215, 525
HERO_SIZE = 88  # Percent, so that the bosses stand taller.
UNDER_INTENT = 46  # Pixels. A floater that starts this far below an intent never rises to it.
THROW_SECONDS = 0.32
HURT, BLOCKED, GOOD, NEWS = Color("ff6a5a"), Color("9ccaff"), Color("8dffa0"), Color("fff3c9")
NOTE, FREE_NOTE = Color("a8ecf7"), Color("ffd76b")
_AMOUNTS = ("block", *glossary.STATUSES)


@exposed
class Battlefield(Control):
    fighter_scene = export(PackedScene)
    floater_scene = export(PackedScene)

    def _ready(self) -> None:
        self.hero: Fighter = self.get_node("Hero")
        self.foes: list[Fighter] = []
        self._said: dict[int, int] = {}  # How many floaters each fighter has up, to stack them.

    def set_up(self, run: Run, battle: Battle) -> None:
        self._run, self._battle = run, battle
        self.hero.dress(run.character.key, "", 1, HERO_SIZE)
        self.hero.max_health = run.hero.max_health
        self.hero.show_numbers(run.hero.health, {}, [])
        for place in range(len(battle.foes)):
            self._bring_on(place)
        self._line_up(0.0)

    def show_battle(self) -> None:
        battle = self._battle
        self._said.clear()
        self.hero.show_numbers(battle.hero.health, _amounts(battle), intents.hero_marks(battle))
        for fighter, foe in zip(self.foes, battle.foes, strict=True):
            if foe.health:
                fighter.show_numbers(foe.health, _amounts(foe), intents.foe_marks(battle, foe))
                fighter.show_intent(intents.intent(battle, foe))
        moves = [foe.intent for foe in battle.foes if foe.health]
        self.hero.show_threats(
            aimed_at=any(move.look in (Look.GARLIC, Look.CROSS) for move in moves),
            warded=any(move.look is Look.WARD for move in moves),
        )

    def foresee(self, place: int | None, target: int | None, loss_ahead: int) -> None:
        """Mark what the card at `place` would do. Until a foe is chosen, each is the target."""
        battle = self._battle
        price = preview(battle, place, target).own_loss if place is not None else 0
        self.hero.foresee(price or loss_ahead, in_words=price > 0)
        for number, fighter in enumerate(self.foes):
            loss = None
            if place is not None and fighter.health:
                card, at = battle.hand[place], number if target is None else target
                loss = preview(battle, place, at if card.targeted else None).losses[number]
                hit = any(e.do is Verb.DAMAGE and not e.on for e in card.effects) and at == number
                loss = loss if loss or hit else None
            fighter.foresee(loss)

    def foresee_tonic(self, place: int, loss_ahead: int) -> None:
        drunk = tonic(self._battle, place)
        self.hero.foresee(drunk.own_loss or loss_ahead, in_words=drunk.own_loss > 0)
        for fighter, loss in zip(self.foes, drunk.losses, strict=True):
            fighter.foresee(loss or None)

    @property
    def has_giant(self) -> bool:
        """Whether an intent reaches up to the prompt's line."""
        return any(fighter.height > HIGHEST_INTENT for fighter in self.foes)

    def tips_on(self, control: Control) -> list[Tip]:
        if control in self.foes:
            foe = self._battle.foes[self.foes.index(control)]
            return intents.foe_tips(self._run, self._battle, foe)
        return intents.hero_tips(self._run, self._battle) if control is self.hero else []

    def foe_at(self, point: Vector2) -> int | None:
        for place in self._battle.standing:
            if self.foes[place].get_global_rect().grow(8).has_point(point):
                return place
        return None

    def on_event(self, event: Event) -> float:
        """Returns the seconds that the event needs before the next."""
        match event:
            case events.CardPlayed(card=key, free=free):
                attack = self._run.content.cards[key].kind is Kind.ATTACK
                self.hero.act("lunge_right" if attack else "hop", "strike" if attack else "perform")
                notes = self._burst("Phrases", self.hero.chest + Vector2(30, -40))
                notes.modulate = FREE_NOTE if free else NOTE
                return 0.1
            case events.Hurt():
                return self._hurt(event)
            case events.Healed(who, amount, health):
                self._who(who).health = health
                self._who(who).refresh()
                self._say(who, f"+{amount}", GOOD, 40)
            case events.Gained(who, what, amount):
                self._gain(who, what, amount)
                return 0.08
            case events.FoeActed():
                return self._foe_acts(event)
            case events.FoeAnswered(foe, trait):
                strikes = trait == "cue"
                self.foes[foe].act("lunge_left" if strikes else "hop", "blow" if strikes else "")
                self._say(foe, tr(foe_text.WORDS[f"{trait} name"]), HURT if strikes else NEWS)
                return 0.3 if strikes else 0.12
            case events.TonicDrunk(key):
                self.hero.act("hop", "perform")
                self._say(HERO, tr(self._run.content.tonics[key].name), GOOD)
                return 0.25
            case events.Inspired(amount):
                self._say(HERO, tr("+{n} Inspiration").format(n=amount), FREE_NOTE, 32)
                self._burst("Phrases", self.hero.chest, 1.8).modulate = FREE_NOTE
                return 0.7
            case events.AimSpoiled(foe):
                self._say(foe, tr("Aim spoiled"), GOOD)
            case events.JunkAdded(card, copies):
                name = text.card_name(self._run.content.cards[card], tr)
                self._say(HERO, f"+{copies} {name}", Color("d6dc9a"))
                return 0.2
            case events.FoeFell(foe, fled):
                self.foes[foe].fall(fled=fled)
                return 0.12
            case events.FoeArrived(foe):
                self._bring_on(foe)
                self._line_up(0.3)
                return 0.4
            case events.TurnBegan():
                self.hero.amounts["block"] = 0
                self.hero.refresh()
            case events.FightEnded(won=False):
                self.hero.fall(fled=False)
        return 0.0

    def _who(self, who: int) -> Fighter:
        return self.hero if who == HERO else self.foes[who]

    def _bring_on(self, place: int) -> None:
        battle, foe = self._battle, self._battle.foes[place]
        fighter: Fighter = self.fighter_scene.instantiate()
        self.get_node("Foes").add_child(fighter)
        fighter.position = self._spot(place, len(battle.foes))
        for fallen in self.foes[place : place + 1]:
            fallen.queue_free()
        self.foes[place : place + 1] = [fighter]
        fighter.dress(foe.kind.figure, foe.kind.weapon, -1, foe.kind.size)
        fighter.max_health = foe.max_health
        fighter.show_numbers(foe.max_health, {}, [])
        if foe.health:
            fighter.arrive()
        else:
            fighter.hide()

    def _spot(self, place: int, count: int) -> Vector2:
        gap = min(LINE_GAP, LINE_WIDTH / max(1, count - 1))
        x = LINE_MIDDLE + gap * (place - (count - 1) / 2)
        return Vector2(x - self.hero.size.x / 2, self.hero.position.y)

    def _line_up(self, seconds: float) -> None:
        for place, fighter in enumerate(self.foes):
            spot = self._spot(place, len(self.foes))
            fighter.raise_intent(aside=2 * place >= len(self.foes) - 1)
            fighter.create_tween().tween_property(fighter, "position", spot, seconds)

    def _hurt(self, event: events.Hurt) -> float:
        fighter = self._who(event.who)
        fighter.health, fighter.amounts["block"] = event.health, event.block
        fighter.refresh()
        if not event.lost:
            self._say(event.who, tr("Blocked"), BLOCKED)
            return 0.16
        self._say(event.who, str(event.lost), HURT if event.who == HERO else NEWS, 48)
        self._burst("Impacts", fighter.chest, 1.2 + min(1.0, event.lost / 25))
        fighter.act("flinch", "hurt")
        fighter.figure.flash()
        if event.who == HERO or event.lost >= 15:
            screen().shake(min(0.008, 0.002 + event.lost / 4000), 0.14)
        return 0.18 if event.who == HERO else 0.11

    def _gain(self, who: int, what: str, amount: int) -> None:
        fighter = self._who(who)
        if what in _AMOUNTS:
            fighter.amounts[what] = fighter.amounts.get(what, 0) + amount
            fighter.refresh()
        name = tr(glossary.TERMS[what].name) if what in glossary.TERMS else tr("Coins")
        self._say(who, f"{amount:+} {name}", BLOCKED if what == "block" else NEWS)

    def _foe_acts(self, event: events.FoeActed) -> float:
        fighter = self.foes[event.foe]
        self._said.clear()
        fighter.amounts["block"] = 0
        fighter.refresh()
        fighter.show_intent([])
        if event.tell:
            fighter.act("hop", event.tell, "windup")
            self.hero.show_threats(aimed_at=event.tell is Tell.AIM, warded=event.tell is Tell.WARD)
            return 0.5
        if event.look in (Look.GARLIC, Look.CROSS):
            fighter.act("hop", "blow")
            self._throw(fighter, str(event.look))
            return THROW_SECONDS
        if event.look is Look.WARD:
            fighter.act("hop", "blow")
            self._burst("HolyBursts", self.hero.chest, 3.0)
            screen().flash(FREE_NOTE, 0.25, 0.3)
        else:
            fighter.act("lunge_left" if event.look else "hop", "blow" if event.look else "")
        return 0.28

    def _throw(self, thrower: Fighter, prop: str) -> None:
        shot: Node2D = make_prop(prop)
        self.add_child(shot)
        shot.global_position, shot.scale = thrower.chest + Vector2(-30, -50), Vector2(1.6, 1.6)
        flight = shot.create_tween().set_parallel()
        flight.tween_property(shot, "global_position", self.hero.chest, THROW_SECONDS)
        flight.tween_property(shot, "rotation", -9.0, THROW_SECONDS)
        pool = "GarlicBursts" if prop == "garlic" else "HolyBursts"
        flight.chain().tween_callback(lambda: self._burst(pool, self.hero.chest, 1.5))
        flight.tween_callback(shot.queue_free)

    def _burst(self, pool: str, at: Vector2, size: float = 1.0) -> Node2D:
        effect: Node2D = self.get_node(pool).play(at - self.global_position, 0.0, size)
        return effect

    def _say(self, who: int, words: str, color: Color, size: int = 26) -> None:
        earlier = self._said[who] = self._said.get(who, -1) + 1
        floater: Node2D = self.floater_scene.instantiate()
        self.add_child(floater)
        offset = Vector2((0, 26, -26)[earlier % 3], UNDER_INTENT + 36 * (earlier % 3))
        floater.global_position = self._who(who).intent_foot + offset
        label: Label = floater.get_node("%Words")
        label.text = words
        label.add_theme_color_override("font_color", color)
        label.add_theme_font_size_override("font_size", size)


def _amounts(owner: object) -> dict[str, int]:
    return {key: getattr(owner, key, 0) for key in _AMOUNTS}
