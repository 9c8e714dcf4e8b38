"""An act's map: lanes of stops that branch and join on their way to the boss."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import pairwise
from typing import Annotated

from rules.core import Between, Dice, require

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
_NEVER_TWICE = (Place.ELITE, Place.REST, Place.PEDLAR)

Lane = Annotated[int, Between(0, MAX_LANES - 1)]


@dataclass(frozen=True, slots=True)
class PlaceOdds:
    weight: Annotated[int, Between(1, 100)]
    first_row: Annotated[int, Between(0, 20)]


@dataclass(frozen=True, slots=True)
class MapTuning:
    rows: Annotated[int, Between(7, 20)]
    lanes: Annotated[int, Between(3, MAX_LANES)]
    walks: Annotated[int, Between(2, 20)]
    fork_odds: Annotated[float, Between(0, 1)]
    most_fights: Annotated[int, Between(1, 20)]
    places: Mapping[Place, PlaceOdds]

    def check(self) -> None:
        """Refuse the numbers with which no map could be drawn."""
        wanted = [place for place in Place if place is not Place.BOSS]
        require(set(self.places) == set(wanted), "places", f"expected {', '.join(wanted)}")
        latest = {Place.FIGHT: 0, Place.EVENT: min(self.most_fights, self.rows - 4)}
        for place, odds in self.places.items():
            last = latest.get(place, self.rows - 4)
            require(odds.first_row <= last, f"places.{place}.first_row", f"it is above {last}")


@dataclass(frozen=True, slots=True)
class Stop:
    place: Place
    exits: tuple[Lane, ...]  # Lanes of the next row.


Chart = list[list[Stop | None]]  # By row, then by lane.


def draw_chart(tuning: MapTuning, dice: Dice) -> Chart:
    """A map with at least one of each place, and a rest before the boss on every route."""
    while True:
        chart = _furnish(tuning, _walk(tuning, dice), dice)
        if {stop.place for row in chart for stop in row if stop} == set(Place):
            return chart


def _walk(tuning: MapTuning, dice: Dice) -> list[dict[int, set[int]]]:
    """The exits of each stop, from walks that never cross."""
    exits: list[dict[int, set[int]]] = [{} for _ in range(tuning.rows - 1)]
    starts = dice.sample(range(tuning.lanes), tuning.lanes - 1)
    for walk in range(tuning.walks):
        lane = starts[walk % len(starts)]
        for row in exits[:-1]:
            steps = [to for to in (lane - 1, lane, lane + 1) if 0 <= to < tuning.lanes]
            to = dice.choice([to for to in steps if to == lane or lane not in row.get(to, ())])
            row.setdefault(lane, set()).add(to)
            lane = to
        exits[-1][lane] = {BOSS_LANE}
    for row, following in pairwise(exits):
        for lane in sorted(row):
            sides = [to for to in (lane, lane - 1, lane + 1) if to in following]
            forks = [
                to
                for to in sides
                if to not in row[lane] and (to == lane or lane not in row.get(to, ()))
            ]
            if len(row[lane]) == 1 and forks and dice.chance(tuning.fork_odds):
                row[lane].add(forks[0])
    return exits


def _furnish(tuning: MapTuning, exits: list[dict[int, set[int]]], dice: Dice) -> Chart:
    chart: Chart = []
    streaks = [
        0
    ] * tuning.lanes  # The most fights in a row that can end at each stop of the last row.
    for number, row in enumerate(exits):
        stops: list[Stop | None] = [None] * tuning.lanes
        last, last_streaks, streaks = chart[-1] if chart else [], streaks, [0] * tuning.lanes
        for lane in sorted(row):
            before = [
                (s.place, n)
                for s, n in zip(last, last_streaks, strict=False)
                if s and lane in s.exits
            ]
            streak = max((n for _, n in before), default=0)
            barred = [place for place, _ in before if place in _NEVER_TWICE]
            barred += [Place.FIGHT] * (streak >= tuning.most_fights)
            place = _place(tuning, number, barred, dice)
            stops[lane] = Stop(place, tuple(sorted(row[lane])))
            streaks[lane] = streak + 1 if place is Place.FIGHT else 0
        chart.append(stops)
    chart.append(
        [Stop(Place.BOSS, ()) if lane == BOSS_LANE else None for lane in range(tuning.lanes)]
    )
    return chart


def _place(tuning: MapTuning, row: int, barred: list[Place], dice: Dice) -> Place:
    if row == tuning.rows - 2:
        return Place.REST
    if row == tuning.rows - 3:
        barred.append(Place.REST)
    places = [p for p, odds in tuning.places.items() if row >= odds.first_row and p not in barred]
    return dice.weighted(places, [tuning.places[place].weight for place in places])
