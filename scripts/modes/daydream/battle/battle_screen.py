"""The fight's screen: the hand, the count, and a forecast of whatever the player is about to do."""

from collections.abc import Sequence

from godot import Button, Color, Control, InputEvent, Label, Vector2, exposed, tr

from rules.modes.daydream import Action, Move, Run, events
from rules.modes.daydream.chart import Place
from rules.modes.daydream.events import Event
from rules.modes.daydream.model import Keyword, Kind
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.preview import loss_at_turn_end, preview
from rules.modes.daydream.state import Battle
from rules.modes.daydream.twelve_bar import after
from rules.modes.daydream.vocabulary import Verb
from scripts.modes.daydream.battle import intents
from scripts.modes.daydream.battle.arrow import LOCKED, Arrow
from scripts.modes.daydream.battle.bar_strip import BarStrip
from scripts.modes.daydream.battle.battlefield import Battlefield
from scripts.modes.daydream.battle.belt import Belt
from scripts.modes.daydream.battle.card_input import CardInput
from scripts.modes.daydream.battle.hand import Hand
from scripts.modes.daydream.battle.lesson import Lesson
from scripts.modes.daydream.battle.prompts import prompt
from scripts.modes.daydream.card_face import GOLD
from scripts.modes.daydream.focus_keeper import place_looked_at
from scripts.modes.daydream.screens import piles
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.wording import Tip, listed, term_tip, tips_on
from scripts.services.audio.audio import audio
from scripts.services.input.guard import choices_changed
from scripts.services.input.hints import TOUCH, hints

PICKED, CANDIDATE = Color("c9f5ff"), Color(1, 0.95, 0.8, 0.6)
SAFE, COSTLY, FATAL = Color("a5ffbb"), Color("ffd9a0"), Color("ff6a5a")
PROMPT_ASIDE = -190  # Pixels that the prompt moves to make room for a boss's intent.


