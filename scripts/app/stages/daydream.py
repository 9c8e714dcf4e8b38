"""Moments of Daydream. The skilled bot plays real runs to the early ones; the rest are arranged."""

from collections.abc import Callable
from itertools import count
from typing import Any

from rules.content.daydream import load_content
from rules.core import Dice
from rules.modes.daydream import Phase, Run, offers, rewards, spoils
from rules.modes.daydream.bots import Skilled
from rules.modes.daydream.chart import Place
from rules.modes.daydream.moves import LEAVE
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks
from scripts.modes.daydream.daydream import Daydream
from scripts.modes.launch import Launch

Maker = Callable[[int], Run]  # From a seed.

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


def _played(moment: Callable[[Run], object], character: str = "wanderer") -> Maker:
    return lambda seed: _first(moment, character, seed)


def _placed(act: int, place: Place, seed: int, character: str = "wanderer", loot: int = 0) -> Run:
    """A run that has been put down at a stop of that kind, with `loot` keepsakes and a belt."""
    run = Run.begin(load_content(), character, seed)
    run.begin_act(run.content.acts[act - 1])
    rows = [{stop.place: lane for lane, stop in enumerate(row) if stop} for row in run.chart]
    for lanes in rows:
        run.route.append(lanes.get(place, min(lanes.values())))
        if place in lanes:
            break
    run.tallies.fights = len(run.route)
    dice = Dice.seeded(seed, "stage")
    for keepsake in offers.keepsakes(run, loot, dice):
        rewards.add_keepsake(run, keepsake)
    for tonic in offers.tonics(run, min(loot, run.tuning.belt), dice):
        rewards.add_tonic(run, tonic)
    run.hero.inspiration = 2 * loot
    return run


def _fight(act: int, place: Place, foes: str, character: str = "wanderer", hurt: int = 0) -> Maker:
    def make(seed: int) -> Run:
        run = _placed(act, place, seed, character, loot=3 * act - 1)
        run.hero.health -= run.hero.health * hurt // 100
        run.begin_fight(tuple(run.content.foes[key] for key in foes.split()))
        return run

    return make


def _after(fight: Maker, *, leave: bool = False) -> Maker:
    """The fight is won at once. With `leave`, its prize is passed over."""

    def make(seed: int) -> Run:
        run = fight(seed)
        assert run.battle
        spoils.win(run, run.battle)
        if leave:
            run.play(LEAVE)
        return run

    return make


def _pedlar(seed: int) -> Run:
    run = _placed(1, Place.PEDLAR, seed, "country", loot=2)
    run.phase, run.can_remove, run.hero.coins = Phase.PEDLAR, True, 120
    run.wares, run.curios = offers.wares(run), offers.curios(run)
    return run


def _event(key: str) -> Maker:
    def make(seed: int) -> Run:
        run = _placed(1, Place.EVENT, seed, loot=1)
        run.phase, run.seen = Phase.EVENT, [run.content.happenings[key]]
        return run

    return make


def _lost(seed: int) -> Run:
    run = _fight(2, Place.BOSS, "the_landlady", "country")(seed)
    while not run.over:
        run.play(run.legal_moves()[0])
    return run


def _stage(
    make: Maker | None,
    press: str = "",
    pick: int | None = None,
    hand: str = "",
    teach: bool = False,
) -> Stage:
    """`press` names a button of the screen, `pick` a card to play or aim, and `hand` the cards."""

    async def arrange(game: Main) -> None:
        mode = game.mode
        assert isinstance(mode, Daydream)
        game.cursor.set_wanted(False)
        mode.keeper.pointing = True
        game.get_viewport().gui_release_focus()
        mode.playback.instant, mode.new_best = False, True
        if make:
            run = make(mode.launch.pick_seed())
            if hand and run.battle:
                run.battle.hand = [run.content.cards[key] for key in hand.split()]
            mode.take_up(run)
        await ticks(40, drawn=0)
        screen: Any = mode.screens.current
        if teach:
            screen.teach()
            screen.show_run(mode.run)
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


def _breath_offered(run: Run) -> bool:
    return run.content.boons["big_lungs"] in run.boons_offered


def _woodshed_first(run: Run) -> bool:
    return run.boons_offered[:1] == [run.content.boons["woodshed"]]


_DEALER = _fight(1, Place.BOSS, "the_dealer")
_CAPTAIN = _fight(2, Place.ELITE, "piano_player")
_REST = _played(lambda run: run.phase is Phase.REST)

STAGES = {
    "character-select": _stage(None),
    "map": _stage(_played(lambda run: run.phase is Phase.MAP and len(run.route) == 3)),
    "lesson": _stage(_played(lambda run: run.battle), teach=True),
    "battle": _stage(_played(_crowd), pick=1),
    "free-bar": _stage(_played(_free_bar)),
    "hard-luck": _stage(_fight(3, Place.BOSS, "the_sunrise", "country", hurt=60)),
    "full-hand": _stage(_played(_crowd), hand=_LONGEST),
    "discard": _stage(_played(_crowd), hand="riffle showstopper bat_swarm wail", pick=0),
    "crossroads": _stage(_fight(1, Place.FIGHT, "signpost boll_weevil scarecrow")),
    "juke-joint": _stage(_fight(2, Place.FIGHT, "heckler jukebox metronome", "country")),
    "night-train": _stage(_fight(3, Place.FIGHT, "stoker coal_imp ticket_moth signal_lamp")),
    "act-boss": _stage(_DEALER),
    "prize": _stage(_after(_CAPTAIN)),
    "boss-prize": _stage(_after(_DEALER)),
    "reward": _stage(_after(_CAPTAIN, leave=True)),
    "carried": _stage(_fight(3, Place.ELITE, "rail_bull"), press="../../TopBar/%Carried"),
    "level-up": _stage(_played(_breath_offered)),
    "rest": _stage(_REST),
    "upgrade": _stage(_REST, press="%Upgrade"),
    "deck-changes": _stage(_played(_woodshed_first), press="%Tiles/Tile1"),
    "pedlar": _stage(_pedlar),
    "event": _stage(_event("bottle_tree")),
    "outcome": _stage(_event("bottle_tree"), press="%Choices/Choice1"),
    "daydream-lost": _stage(_lost),
    "daydream-won": _stage(_after(_fight(3, Place.BOSS, "the_conductor"))),
}
