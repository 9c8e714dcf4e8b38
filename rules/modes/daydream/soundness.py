"""Decoding a run, and checking that it makes sense as a whole."""

from rules.core import MissingContentError, decode, require
from rules.core.codec import among
from rules.core.reading import shown
from rules.modes.daydream import battle as fight
from rules.modes.daydream.chart import FIGHTS, Place
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.ladder import ascended
from rules.modes.daydream.model import MAX_FOES, PICKS, Content, Rule
from rules.modes.daydream.run import Run
from rules.modes.daydream.state import MAX_HAND, Battle
from rules.modes.daydream.tuning import MOST_KEEPSAKES
from rules.modes.daydream.vocabulary import CHOICES

MAX_CARDS = 1000  # In a deck or a fight: many times what a run can gather.


def decode_run(content: Content, state: object) -> Run:
    """The run whose snapshot held this, or a `DataError` that names the field at fault."""
    given = state.get("ascension", 0) if isinstance(state, dict) else 0
    content = ascended(content, among(given, range(len(content.ladder) + 1), "run.ascension"))
    run = decode(Run, state, content.tables, "run", content=content)
    _check_chart(run)
    _check_run(run)
    _check_loot(run)
    if run.battle:
        run.lend(run.battle)
        _check_battle(run, run.battle)
    _need(run.over or bool(run.legal_moves()), "phase", "it leaves no move to make")
    return run


def _need(holds: bool, field: str, trouble: str) -> None:
    require(holds, f"run.{field}", trouble)


def _check_chart(run: Run) -> None:
    chart, rows, lanes = run.chart, run.tuning.map.rows, run.tuning.map.lanes
    sized = [len(row) for row in chart] == [lanes] * rows
    _need(sized, "chart", f"it is not a map of {rows} rows and {lanes} lanes")
    for number, row in enumerate(chart):
        for stop in filter(None, row):
            last = number == rows - 1
            _need((stop.place is Place.BOSS) == last, "chart", "the boss is out of place")
            _need(bool(stop.exits) != last, "chart", "a road ends in the wrong place")
            joined = all(to < lanes and chart[number + 1][to] for to in stop.exits)
            _need(joined, "chart", "a road goes nowhere")
    _need(any(chart[0]), "chart", "it has no way in")
    _need(len(run.route) <= rows, "route", "it is longer than the map")
    on_the_map = all(lane < lanes and chart[r][lane] for r, lane in enumerate(run.route))
    _need(on_the_map, "route", "it leaves the map")


def _check_run(run: Run) -> None:
    hero, phase = run.hero, run.phase
    counts_bars = run.character.rule is Rule.TWELVE_BAR
    fighting = phase in (Phase.BATTLE, Phase.KILLED)
    last_boss = run.place is Place.BOSS and run.act is run.content.acts[-1]
    _need(hero.health <= hero.max_health, "hero.health", "it is above max_health")
    _need((hero.health == 0) == (phase is Phase.KILLED), "hero.health", "it belies the phase")
    _need((hero.bar is not None) == counts_bars, "hero.bar", "it does not fit the character")
    _need(1 <= len(run.deck) <= MAX_CARDS, "deck", f"expected 1 to {MAX_CARDS} cards")
    _need(run.level <= run.tuning.max_level, "level", f"it is above {run.tuning.max_level}")
    _need(run.level_ups_owed >= 0, "boons", "there are more than levels")
    _need((run.battle is not None) == fighting, "battle", "it belies the phase")
    if fighting or phase in (Phase.REWARD, Phase.PRIZE):
        _need(run.place in FIGHTS, "route", "it does not end at a fight")
    _need(fighting or last_boss == (phase is Phase.WON), "phase", "it does not fit the route")
    _need(phase is not Phase.EVENT or bool(run.seen), "seen", "the event is missing")
    _need((phase is Phase.PICK) == bool(run.picks), "picks", "it belies the phase")
    _need(set(run.picks) <= PICKS, "picks", "expected upgrade, remove or copy")
    widest = run.tuning.offered + run.wider
    _need(len(run.cards_offered) <= widest, "cards_offered", "there are too many")
    _need(len(run.boons_offered) <= run.tuning.offered, "boons_offered", "there are too many")
    _need(not run.boons_offered or run.level_ups_owed > 0, "boons_offered", "no level is owed")
    _need(len(run.wares) <= run.tuning.pedlar.wares, "wares", "there are too many")


def _check_loot(run: Run) -> None:
    pedlar, offered = run.tuning.pedlar, run.keepsakes_offered
    for key in run.locked:
        among(key, run.content.locks, "run.locked")
    _need(len(set(run.keepsakes)) == len(run.keepsakes), "keepsakes", "one is there twice")
    _need(len(run.tonics) <= run.tuning.belt, "hero.tonics", "the belt cannot hold them")
    _need(bool(offered) == (run.phase is Phase.PRIZE), "keepsakes_offered", "it belies the phase")
    _need(len(offered) <= MOST_KEEPSAKES, "keepsakes_offered", "there are too many")
    _need(len(run.curios) <= pedlar.keepsakes + pedlar.tonics, "curios", "there are too many")
    single = all(bool(each.keepsake) != bool(each.tonic) for each in run.curios)
    _need(single, "curios", "each is a keepsake or a tonic")


def _check_battle(run: Run, battle: Battle) -> None:
    piles = (battle.draw, battle.discard, battle.played, battle.faded, battle.grooves)
    _need(sum(map(len, (*piles, battle.promised))) <= MAX_CARDS, "battle", "too many cards")
    _need(len(battle.hand) <= MAX_HAND, "battle.hand", f"it holds over {MAX_HAND} cards")
    _need(battle.boons == run.boons, "battle.boons", "they are not the run's")
    _need(1 <= len(battle.foes) <= MAX_FOES, "battle.foes", f"expected 1 to {MAX_FOES}")
    for place, foe in enumerate(battle.foes):
        if foe.move not in foe.kind.moves:
            missing = f"{foe.kind.key} has no move {shown(foe.move)}"
            raise MissingContentError(f"run.battle.foes[{place}].move: {missing}")
        _need(foe.health <= foe.max_health, f"battle.foes[{place}].health", "above max_health")
    _need(battle.over == run.over, "battle.foes", "none is standing")
    if battle.choosing and not run.over:
        open_choice = battle.choosing in CHOICES and battle.choices_left and fight.options(battle)
        _need(bool(open_choice), "battle.choosing", "there is nothing to choose")
