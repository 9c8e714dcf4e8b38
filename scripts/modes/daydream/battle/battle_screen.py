"""The fight's screen: the hand, the count, and a forecast of whatever the player is about to do."""

from functools import partial

from godot import SIDE_TOP, Button, Color, Control, InputEvent, Label, Vector2, exposed, signal, tr

from rules.modes.daydream import Action, Move, Run, events
from rules.modes.daydream.chart import Place
from rules.modes.daydream.events import Event
from rules.modes.daydream.hard_luck import health_for_more_stomp
from rules.modes.daydream.model import Keyword, Kind, Verb
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.preview import loss_at_turn_end, preview
from rules.modes.daydream.state import Battle
from rules.modes.daydream.twelve_bar import after
from scripts.modes.daydream.battle.arrow import LOCKED, Arrow
from scripts.modes.daydream.battle.bar_strip import Strip
from scripts.modes.daydream.battle.battlefield import Stage
from scripts.modes.daydream.battle.card_input import Picker
from scripts.modes.daydream.battle.hand import Hand
from scripts.modes.daydream.card_face import GOLD
from scripts.modes.daydream.screens import piles
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.tips import explain, hide_tips, show_tips
from scripts.modes.daydream.wording import listed, stomp_of, term_tip, tips_on
from scripts.services.audio.audio import audio
from scripts.services.input.hints import PAD, TOUCH, hints

PICKED, CANDIDATE = Color("c9f5ff"), Color(1, 0.95, 0.8, 0.6)
SAFE, COSTLY, FATAL = Color("a5ffbb"), Color("ffd9a0"), Color("ff6a5a")


