"""An act's map: lanes of stops that branch and join on their way to the boss."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import pairwise
from typing import Annotated

from rules.core import Between, Dice

LANES = 4
ROWS = 10  # The boss's row included: what fits across the screen without scrolling.
BOSS_LANE = 0
_WALKS = 5  # Enough to use most of the grid.
_FORK_ODDS = 0.65  # That a stop with one exit is given a second, so that the road is a choice.
_MOST_FIGHTS = 3  # In a row.


class Place(StrEnum):
    FIGHT = auto()
    ELITE = auto()
    REST = auto()
    PEDLAR = auto()
    EVENT = auto()
    BOSS = auto()


# Each place's weight, and the first row where it may stand: nobody meets an elite unprepared.
_ODDS = {
    Place.FIGHT: (52, 0),
    Place.EVENT: (24, 1),
    Place.PEDLAR: (9, 2),
    Place.ELITE: (14, 3),
    Place.REST: (13, 3),
}
_NEVER_TWICE = (Place.ELITE, Place.REST, Place.PEDLAR)

Lane = Annotated[int, Between(0, LANES - 1)]


@dataclass(frozen=True, slots=True)
class Stop:
    place: Place
    exits: tuple[Lane, ...]  # Lanes of the next row.


Chart = list[list[Stop | None]]  # By row, then by lane.


def draw_chart(dice: Dice) -> Chart:
    """A map with at least one of each place, and a rest before the boss on every route."""
    while True:
        chart = _furnish(_walk(dice), dice)
        if {stop.place for row in chart for stop in row if stop} == set(Place):
            return chart


def _walk(dice: Dice) -> list[dict[int, set[int]]]:
    """The exits of each stop, from walks that never cross."""
    exits: list[dict[int, set[int]]] = [{} for _ in range(ROWS - 1)]
    starts = dice.sample(range(LANES), LANES - 1)
    for walk in range(_WALKS):
        lane = starts[walk % len(starts)]
        for row in exits[:-1]:
            steps = [to for to in (lane - 1, lane, lane + 1) if 0 <= to < LANES]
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
            if len(row[lane]) == 1 and forks and dice.chance(_FORK_ODDS):
                row[lane].add(forks[0])
    return exits


def _furnish(exits: list[dict[int, set[int]]], dice: Dice) -> Chart:
    chart: Chart = []
    streaks = [0] * LANES  # The most fights in a row that can end at each stop of the last row.
    for number, row in enumerate(exits):
        stops: list[Stop | None] = [None] * LANES
        last, last_streaks, streaks = chart[-1] if chart else [], streaks, [0] * LANES
        for lane in sorted(row):
            before = [
                (s.place, n)
                for s, n in zip(last, last_streaks, strict=False)
                if s and lane in s.exits
            ]
            streak = max((n for _, n in before), default=0)
            barred = [place for place, _ in before if place in _NEVER_TWICE]
            place = _place(number, barred + [Place.FIGHT] * (streak >= _MOST_FIGHTS), dice)
            stops[lane] = Stop(place, tuple(sorted(row[lane])))
            streaks[lane] = streak + 1 if place is Place.FIGHT else 0
        chart.append(stops)
    chart.append([Stop(Place.BOSS, ()) if lane == BOSS_LANE else None for lane in range(LANES)])
    return chart


def _place(row: int, barred: list[Place], dice: Dice) -> Place:
    if row == ROWS - 2:
        return Place.REST
    if row == ROWS - 3:
        barred.append(Place.REST)
    places = [p for p, (_, first) in _ODDS.items() if row >= first and p not in barred]
    return dice.weighted(places, [_ODDS[place][0] for place in places])
