"""What a won fight pays, and whether it was won well enough to inspire."""

from rules.core import Dice
from rules.modes.daydream import offers, rewards
from rules.modes.daydream.chart import Place
from rules.modes.daydream.journey import Journey, Phase
from rules.modes.daydream.state import Battle
from rules.modes.daydream.tuning import MOST_KEEPSAKES
from rules.modes.daydream.twelve_bar import TURNAROUND, before
from rules.modes.daydream.vocabulary import Bend


def inspires(battle: Battle) -> bool:
    """Whether a won fight was won in the character's own way, whatever struck the last blow."""
    if battle.hero.bar is None:
        return battle.low
    bars = battle.chorus.free if Bend.EASY_MUSE in battle.bent else TURNAROUND
    return bool(battle.setlist) and before(battle.hero.bar) in bars


def win(run: Journey, battle: Battle) -> None:
    place = run.place or Place.FIGHT
    spoils = run.tuning.spoils[place]
    run.battle = None
    run.tallies.fights_won += 1
    run.tallies.elites += place is Place.ELITE
    run.tallies.bosses += place is Place.BOSS
    run.inspiration_won = spoils.inspiration * inspires(battle)
    rewards.inspire(run, run.inspiration_won)
    if place is Place.BOSS and run.act is run.content.acts[-1]:
        run.phase = Phase.WON
        return
    rewards.change_health(run, battle.bled * battle.bent.get(Bend.REFUND, 0) // 100)
    run.coins_won = run.dice.rewards.between(*spoils.coins) * (Bend.NO_COINS not in battle.bent)
    run.hero.coins += run.coins_won
    rewards.add_fame(run, spoils.fame)
    run.tonic_won, run.tonic_sold = None, False
    if spoils.tonic or spoils.keepsakes:
        dice = Dice.seeded(run.seed, "daydream", "loot", run.tallies.fights)
        for tonic in offers.tonics(run, spoils.tonic, dice):
            run.tonic_won, run.tonic_sold = tonic, not rewards.add_tonic(run, tonic)
        count = spoils.keepsakes and min(MOST_KEEPSAKES, spoils.keepsakes + run.wider)
        run.keepsakes_offered = offers.keepsakes(run, count, dice, great=place is Place.BOSS)
    if run.keepsakes_offered:
        run.phase = Phase.PRIZE
    else:
        _offer_cards(run)


def take_prize(run: Journey, index: int | None) -> None:
    offered, run.keepsakes_offered = run.keepsakes_offered, []
    if index is not None:
        rewards.add_keepsake(run, offered[index])
    _offer_cards(run)


def _offer_cards(run: Journey) -> None:
    weights = run.tuning.spoils[run.place or Place.FIGHT].rarity_weights
    run.cards_offered = offers.cards(run, weights, run.tuning.offered + run.wider, run.dice.rewards)
    run.phase = Phase.REWARD
