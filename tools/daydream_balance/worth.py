"""What each card and keepsake is worth, from moments of real runs played again with gifts.

The gifts are random, so neither the bot's taste nor its surviving long enough can flatter one.
"""

from collections.abc import Sequence

from rules.content.daydream import load_content
from rules.core import Dice, Keyed
from rules.modes.daydream import offers, rewards
from rules.modes.daydream.bots import Skilled
from rules.modes.daydream.chart import FIGHTS, Place
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.moves import LEAVE, Action, Move
from rules.modes.daydream.run import Run
from tools.daydream_balance.fit import NOTHING, Given, Trial
from tools.daydream_balance.wins import cards_of, play_out, ways_of

TRIALS = 10  # From each moment.
DEFEAT = 20  # Health that a lost fight costs, beyond all that the hero had.
EMPTY_ODDS = 0.2
ANY_DECK, KEEPSAKE, GREAT = "any deck", "keepsake", "great keepsake"


def in_fights(character: str, seed: int) -> list[list[Trial]]:
    """Each fight of one run, again with six more cards and a keepsake. It scores health kept.

    The bot favours one way to build, and two of the six cards are of that way.
    """
    ways, dice = ways_of(character), Dice.seeded(seed, "gifts")
    way, groups = ways[seed % len(ways)], []
    run, bot = Run.begin(load_content(), character, seed), Skilled(way)
    while not run.over:
        move = bot.choose(run)
        stop = run.chart[len(run.route)][move.index] if move.action is Action.TRAVEL else None
        if stop and stop.place in FIGHTS:
            groups.append([_fight(run.copy(), move, way, dice) for _ in range(TRIALS)])
        run.play(move)
    return groups


def _fight(run: Run, travel: Move, way: str, dice: Dice) -> Trial:
    cards, own = cards_of(run), run.deck[:]
    given = _deal(ANY_DECK, cards, 4, dice) + _deal(
        way, [c for c in cards if c.way == way], 2, dice
    )
    # An empty slot copies a card of the deck, so that every trial is shuffled alike.
    run.deck += [run.content.cards[key] if key else dice.choice(own) for _, key in given]
    given += _give_keepsakes(run, 1, dice, great=dice.chance(0.2), slot=KEEPSAKE)
    health, bot = run.hero.health, Skilled()
    run.play(travel)
    while run.phase is Phase.BATTLE:
        run.play(bot.choose(run))
    return Trial(given, run.hero.health - health - DEFEAT * (run.phase is Phase.KILLED))


def in_runs(character: str, seed: int) -> list[list[Trial]]:
    """Acts 2 and 3 of one run, again with four more keepsakes. It scores 100 for a win.

    One of them is great, and takes the place of the first boss's.
    """
    run, bot = Run.begin(load_content(), character, seed), Skilled()
    while not run.over and run.act_number == 1:
        declines = run.phase is Phase.PRIZE and run.place is Place.BOSS
        run.play(LEAVE if declines else bot.choose(run))
    dice = Dice.seeded(seed, "gifts")
    return [] if run.over else [[_rest_of(run.copy(), dice) for _ in range(TRIALS)]]


def _rest_of(run: Run, dice: Dice) -> Trial:
    given = _give_keepsakes(run, 1, dice, great=True, slot=GREAT)
    given += _give_keepsakes(run, 3, dice, great=False, slot=KEEPSAKE)
    return Trial(given, 100 * play_out(run, Skilled()))


def _give_keepsakes(
    run: Run, count: int, dice: Dice, *, great: bool, slot: str
) -> tuple[Given, ...]:
    lacking = offers.keepsakes(run, len(run.content.keepsakes), dice, great=great)
    given = _deal(slot, lacking, count, dice)
    for key in filter(None, (each.key for each in given)):
        rewards.add_keepsake(run, run.content.keepsakes[key])
    return given


def _deal(slot: str, rows: Sequence[Keyed], count: int, dice: Dice) -> tuple[Given, ...]:
    dealt = dice.sample(rows, count)
    return tuple(Given(slot, NOTHING if dice.chance(EMPTY_ODDS) else row.key) for row in dealt)
