"""What a run gains: cards, keepsakes, tonics, health, coins, Fame and Inspiration."""

from rules.modes.daydream import offers
from rules.modes.daydream.events import (
    HERO,
    DeckChanged,
    Gained,
    Healed,
    Hurt,
    Inspired,
    KeepsakeGained,
    LevelGained,
    Outcome,
    TonicGained,
)
from rules.modes.daydream.journey import Journey
from rules.modes.daydream.model import (
    PICKS,
    Card,
    Choice,
    Gain,
    GainKind,
    Keepsake,
    Kind,
    Rarity,
    Tonic,
)


def can_choose(run: Journey, choice: Choice) -> bool:
    """Whether an event's choice is open, however its gamble turns out."""
    gamble = choice.gamble
    ends = (gamble.gains, gamble.otherwise) if gamble else ()
    paid_for = all(affordable(run, choice.gains + end) for end in ((), *ends))
    return paid_for and run.inspiration >= choice.inspiration


def settle(run: Journey, choice: Choice) -> tuple[Gain, ...]:
    """Say what came of an event's choice, and return what is gained by it."""
    gains, line, gamble = choice.gains, choice.outcome, choice.gamble
    if gamble and run.dice.events.chance(gamble.percent / 100):
        gains, line = gains + gamble.gains, gamble.outcome
    elif gamble:
        gains += gamble.otherwise
    if line:
        run.events.append(Outcome(run.seen[-1].key, line))
    return gains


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
    hero, amount = run.hero, gain.amount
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
    elif gain.do is GainKind.INSPIRATION:
        inspire(run, amount)
    else:
        _grant_things(run, gain)


def _grant_things(run: Journey, gain: Gain) -> None:
    amount, dice = gain.amount, run.dice.events
    if gain.do is GainKind.CARD:
        add_card(run, run.content.cards[gain.card])
    elif gain.do is GainKind.RARE_CARD:
        for card in dice.sample(offers.card_pool(run, Rarity.RARE), amount):
            add_card(run, card)
    elif gain.do is GainKind.KEEPSAKE:
        for keepsake in offers.keepsakes(run, amount, dice):
            add_keepsake(run, keepsake)
    elif gain.do is GainKind.TONIC:
        for tonic in offers.tonics(run, amount, dice):
            add_tonic(run, tonic)
    elif gain.do is GainKind.SHED_JUNK:
        for place in reversed(range(len(run.deck))):
            if run.deck[place].kind is Kind.JUNK and len(run.deck) > 1:
                apply_pick(run, GainKind.REMOVE, place)
    else:
        for place in dice.sample(run.pickable(GainKind.UPGRADE), amount):
            apply_pick(run, GainKind.UPGRADE, place)


def inspire(run: Journey, amount: int) -> None:
    if amount:
        run.hero.inspiration += amount
        run.events.append(Inspired(amount, run.inspiration))


def add_keepsake(run: Journey, keepsake: Keepsake) -> None:
    run.keepsakes.append(keepsake)
    run.events.append(KeepsakeGained(keepsake.key))
    for gain in keepsake.gains:
        grant(run, gain)


def add_tonic(run: Journey, tonic: Tonic) -> bool:
    """Returns whether it was kept. One that the belt has no room for is sold."""
    if len(run.tonics) >= run.tuning.belt:
        grant(run, Gain(GainKind.COINS, run.tuning.spare_tonic_coins))
        return False
    run.hero.tonics += (tonic,)
    run.events.append(TonicGained(tonic.key))
    return True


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
