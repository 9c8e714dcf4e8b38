"""The pedlar: cards, keepsakes and tonics for sale, and one removal."""

from godot import Color, Control, exposed, tr

from rules.modes.daydream import Action, Move, Run
from scripts.modes.daydream.card_button import CardButton
from scripts.modes.daydream.card_face import GOLD, RED
from scripts.modes.daydream.loot_button import LootButton
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.slots import filled


@exposed
class PedlarScreen(RunScreen):
    def _ready(self) -> None:
        self._legal: list[Move] = []
        self._stalls: list[Control] = list(self.get_node("%Wares").get_children())
        self._tray: list[Control] = list(self.get_node("%Curios").get_children())
        self._last_used: Control | None = None

    def show_run(self, run: Run) -> None:
        self._legal = run.legal_moves()
        self.prompt(
            tr("Songs, hardly sung. The first is half price."),
            touch=tr("Tap anything to read it, and again to buy it"),
        )
        for stall, ware in filled(self._stalls, run.wares):
            button: CardButton = stall.get_node("Card")
            button.show_card(run, ware.card)
            button.modulate = Color(1, 1, 1, 0.2 if ware.sold else 1)
            color = GOLD if ware.sold or ware.price <= run.hero.coins else RED
            stall.get_node("Price").put("coins", tr("Sold") if ware.sold else ware.price, color)
        self._show_curios(run)
        remove = self.get_node("%Remove")
        remove.text = tr("Remove a card: {price} coins").format(price=run.removal_price)
        remove.disabled = not any(move.action is Action.REMOVE for move in self._legal)

    def first_focus(self) -> Control | None:
        if self._last_used:  # The focus never moves by itself to something else that costs coins.
            return self._last_used
        buyable = [move.index for move in self._legal if move.action is Action.BUY]
        path = f"%Wares/Ware{buyable[0] + 1}/Card" if buyable else "%Leave"
        first: Control = self.get_node(path)
        return first

    def _show_curios(self, run: Run) -> None:
        for index, (stall, curio) in enumerate(filled(self._tray, run.curios)):
            button: LootButton = stall.get_node("Item")
            button.show_item(run, curio.item)
            button.modulate = Color(1, 1, 1, 0.2 if curio.sold else 1)
            stall.get_node("Tag/Name").text = tr(curio.item.name)
            no_room = curio.tonic and len(run.tonics) >= run.tuning.belt
            price = tr("Sold") if curio.sold else tr("No room") if no_room else curio.price
            color = GOLD if curio.sold or Move(Action.BUY_CURIO, index) in self._legal else RED
            stall.get_node("Tag/Price").put("coins", price, color)

    def _buy_curio(self, index: int) -> None:
        self._last_used = self._tray[index].get_node("Item")
        self.choose(Move(Action.BUY_CURIO, index))

    def _view(self, pile: str) -> None:
        self._last_used = self.get_node("%Remove")
        super()._view(pile)

    def _buy(self, index: int) -> None:
        self._last_used = self._stalls[index].get_node("Card")
        self.choose(Move(Action.BUY, index))
