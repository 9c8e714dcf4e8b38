"""An act's map: lanes of stops that branch and join on their way to the boss."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise
from typing import Annotated

from rules.core import Between, Dice, require
from rules.core.frozen import Frozen

MAX_LANES = 6
BOSS_LANE = 0


class Place(StrEnum):
    FIGHT = auto()
    ELITE = auto()
    REST = auto()
    PEDLAR = auto()
    EVENT = auto()
    BOSS = auto()


FIGHTS = (Place.FIGHT, Place.ELITE, Place.BOSS)
_EVERY_PLACE = frozenset(Place)
_NEVER_TWICE = (Place.ELITE, Place.REST, Place.PEDLAR)

Lane = Annotated[int, Between(0, MAX_LANES - 1)]


class PlaceOdds(Frozen):
    weight: Annotated[int, Between(1, 100)]
    first_row: Annotated[int, Between(0, 20)]


class MapTuning(Frozen):
    rows: Annotated[int, Between(7, 20)]
    lanes: Annotated[int, Between(3, MAX_LANES)]
    walks: Annotated[int, Between(2, 20)]
    fork_odds: Annotated[float, Between(0, 1)]
    most_fights: Annotated[int, Between(1, 20)]
    places: Mapping[Place, PlaceOdds]
    # Each place as often as its weight, kept by the row and the places that were barred there.
    tickets: dict[tuple[object, ...], list[Place]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def check(self) -> None:
        """Refuse the numbers with which no map could be drawn."""
        wanted = [place for place in Place if place is not Place.BOSS]
        require(set(self.places) == set(wanted), "places", f"expected {', '.join(wanted)}")
        latest = {Place.FIGHT: 0, Place.EVENT: min(self.most_fights, self.rows - 4)}
        for place, odds in self.places.items():
            last = latest.get(place, self.rows - 4)
            require(odds.first_row <= last, f"places.{place}.first_row", f"it is above {last}")


class Stop(Frozen):
    place: Place
    exits: tuple[Lane, ...]  # Lanes of the next row.


Chart = list[list[Stop | None]]  # By row, then by lane.


def draw_chart(tuning: MapTuning, dice: Dice) -> Chart:
    """A map with at least one of each place, and a rest before the boss on every route."""
    while True:
        chart = _furnish(tuning, _walk(tuning, dice), dice)
        if {stop.place for row in chart for stop in row if stop} == _EVERY_PLACE:
            return chart


def _walk(tuning: MapTuning, dice: Dice) -> list[dict[int, set[int]]]:
    """The exits of each stop, from walks that never cross."""
    exits: list[dict[int, set[int]]] = [{} for _ in range(tuning.rows - 1)]
    starts = dice.sample(range(tuning.lanes), tuning.lanes - 1)
    for walk in range(tuning.walks):
        lane = starts[walk % len(starts)]
        for row in exits[:-1]:
            steps = [lane]
            if lane > 0 and lane not in row.get(lane - 1, ()):
                steps.insert(0, lane - 1)
            if lane + 1 < tuning.lanes and lane not in row.get(lane + 1, ()):
                steps.append(lane + 1)
            to = dice.choice(steps)
            row.setdefault(lane, set()).add(to)
            lane = to
        exits[-1][lane] = {BOSS_LANE}
    for row, following in pairwise(exits):
        for lane in sorted(row):
            for to in (lane, lane - 1, lane + 1) if len(row[lane]) == 1 else ():
                crosses = to != lane and lane in row.get(to, ())
                if to in following and to not in row[lane] and not crosses:
                    if dice.chance(tuning.fork_odds):
                        row[lane].add(to)
                    break
    return exits


def _furnish(tuning: MapTuning, exits: list[dict[int, set[int]]], dice: Dice) -> Chart:
    chart: Chart = []
    # For each stop of a row: what it cannot be, and the most fights in a row that lead to it.
    barred: list[list[Place]] = [[] for _ in range(tuning.lanes)]
    streaks = [0] * tuning.lanes
    for number, row in enumerate(exits):
        stops: list[Stop | None] = [None] * tuning.lanes
        next_barred: list[list[Place]] = [[] for _ in range(tuning.lanes)]
        next_streaks = [0] * tuning.lanes
        for lane in sorted(row):
            if streaks[lane] >= tuning.most_fights:
                barred[lane].append(Place.FIGHT)
            place = _place(tuning, number, barred[lane], dice)
            stops[lane] = _stop(place, frozenset(row[lane]))
            for to in row[lane]:
                if place in _NEVER_TWICE:
                    next_barred[to].append(place)
                elif place is Place.FIGHT and streaks[lane] >= next_streaks[to]:
                    next_streaks[to] = streaks[lane] + 1
        chart.append(stops)
        barred, streaks = next_barred, next_streaks
    chart.append(
        [Stop(Place.BOSS, ()) if lane == BOSS_LANE else None for lane in range(tuning.lanes)]
    )
    return chart


@cache
def _stop(place: Place, exits: frozenset[int]) -> Stop:
    return Stop(place, tuple(sorted(exits)))


def _place(tuning: MapTuning, row: int, barred: list[Place], dice: Dice) -> Place:
    if row == tuning.rows - 2:
        return Place.REST
    if row == tuning.rows - 3:
        barred.append(Place.REST)
    tickets = tuning.tickets.get(key := (row, *barred))
    if tickets is None:
        tickets = tuning.tickets[key] = [
            place
            for place, odds in tuning.places.items()
            if row >= odds.first_row and place not in barred
            for _ in range(odds.weight)
        ]
    return dice.choice(tickets)
