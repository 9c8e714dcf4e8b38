"""Cards laid out over the screen, to look through or to pick one from."""

from godot import Button, Control, InputEvent, PackedScene, export, exposed, tr

from rules.modes.daydream import Run
from scripts.modes.daydream.card_button import CardButton
from scripts.modes.daydream.card_face import CardFace
from scripts.modes.daydream.screens.piles import Pile, live_lines
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.tips import tips_markup
from scripts.modes.daydream.wording import tips_on


@exposed
class CardSheet(RunScreen):
    button_scene = export(PackedScene)

    def _ready(self) -> None:
        self.buttons: list[CardButton] = []
        self.confirm: Button = self.get_node("%Confirm")
        self._way_out: Button = self.get_node("%Close")
        self._detail: CardFace = self.get_node("%Detail")
        self._marked: int | None = None

    def show_pile(self, run: Run, pile: Pile) -> None:
        self._run, self._pile = run, pile
        self.get_node("%Title").text = pile.title
        self.get_node("%Note").text = pile.note if pile.cards else tr("There is nothing here")
        self._way_out.text = pile.way_out
        self._way_out.visible = self.closes = bool(pile.way_out)
        self.get_node("%Pause").visible = not pile.way_out  # The top bar's is out of reach.
        if pile.unpicked:
            self.confirm.text, self.confirm.disabled = tr("Agree, then pick"), False
        self._detail.visible, self.confirm.visible = bool(pile.cards), bool(pile.moves)
        for index, card in enumerate(pile.cards):
            button: CardButton = self.button_scene.instantiate()
            self.get_node("%Grid").add_child(button)
            button.show_card(run, card, live_lines(run, card))
            button.tips, button.asks_twice = (), False
            button.chosen.connect(lambda index=index: self._mark(index))
            button.focus_entered.connect(lambda index=index: self._look_at(index))
            button.mouse_entered.connect(lambda index=index: self._look_at(index))
            button.mouse_exited.connect(self._look_at_marked)
            self.buttons.append(button)
        if pile.cards:
            self._look_at(0)

    def first_focus(self) -> Control | None:
        return self.buttons[self._marked or 0] if self.buttons else self._way_out

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") and self.confirm.has_focus(True):
            self.buttons[self._marked or 0].grab_focus()
            self.get_viewport().set_input_as_handled()
        else:
            super()._unhandled_input(event)

    def _look_at(self, index: int) -> None:
        card = self._pile.cards[index]
        if self._pile.upgrades:
            card = self._run.content.upgrade(card)
            self.get_node("%Caption").text = tr("It would become")
        self._detail.show_card(self._run, card, live_lines(self._run, card))
        self.get_node("%Terms").text = tips_markup(tips_on(self._run, card))

    def _look_at_marked(self) -> None:
        if self._marked is not None:
            self._look_at(self._marked)

    def _mark(self, index: int) -> None:
        if not self.confirm.visible:
            return
        self._marked, self.confirm.disabled = index, False
        self.confirm.text = tr("Confirm")
        self.confirm.grab_focus(not self.buttons[index].has_focus(True))
        for number, button in enumerate(self.buttons):
            button.marked = number == index
            button.refresh()

    def _confirm(self) -> None:
        if self._marked is not None:
            self.choose(*self._pile.moves[self._marked])
        elif self._pile.unpicked:
            self.choose(self._pile.unpicked)