@exposed
class BattleScreen(RunScreen):
    hurried = signal()  # The player is ready before the last card has finished playing out.

    def _ready(self) -> None:
        self.hand: Hand = self.get_node("%Hand")
        self.stage: Stage = self.get_node("%Stage")
        self.strip: Strip = self.get_node("%Strip")
        self.picker: Picker = self.get_node("%Picker")
        self.end_turn: Button = self.get_node("%EndTurn")
        self._arrow: Arrow = self.get_node("%Arrow")
        self._hint: Label = self.get_node("%Hint")
        self._settled = self._my_turn = False
        self._last_place = self._loss_ahead = 0
        self._foreseen: tuple[int | None, int | None] | None = None
        self.set_process_unhandled_input(False)

    def set_up(self, run: Run, battle: Battle) -> None:
        self.set_process_unhandled_input(True)
        self._run, self._battle = run, battle
        self.stage.set_up(run, battle)
        self.picker.attach(battle, self.hand, self.stage, self.get_node("%Field"), self._may_act)
        self.picker.changed.connect(self._show_pick)
        self.picker.played.connect(self._play)
        self.picker.refused.connect(self._refuse)
        self.hand.looked.connect(self._show_pick)
        self.end_turn.pressed.connect(self._end_turn)
        hints().changed.connect(self._show_hint)
        for pile in ("draw", "discard", "faded"):
            button = self.get_node(f"%{pile.title()}")
            button.pressed.connect(lambda pile=pile: self._view(pile))
            explain(button, partial(piles.tips, pile))
        explain(self.get_node("%Breath"), lambda: [term_tip("breath")])
        explain(self.get_node("%HardLuck"), lambda: [term_tip("hard_luck")])
        self.strip.visible = run.hero.bar is not None
        self.get_node("%HardLuck").visible = run.hero.bar is None
        self._show_counters()
        self.on_move()

    def show_run(self, run: Run) -> None:
        self.stage.show_battle()
        self.hand.show_cards(self._battle.hand, stomp_of(run))
        self._settled = self._my_turn = True
        self._show_counters()
        self._show_outlook()
        self._foreseen = None
        self._show_pick()

    def on_event(self, event: Event) -> float:
        seconds, cards = self.stage.on_event(event), self._run.content.cards
        match event:
            case events.CardPlayed(card=key, place=place, bar=bar):
                gone = cards[key].kind is Kind.GROOVE or Keyword.FADE in cards[key].keywords
                self.hand.remove(place, played=True, faded=gone)
                self.strip.show_next(after(bar or 0))
                self._show_counters()
            case events.CardDrawn(key):
                self.hand.add(cards[key], stomp_of(self._run))
                return 0.06
            case events.CardLeftHand(place, faded):
                self.hand.remove(place, faded=faded)
            case events.TurnEnded():
                for place, face in reversed(list(enumerate(self.hand.faces))):
                    if face.card and Keyword.HOLD not in face.card.keywords:
                        self.hand.remove(place)
                self._my_turn, self._last_place = False, 0
                return 0.3
            case events.TurnBegan(turn):
                self._my_turn = True
                named = turn == 1 and self._run.place in (Place.ELITE, Place.BOSS)
                foes = listed(foe.kind.name for foe in self._battle.foes)
                self._announce(foes if named else tr("Turn {turn}").format(turn=turn), slowly=named)
                self._show_counters()
                return 0.1
            case events.FightEnded(won):
                return 0.9 if won else 1.5
        return seconds

    def first_focus(self) -> Control | None:
        if not self._may_act():
            return None
        places = range(len(self._battle.hand))
        playable = [place for place in places if self.picker.targets(place)]
        if not playable:
            return self.end_turn
        return self.hand.slots[min(playable, key=lambda place: abs(place - self._last_place))]

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("page_right"):
            self._end_turn()
        elif event.is_action_pressed("page_left"):
            self._view("draw")

    def _may_act(self) -> bool:
        if self._my_turn and not self._settled and not self._battle.over:
            self.hurried.emit()
        return self._settled and not self._battle.choosing

    def _play(self, place: int, target: int) -> None:
        self._last_place = place
        self.choose(Move(Action.PLAY, place, target))

    def _end_turn(self) -> None:
        # Never hurried: a second press must not throw away the turn that is being dealt.
        if self._settled or (self._battle.cards_this_turn and self._may_act()):
            self.picker.put_down()
            self._my_turn = False
            self.choose(END_TURN)

    def _view(self, pile: str) -> None:
        if self._may_act():
            self.cards_wanted.emit(pile)

    def _refuse(self) -> None:
        audio().play("refuse")
        self.get_node("%Refusal").play("refuse")

    def _announce(self, words: str, *, slowly: bool) -> None:
        self.get_node("%Banner").text = words
        self.get_node("%Motion").stop()
        self.get_node("%Motion").play("banner", -1, 0.5 if slowly else 1.0)

    def on_move(self) -> None:
        if self._settled:
            self._settled, self._loss_ahead = False, 0
            self.picker.put_down()
            self.hand.lift(None)
            self._foresee(None, None)
            hide_tips(self, whatever_about=True)
        self._hint.hide()
        self.get_node("%Outlook").text = ""

    def _show_counters(self) -> None:
        battle, hero = self._battle, self._battle.hero
        self.get_node("%BreathLeft").text = f"{battle.breath}/{hero.breath_per_turn}"
        self.get_node("%Draw/Count").text = str(len(battle.draw))
        self.get_node("%Discard/Count").text = str(len(battle.discard) + len(battle.played))
        self.get_node("%Faded/Count").text = str(len(battle.faded))
        self.get_node("%Faded").visible = bool(battle.faded)
        self.strip.show_next(hero.bar or 0)
        self.get_node("%Stomp").text = str(stomp_of(self._run))
        health = health_for_more_stomp(hero.health, hero.max_health)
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
        spent = self._run.legal_moves() == [END_TURN]
        self.end_turn.self_modulate = Color(1.9, 1.6, 0.9) if spent else Color(1, 1, 1)

    def _show_pick(self) -> None:
        if not self._settled:
            self._arrow.put_away()
            return
        picker, hand = self.picker, self.hand
        # A lifted finger leaves the engine's pointer behind, over whichever card comes next.
        looked_at = None if hints().device == TOUCH else hand.looked_at
        place = looked_at if picker.place is None else picker.place
        if place is not None and place >= len(hand.faces):
            place = None
        aiming = picker.place is not None and len(picker.targets(picker.place)) > 1
        end = picker.pointer
        if picker.target is not None and end is None:
            end = self.stage.foes[picker.target].chest + Vector2(-30, -40)
        away = end is not None and end.y < hand.global_position.y
        carried = picker.pointer if picker.dragging and not aiming else None
        hand.lift(place, aimed=aiming and away, to=carried)
        if aiming and away and end is not None and place is not None:
            card = hand.lifted_rect(place)
            start = Vector2(card.get_center().x, card.position.y)
            self._arrow.point(start, end, locked=picker.target is not None)
        else:
            self._arrow.put_away()
        if place is None or picker.dragging or (aiming and away):
            hide_tips(hand, whatever_about=place is not None)
        else:
            below_the_fighters = hand.lifted_rect(place).grow_side(SIDE_TOP, -76)
            show_tips(hand, tips_on(self._battle.hand[place]), below_the_fighters)
        for number, fighter in enumerate(self.stage.foes):
            ring = LOCKED if number == picker.target else CANDIDATE
            fighter.ring(ring if aiming and fighter.health else None)
        if self._foreseen != (place, picker.target):
            self._foreseen = place, picker.target
            self._foresee(place, picker.target)
            self._show_cards(place, picker.target)
        for number, face in enumerate(hand.faces):
            free = GOLD if self._battle.next_is_free else None
            face.glow(PICKED if number == picker.place else free)
        self._show_hint()

    def _show_cards(self, aimed: int | None, target: int | None) -> None:
        battle, stomp = self._battle, stomp_of(self._run)
        for place, (face, card) in enumerate(zip(self.hand.faces, battle.hand, strict=True)):
            at = target if place == aimed and card.targeted else None
            face.show_card(card, stomp, preview(battle, place, at).lines)
            affordable = battle.price(card) <= battle.breath
            face.show_price(free=battle.next_is_free, affordable=affordable)

    def _foresee(self, place: int | None, target: int | None) -> None:
        """Until a foe is chosen, each shows what he would lose if it were he."""
        battle = self._battle
        price = preview(battle, place, target).own_loss if place is not None else 0
        self.stage.hero.foresee(price or self._loss_ahead, in_words=price > 0)
        for number, fighter in enumerate(self.stage.foes):
            loss = None
            if place is not None and fighter.health and self.picker.targets(place):
                card, at = battle.hand[place], number if target is None else target
                loss = preview(battle, place, at if card.targeted else None).losses[number]
                hit = any(e.do is Verb.DAMAGE and not e.on for e in card.effects) and at == number
                loss = loss if loss or hit else None
            fighter.foresee(loss)

    def _show_hint(self) -> None:
        place, device = self.picker.place, hints().device
        words = ""
        if place is not None and not self.picker.targets(place):
            words = tr("Not enough Breath")
        elif place is not None and len(self.picker.targets(place)) > 1:
            words = tr("Choose an enemy")
        elif place is not None and not self.picker.dragging:
            words = tr("Tap again to play") if device == TOUCH else tr("Click again to play")
        elif self._settled and self._battle.next_is_free and self._battle.hand:
            words = tr("Bar {bar}: your next card is free").format(bar=self._battle.hero.bar)
        elif self._settled and not self._run.tallies.cards:
            words = (
                tr("Press {button} to play a card").format(button=hints().label("ui_accept"))
                if device == PAD
                else tr("Drag a card up to play it")
            )
        self._hint.text, self._hint.visible = words, bool(words)
        self._hint.offset_left = self._hint.offset_right = 0
        key = self.get_node("%EndKey")
        key.text = hints().label("page_right")
        key.visible = bool(key.text)
