"""What a run is offered and what it gains: cards, boons, Fame, and the pedlar's wares."""

from rules.core import Dice
from rules.modes.daydream.events import HERO, DeckChanged, Gained, Healed, Hurt, LevelGained
from rules.modes.daydream.journey import Journey, Ware
from rules.modes.daydream.model import PICKS, Boon, Card, Gain, GainKind, Rarity
from rules.modes.daydream.tuning import ByRarity

RARITIES = (Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE)  # Those that can be found.


def offer_cards(run: Journey, weights: ByRarity, count: int, dice: Dice) -> list[Card]:
    """Different cards, as rare as the weights make them."""
    cards: list[Card] = []
    for _ in range(count):
        rarity = dice.weighted(RARITIES, weights)
        pool, taken = run.content.pool(run.character, rarity), {card.key for card in cards}
        if left := [card for card in pool if card.key not in taken]:
            cards.append(dice.choice(left))
    odds = run.tuning.upgraded_odds[: run.act_number][-1]
    return [run.content.upgrade(card) if dice.chance(odds) else card for card in cards]


def offer_boons(run: Journey) -> list[Boon]:
    """The choice for the lowest level-up that is still owed."""
    great = len(run.boons) + 2 in run.tuning.great_levels
    open_boons = [
        boon
        for boon in run.content.boons.values()
        if boon.character in ("", run.character.key) and run.boons.count(boon) < boon.limit
    ]
    fitting = [boon for boon in open_boons if boon.great == great]
    return run.dice.levels.sample(fitting or open_boons, run.tuning.offered)


def stock_wares(run: Journey) -> list[Ware]:
    dice, pedlar, wares = run.dice.pedlar, run.tuning.pedlar, list[Ware]()
    for card in offer_cards(run, pedlar.rarity_weights, pedlar.wares, dice):
        price = pedlar.prices[RARITIES.index(card.rarity)]
        price += dice.between(-pedlar.price_spread, pedlar.price_spread)
        wares.append(Ware(card, price if wares else price // 2))
    return wares


def affordable(run: Journey, gains: tuple[Gain, ...]) -> bool:
    """No bargain may kill, or take coins that are not there."""
    hero = run.hero
    spare = {
        GainKind.COINS: hero.coins,
        GainKind.HEALTH: hero.health - 1,
        GainKind.MAX_HEALTH: hero.max_health - 1,
    }
    for gain in gains:
        if gain.do in spare:
            spare[gain.do] += gain.amount
    return min(spare.values()) >= 0


def grant(run: Journey, gain: Gain) -> None:
    hero, amount, dice = run.hero, gain.amount, run.dice.events
    if gain.do in PICKS:
        run.picks += [gain.do] * amount
    elif gain.do is GainKind.BREATH:
        hero.breath_per_turn += amount
    elif gain.do is GainKind.HAND:
        hero.cards_per_turn += amount
    elif gain.do is GainKind.HEALTH:
        change_health(run, amount)
    elif gain.do is GainKind.MAX_HEALTH:
        hero.max_health += amount
        change_health(run, max(0, amount))
    elif gain.do is GainKind.COINS:
        hero.coins += amount
        run.events.append(Gained(HERO, "coins", amount))
    elif gain.do is GainKind.FAME:
        add_fame(run, amount)
    elif gain.do is GainKind.CARD:
        add_card(run, run.content.cards[gain.card])
    elif gain.do is GainKind.RARE_CARD:
        for card in dice.sample(run.content.pool(run.character, Rarity.RARE), amount):
            add_card(run, card)
    else:
        for place in dice.sample(run.pickable(GainKind.UPGRADE), amount):
            apply_pick(run, GainKind.UPGRADE, place)


def change_health(run: Journey, amount: int) -> None:
    hero, before = run.hero, run.hero.health
    hero.health = max(1, min(hero.max_health, before + amount))
    if hero.health > before:
        run.events.append(Healed(HERO, hero.health - before, hero.health))
    elif hero.health < before:
        run.events.append(Hurt(HERO, before - hero.health, 0, hero.health, 0))


def add_fame(run: Journey, amount: int) -> None:
    run.fame += amount
    while run.level < run.tuning.max_level and run.fame >= run.tuning.fame_for(run.level):
        run.fame -= run.tuning.fame_for(run.level)
        run.level += 1
        run.events.append(LevelGained(run.level))


def add_card(run: Journey, card: Card) -> None:
    run.deck.append(card)
    run.events.append(DeckChanged(card.key, "added"))


def apply_pick(run: Journey, purpose: GainKind, place: int) -> None:
    card = run.deck[place]
    if purpose is GainKind.COPY:
        add_card(run, card)
    elif purpose is GainKind.REMOVE:
        del run.deck[place]
        run.events.append(DeckChanged(card.key, "removed"))
    else:
        run.deck[place] = run.content.upgrade(card)
        run.events.append(DeckChanged(run.deck[place].key, "upgraded"))
