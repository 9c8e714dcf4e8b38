"""A run as JSON values: for saving, for restoring, and for telling whether two runs agree."""

from typing import Any

from rules.core import DataError, check_header, decode, digest_of, encode
from rules.modes.daydream import battle as fight
from rules.modes.daydream.chart import LANES, ROWS, Place
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.model import (
    CHOICES,
    PICKS,
    Act,
    Boon,
    Card,
    Character,
    Content,
    FoeKind,
    Happening,
    Rule,
)
from rules.modes.daydream.run import Run
from rules.modes.daydream.state import MAX_FOES, MAX_HAND, Battle
from rules.modes.daydream.tuning import OFFERED, WARES

MODE = "daydream"
FORMAT = "count-dawn-daydream"
VERSION = 1
MAX_CARDS = 1000  # In a deck or a fight: many times what a run can gather.

_FIGHTS = (Place.FIGHT, Place.ELITE, Place.BOSS)


def snapshot(run: Run) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "run": encode(run)}


def restore(content: Content, data: object) -> Run:
    """The run that `snapshot` wrote, or a `DataError` that names the field at fault."""
    saved = check_header(data, FORMAT, VERSION)
    tables: dict[type, Any] = {
        Card: content.cards,
        Character: content.characters,
        Boon: content.boons,
        FoeKind: content.foes,
        Happening: content.happenings,
        Act: {act.key: act for act in content.acts},
    }
    run = decode(Run, saved.get("run"), tables, "run", content=content)
    _check_chart(run)
    _check_run(run)
    if run.battle:
        run.lend(run.battle)
        _check_battle(run, run.battle)
    _need(run.over or bool(run.legal_moves()), "phase", "it leaves no move to make")
    return run


def report(run: Run) -> dict[str, Any]:
    """What `--report` writes. A tick is a move, and a night is an act."""
    return {
        "mode": MODE,
        "seed": run.seed,
        "outcome": run.phase.value if run.over else "stopped",
        "nights_survived": run.tallies.bosses,
        "ticks": run.moves,
        "digest": digest_of(encode(run)),
        "character": run.character.key,
        "act": run.act_number,
        "level": run.level,
        "fights_won": run.tallies.fights_won,
        "cards_played": run.tallies.cards,
    }


def _need(holds: bool, field: str, trouble: str) -> None:
    if not holds:
        raise DataError(f"run.{field}: {trouble}")


def _check_chart(run: Run) -> None:
    chart = run.chart
    _need([len(row) for row in chart] == [LANES] * ROWS, "chart", "it is the wrong size")
    for number, row in enumerate(chart):
        for stop in filter(None, row):
            last = number == ROWS - 1
            _need((stop.place is Place.BOSS) == last, "chart", "the boss is out of place")
            _need(bool(stop.exits) != last, "chart", "a road ends in the wrong place")
            _need(all(chart[number + 1][to] for to in stop.exits), "chart", "a road goes nowhere")
    _need(any(chart[0]), "chart", "it has no way in")
    _need(len(run.route) <= ROWS, "route", "it is longer than the map")
    _need(all(chart[r][lane] for r, lane in enumerate(run.route)), "route", "it leaves the map")
    _need(1 <= len(run.boss) <= MAX_FOES, "boss", f"expected 1 to {MAX_FOES} foes")


def _check_run(run: Run) -> None:
    hero, phase = run.hero, run.phase
    counts_bars = run.character.rule is Rule.TWELVE_BAR
    fighting = phase in (Phase.BATTLE, Phase.KILLED)
    last_boss = run.place is Place.BOSS and run.act is run.content.acts[-1]
    _need(hero.health <= hero.max_health, "hero.health", "it is above max_health")
    _need((hero.health == 0) == (phase is Phase.KILLED), "hero.health", "it belies the phase")
    _need((hero.bar is not None) == counts_bars, "hero.bar", "it does not fit the character")
    _need(1 <= len(run.deck) <= MAX_CARDS, "deck", f"expected 1 to {MAX_CARDS} cards")
    _need(run.level_ups_owed >= 0, "boons", "there are more than levels")
    _need((run.battle is not None) == fighting, "battle", "it belies the phase")
    if fighting or phase is Phase.REWARD:
        _need(run.place in _FIGHTS, "route", "it does not end at a fight")
    _need(fighting or last_boss == (phase is Phase.WON), "phase", "it does not fit the route")
    _need(phase is not Phase.EVENT or bool(run.seen), "seen", "the event is missing")
    _need((phase is Phase.PICK) == bool(run.picks), "picks", "it belies the phase")
    _need(set(run.picks) <= PICKS, "picks", "expected upgrade, remove or copy")
    _need(len(run.cards_offered) <= OFFERED, "cards_offered", "there are too many")
    _need(len(run.boons_offered) <= OFFERED, "boons_offered", "there are too many")
    _need(not run.boons_offered or run.level_ups_owed > 0, "boons_offered", "no level is owed")
    _need(len(run.wares) <= WARES, "wares", "there are too many")


def _check_battle(run: Run, battle: Battle) -> None:
    piles = (battle.draw, battle.discard, battle.played, battle.faded, battle.grooves)
    _need(sum(map(len, (*piles, battle.promised))) <= MAX_CARDS, "battle", "too many cards")
    _need(len(battle.hand) <= MAX_HAND, "battle.hand", f"it holds over {MAX_HAND} cards")
    _need(battle.boons == run.boons, "battle.boons", "they are not the run's")
    _need(1 <= len(battle.foes) <= MAX_FOES, "battle.foes", f"expected 1 to {MAX_FOES}")
    for place, foe in enumerate(battle.foes):
        _need(foe.step < len(foe.kind.moves), f"battle.foes[{place}].step", "no such move")
        _need(foe.health <= foe.max_health, f"battle.foes[{place}].health", "above max_health")
    _need(battle.over == run.over, "battle.foes", "none is standing")
    if battle.choosing and not run.over:
        open_choice = battle.choosing in CHOICES and battle.choices_left and fight.options(battle)
        _need(bool(open_choice), "battle.choosing", "there is nothing to choose")