@exposed
class BattleScreen(RunScreen):
    def _ready(self) -> None:
        self.hand: Hand = self.get_node("%Hand")
        self.field: Battlefield = self.get_node("%Battlefield")
        self.strip: BarStrip = self.get_node("%BarStrip")
        self.held: CardInput = self.get_node("%CardInput")
        self.end_turn: Button = self.get_node("%EndTurn")
        self.belt: Belt = self.get_node("%Belt")
        self.lesson: Lesson = self.get_node("%Lesson")
        self.hand.beyond = self.end_turn
        self._arrow: Arrow = self.get_node("%Arrow")
        self._prompt: Label = self.get_node("%Prompt")
        self._settled = self._my_turn = self._asking = False
        self._last_place = self._loss_ahead = 0
        self._card_seen: int | None = None
        self._tonic_seen: int | None = None
        self._foreseen: tuple[int | None, int | None] | None = None
        self.set_process_unhandled_input(False)

    def set_up(self, run: Run, battle: Battle) -> None:
        self.set_process_unhandled_input(True)
        self._run, self._battle = run, battle
        self.field.set_up(run, battle)
        self.held.attach(battle, self._may_take)
        hints().changed.connect(self._show_held)
        self.strip.visible = run.hero.bar is not None
        self.get_node("%HardLuck").visible = run.hero.bar is None
        self.strip.show_bars(run.free_bars, {})
        self.belt.show_run(run)
        self._show_counters()
        self.on_move()

    def teach(self) -> None:
        subjects = {
            "breath": self.get_node("%Breath"),
            "intent": self.field.foes[0].get_node("%Bubble"),
            "twelve_bar": self.strip,
            "hard_luck": self.get_node("%HardLuck"),
            "end_turn": self.end_turn,
        }
        self.lesson.begin(self._run, subjects)

    def show_run(self, run: Run) -> None:
        if self._asking or self._battle.choosing:  # A press on a card now means something else.
            choices_changed(self)
        self.end_turn.disabled = self._asking = bool(self._battle.choosing)
        self.field.show_battle()
        self.hand.show_cards(run, self._battle.hand)
        self.strip.show_bars(run.free_bars, intents.bar_marks(self._battle))
        self.belt.show_run(run)
        hero = self.field.hero
        hero.focus_neighbor_left = hero.get_path_to(self.belt.buttons[0]) if run.tonics else ""
        self.lesson.show_run(run)
        self._settled = self._my_turn = True
        self._show_counters()
        self._show_outlook()
        self._foreseen = self._tonic_seen = None
        self._show_held()

    def on_move(self) -> None:
        if self._settled:
            self._settled, self._loss_ahead = False, 0
            self.held.put_down()
            self.hand.lift(None)
            self.field.foresee(None, None, 0)
        self._prompt.hide()
        self.get_node("%Outlook").text = ""

    def on_event(self, event: Event) -> float:
        seconds, cards = self.field.on_event(event), self._run.content.cards
        match event:
            case events.CardPlayed(card=key, place=place, bar=bar):
                gone = cards[key].kind is Kind.GROOVE or Keyword.FADE in cards[key].keywords
                self.hand.remove(place, played=True, faded=gone)
                self.strip.show_next(after(bar or 0))
                self._show_counters()
            case events.CardDrawn(key):
                self.hand.add(self._run, cards[key])
                return 0.06
            case events.CardLeftHand(place, faded):
                self.hand.remove(place, faded=faded)
            case events.TonicDrunk():
                self.belt.show_run(self._run)
            case events.TurnEnded():
                for place, face in reversed(list(enumerate(self.hand.faces))):
                    if face.card and Keyword.HOLD not in face.card.keywords:
                        self.hand.remove(place)
                self._my_turn, self._last_place = False, 0
                return 0.3
            case events.TurnBegan(turn):
                self._my_turn = True
                choices_changed(self)
                named = turn == 1 and self._run.place in (Place.ELITE, Place.BOSS)
                foes = listed(foe.kind.name for foe in self._battle.foes)
                self._announce(foes if named else tr("Turn {turn}").format(turn=turn), slowly=named)
                self._show_counters()
                return 0.1
            case events.FightEnded(won):
                self.lesson.hide()
                self.lesson.finish()
                return 0.9 if won else 1.5
        return seconds

    def first_focus(self) -> Control | None:
        if not self._catch_up():
            return None
        if self._battle.choosing is Verb.RECALL:
            discards: Control = self.get_node("%Discard")
            return discards
        playable = [place for place in range(len(self._battle.hand)) if self.held.targets(place)]
        if not playable:
            return self.end_turn
        return self.hand.slots[min(playable, key=lambda place: abs(place - self._last_place))]

    def tips_about(self, control: Control) -> Sequence[Tip]:
        if not self._settled or self.held.dragging:
            return ()
        if control in self.hand.slots:
            place = None if self.held.aiming and self.held.pointer is None else self.hand.raised
            return () if place is None else tips_on(self._run, self._battle.hand[place])
        if self.held.place is not None:
            return ()
        if control.has_meta("pile"):
            return piles.tips(control.get_meta("pile"))
        if control is self.strip:
            return [term_tip("twelve_bar"), *intents.bar_tips(self._battle)]
        if control.has_meta("term"):
            return [term_tip(control.get_meta("term"))]
        return self.field.tips_on(control)

    def _process(self, _delta: float) -> None:
        card, tonic = place_looked_at(self.hand.slots), place_looked_at(self.belt.buttons)
        if (card, tonic) != (self._card_seen, self._tonic_seen):
            self._card_seen, self._tonic_seen, self._foreseen = card, tonic, None
            self._show_held()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("page_right"):
            self._end_turn()
        elif event.is_action_pressed("page_left"):
            self._view("draw")

    def _catch_up(self) -> bool:
        """Skips what is left of the last card's show. Returns whether it is the player's move."""
        if self._my_turn and not self._settled and not self._battle.over:
            self.hurried.emit()
        return self._settled

    def _may_take(self, place: int) -> bool:
        """Only a card that was on screen, and for the purpose that was on screen."""
        seen = [face.card for face in self.hand.faces[place : place + 1]]
        purpose_known = self._settled or not (self._asking or self._battle.choosing)
        return (
            bool(seen)
            and self._catch_up()
            and purpose_known
            and self._battle.hand[place : place + 1] == seen
            and self._battle.choosing is not Verb.RECALL
        )

    def _on_card_chosen(self, place: int, target: int) -> None:
        self._last_place = place
        self.choose(Move(Action.CHOOSE if self._asking else Action.PLAY, place, target))

    def _drink(self, place: int) -> None:
        if self._catch_up():
            self.choose(Move(Action.DRINK, place))

    def _end_turn(self) -> None:
        # A second press must not throw away the turn that is being dealt.
        ready = self._settled or (self._battle.cards_this_turn and self._catch_up())
        if ready and not self._asking:
            self.held.put_down()
            self._my_turn = False
            self.choose(END_TURN)

    def _view(self, pile: str) -> None:
        if self._catch_up():
            self.cards_wanted.emit(pile)

    def _refuse(self) -> None:
        audio().play("refuse")
        self.get_node("%Refusal").play("refuse")

    def _announce(self, words: str, *, slowly: bool) -> None:
        self.get_node("%Banner").text = words
        self.get_node("%Motion").stop()
        self.get_node("%Motion").play("banner", -1, 0.5 if slowly else 1.0)

    def _show_counters(self) -> None:
        battle, hero = self._battle, self._battle.hero
        self.get_node("%BreathLeft").text = f"{battle.breath}/{hero.breath_per_turn}"
        self.get_node("%Draw/Count").text = str(len(battle.draw))
        self.get_node("%Discard/Count").text = str(len(battle.discard) + len(battle.played))
        self.get_node("%Faded/Count").text = str(len(battle.faded))
        self.get_node("%Faded").visible = bool(battle.faded)
        self.strip.show_next(hero.bar or 0)
        self.get_node("%Stomp").text = str(self._run.stomp)
        health = self._run.health_for_more_stomp
        rise = tr("+1 at {health} health").format(health=health)
        self.get_node("%NextStomp").text = rise if health else ""

    def _show_outlook(self) -> None:
        loss, outlook = loss_at_turn_end(self._battle), self.get_node("%Outlook")
        self._loss_ahead = loss
        if loss >= self._battle.hero.health:
            words, color = tr("You would fall"), FATAL
        elif loss:
            words, color = tr("You would lose {health}").format(health=loss), COSTLY
        else:
            words, color = tr("You are safe"), SAFE
        outlook.text = words
        outlook.add_theme_color_override("font_color", color)
        spent = all(
            move.action in (Action.END_TURN, Action.DRINK) for move in self._run.legal_moves()
        )
        self.end_turn.self_modulate = Color(1.9, 1.6, 0.9) if spent else Color(1, 1, 1)

    def _show_held(self) -> None:
        """Everything that follows from the card that is held or looked at."""
        self._arrow.hide()
        if not self._settled:
            return
        held, hand = self.held, self.hand
        # A lifted finger leaves the engine's pointer behind, over whichever card comes next.
        looked_at = None if hints().device == TOUCH else self._card_seen
        place = looked_at if held.place is None else held.place
        place = place if place is not None and place < len(hand.faces) else None
        self._lift(place)
        for number, fighter in enumerate(self.field.foes):
            ring = LOCKED if number == held.target else CANDIDATE
            fighter.ring(ring if held.aiming and fighter.health else None)
        if self._foreseen != (place, held.target):
            self._foreseen = place, held.target
            playing = place is not None and not self._asking and held.targets(place)
            self.field.foresee(place if playing else None, held.target, self._loss_ahead)
            self._show_cards(place, held.target)
            if place is None and self._tonic_seen is not None and not self._asking:
                self.field.foresee_tonic(self._tonic_seen, self._loss_ahead)
        resting = GOLD if self._battle.next_is_free else None
        if self._asking and self._battle.choosing is not Verb.RECALL:
            resting = FATAL
        for number, face in enumerate(hand.faces):
            face.glow(PICKED if number == held.place else resting)
        self._prompt.text = prompt(self._battle, held, teaching=not self._run.tallies.cards)
        self._prompt.visible = bool(self._prompt.text)
        self._prompt.offset_left = self._prompt.offset_right = PROMPT_ASIDE * self.field.has_giant
        key = self.get_node("%EndKey")
        key.text = hints().label("page_right")
        key.visible = bool(key.text)

    def _lift(self, place: int | None) -> None:
        held, end = self.held, self.held.pointer
        if held.target is not None and end is None:
            end = self.field.foes[held.target].chest + Vector2(-30, -40)
        if place is not None and held.aiming and end and self.hand.place_at(end) is None:
            self.hand.lift(place, aimed=True)
            self._arrow.point(self.hand.top_of(place), end, locked=held.target is not None)
        else:
            self.hand.lift(place, to=held.pointer if held.dragging and not held.aiming else None)

    def _show_cards(self, aimed: int | None, target: int | None) -> None:
        battle = self._battle
        for place, (face, card) in enumerate(zip(self.hand.faces, battle.hand, strict=True)):
            at = target if place == aimed and card.targeted else None
            face.show_card(self._run, card, preview(battle, place, at).lines)
            affordable = battle.price(card) <= battle.breath and (
                self._asking or bool(self.held.targets(place))
            )
            face.show_price(free=battle.next_is_free, affordable=affordable)
