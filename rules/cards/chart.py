"""An act's map: lanes of stops that branch and join on their way to the boss."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from rules.core import Between, Dice

LANES = 4
ROWS = 10  # The boss's row included: what fits across the screen without scrolling.
BOSS_LANE = 0
_WALKS = 7  # Enough to use most of the grid while leaving real forks.


class Place(StrEnum):
    FIGHT = auto()
    ELITE = auto()
    REST = auto()
    PEDLAR = auto()
    EVENT = auto()
    BOSS = auto()


# Each place's weight, and the first row where it may stand: nobody meets an elite unprepared.
_ODDS = {
    Place.FIGHT: (42, 0),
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
    return exits


def _furnish(exits: list[dict[int, set[int]]], dice: Dice) -> Chart:
    chart: Chart = []
    for number, row in enumerate(exits):
        stops: list[Stop | None] = [None] * LANES
        for lane in sorted(row):
            before = [s.place for s in chart[-1] if s and lane in s.exits] if chart else []
            stops[lane] = Stop(_place(number, before, dice), tuple(sorted(row[lane])))
        chart.append(stops)
    chart.append([Stop(Place.BOSS, ()) if lane == BOSS_LANE else None for lane in range(LANES)])
    return chart


def _place(row: int, before: list[Place], dice: Dice) -> Place:
    if row == ROWS - 2:
        return Place.REST
    barred = [place for place in _NEVER_TWICE if place in before]
    if row == ROWS - 3:
        barred.append(Place.REST)
    places = [p for p, (_, first) in _ODDS.items() if row >= first and p not in barred]
    return dice.weighted(places, [_ODDS[place][0] for place in places])
