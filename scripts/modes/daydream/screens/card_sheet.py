"""Cards laid out over the screen, to look through or to pick one from."""

from godot import Button, Control, InputEvent, PackedScene, export, exposed, tr

from rules.modes.daydream import Run
from scripts.modes.daydream.card_button import CardButton
from scripts.modes.daydream.card_face import CardFace
from scripts.modes.daydream.screens.piles import Pile
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.tips import tips_markup
from scripts.modes.daydream.wording import stomp_of, tips_on


@exposed
class CardSheet(RunScreen):
    button_scene = export(PackedScene)

    def _ready(self) -> None:
        self.buttons: list[CardButton] = []
        self.confirm: Button = self.get_node("%Confirm")
        self._close: Button = self.get_node("%Close")
        self._detail: CardFace = self.get_node("%Detail")
        self._marked: int | None = None
        self.confirm.pressed.connect(self._confirm)
        self.confirm.focus_entered.connect(lambda: self._look_at(self._marked))
        self._close.pressed.connect(self.closed.emit)

    def show_pile(self, run: Run, pile: Pile) -> None:
        self._run, self._pile = run, pile
        self.get_node("%Title").text = pile.title
        self.get_node("%Note").text = pile.note if pile.cards else tr("There is nothing here")
        self._close.visible, self._detail.visible = pile.closes, bool(pile.cards)
        self.confirm.visible = any(move for _, move in pile.cards)
        self.confirm.text, self.confirm.disabled = tr("Confirm"), True
        for index, (card, _) in enumerate(pile.cards):
            button: CardButton = self.button_scene.instantiate()
            self.get_node("%Grid").add_child(button)
            button.show_card(card, stomp_of(run))
            button.tips, button.asks_twice = (), False
            button.chosen.connect(lambda index=index: self._mark(index))
            button.focus_entered.connect(lambda index=index: self._look_at(index))
            button.mouse_entered.connect(lambda index=index: self._look_at(index))
            button.mouse_exited.connect(lambda: self._look_at(self._marked))
            self.buttons.append(button)
        self._look_at(0 if pile.cards else None)

    def first_focus(self) -> Control | None:
        return self.buttons[self._marked or 0] if self.buttons else self._close

    def _unhandled_input(self, event: InputEvent) -> None:
        if not event.is_action_pressed("ui_cancel"):
            return
        if self.confirm.has_focus() and self._marked is not None:
            self.buttons[self._marked].grab_focus()
        elif self._pile.closes:
            self.closed.emit()
        else:
            return
        self.get_viewport().set_input_as_handled()

    def _look_at(self, index: int | None) -> None:
        if index is None:
            return
        card = self._pile.cards[index][0]
        if self._pile.upgrades:
            card = self._run.content.upgrade(card)
            self.get_node("%Caption").text = tr("It would become")
        self._detail.show_card(card, stomp_of(self._run))
        self.get_node("%Terms").text = tips_markup(tips_on(card))

    def _mark(self, index: int) -> None:
        if not self.confirm.visible:
            return
        self._marked, self.confirm.disabled = index, False
        self.confirm.grab_focus(not self.buttons[index].has_focus(True))
        for number, button in enumerate(self.buttons):
            button.marked = number == index
            button.refresh()

    def _confirm(self) -> None:
        if self._marked is not None and (move := self._pile.cards[self._marked][1]):
            self.choose(move)
