"""What the last fight paid without being asked: coins, Fame, Inspiration and a tonic."""

from godot import HBoxContainer, exposed, tr

from rules.modes.daydream import Run
from rules.modes.daydream.chart import Place
from scripts.modes.daydream.badge import Badge
from scripts.modes.daydream.card_face import GOLD
from scripts.modes.daydream.wording import inspiration_tip, loot_tip


@exposed
class Spoils(HBoxContainer):
    def show_run(self, run: Run) -> None:
        fame = run.tuning.spoils[run.place or Place.FIGHT].fame
        self.get_node("Coins").put("coins", tr("+{coins} coins").format(coins=run.coins_won))
        self.get_node("Fame").put("fame", tr("+{fame} Fame").format(fame=fame))
        inspiration: Badge = self.get_node("Inspiration")
        tonic: Badge = self.get_node("Tonic")
        inspiration.visible, tonic.visible = run.inspiration_won > 0, run.tonic_won is not None
        if run.inspiration_won:
            words = tr("+{n} Inspiration").format(n=run.inspiration_won)
            inspiration.put("inspiration", words, GOLD)
            inspiration.tips = [inspiration_tip(run)]
        if run.tonic_won:
            tip, coins = loot_tip(run, run.tonic_won), run.tuning.spare_tonic_coins
            sold = tr("No room: sold for {coins}").format(coins=coins)
            tonic.put(tip.icon, sold if run.tonic_sold else tip.name)
            tonic.tips = [tip]
