"""Moments of Daydream. Each is reached by letting the skilled bot play real runs, unseen."""

from collections.abc import Callable
from itertools import count

from godot import Control

from rules.content.daydream import load_content
from rules.modes.daydream import Phase, Run
from rules.modes.daydream.bots import Skilled
from rules.modes.daydream.chart import Place
from rules.modes.daydream.model import Look
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks
from scripts.modes.daydream.daydream import Daydream
from scripts.modes.launch import Launch

_LAUNCH = Launch(mode="daydream")
_LONGEST = (
    "shatter open_chord last_dollar blow lowdown echo_chamber glare overblow chug turnaround_lick"
)


def _first(moment: Callable[[Run], object], character: str, seed: int) -> Run:
    """The first run, counting from `seed`, that comes to the moment."""
    for number in count(seed):
        run, bot = Run.begin(load_content(), character, number), Skilled()
        while not run.over:
            run.play(bot.choose(run))
            if moment(run):
                return run
    raise AssertionError


def _stage(
    moment: Callable[[Run], object] | None,
    character: str = "wanderer",
    press: str = "",
    pick: int | None = None,
    hand: str = "",
) -> Stage:
    """`press` names a button of the screen, `pick` a card to play or aim, and `hand` the cards."""

    async def arrange(game: Main) -> None:
        mode = game.mode
        assert isinstance(mode, Daydream)
        game.cursor.set_wanted(False)
        mode.keeper.pointing = True
        game.get_viewport().gui_release_focus()
        mode.playback.instant, mode.new_best = False, True
        if moment:
            run = _first(moment, character, mode.launch.pick_seed())
            if hand and run.battle:
                run.battle.hand = [run.content.cards[key] for key in hand.split()]
            mode.take_up(run)
        await ticks(40, drawn=0)
        screen: Control = mode.screens.current
        if press:
            screen.get_node(press).pressed.emit()
        if pick is not None:
            screen.get_node("%CardInput").accept(pick)
        await ticks(50)

    return Stage(arrange, _LAUNCH)


def _crowd(run: Run) -> bool:
    battle = run.battle
    return bool(
        battle
        and len(battle.standing) == 3
        and battle.turn == 2
        and battle.cards_this_turn == 1
        and not battle.next_is_free
        and battle.hand[1].targeted
        and battle.hand[1].cost <= battle.breath
    )


def _free_bar(run: Run) -> bool:
    battle = run.battle
    costs = [card.cost for card in battle.hand] if battle and battle.next_is_free else []
    return len(costs) >= 4 and max(costs) >= 3


def _ward(run: Run) -> bool:
    return bool(run.battle and run.battle.foes[0].intent.look is Look.WARD)


def _hard_luck(run: Run) -> bool:
    low = 2 * run.hero.health < run.hero.max_health
    return bool(low and run.battle and run.place is Place.BOSS and len(run.battle.hand) > 4)


def _breath_offered(run: Run) -> bool:
    return run.content.boons["big_lungs"] in run.boons_offered


def _woodshed_first(run: Run) -> bool:
    return run.boons_offered[:1] == [run.content.boons["woodshed"]]


STAGES = {
    "character-select": _stage(None),
    "map": _stage(lambda run: run.phase is Phase.MAP and len(run.route) == 3),
    "battle": _stage(_crowd, pick=1),
    "free-bar": _stage(_free_bar),
    "hard-luck": _stage(_hard_luck, "country"),
    "full-hand": _stage(_crowd, hand=_LONGEST),
    "discard": _stage(_crowd, hand="riffle showstopper bat_swarm wail", pick=0),
    "reward": _stage(lambda run: run.phase is Phase.REWARD and run.place is Place.ELITE),
    "level-up": _stage(_breath_offered),
    "rest": _stage(lambda run: run.phase is Phase.REST),
    "upgrade": _stage(lambda run: run.phase is Phase.REST, press="%Upgrade"),
    "deck-changes": _stage(_woodshed_first, press="%Tiles/Tile1"),
    "pedlar": _stage(lambda run: run.phase is Phase.PEDLAR, "country"),
    "event": _stage(lambda run: run.phase is Phase.EVENT),
    "act-boss": _stage(_ward),
    "daydream-lost": _stage(lambda run: run.phase is Phase.KILLED, "country"),
    "daydream-won": _stage(lambda run: run.phase is Phase.WON),
}
