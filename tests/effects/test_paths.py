"""Where the bats and the cold open's actors go. None of it needs the engine."""

import math
import random

import pytest

from rules.arena.entities import Action
from rules.content.classic import load_content
from rules.modes import new_run
from scripts.arena.effects.swarm_paths import plan_swarm
from scripts.arena.entities import flights
from scripts.modes.classic.ambush import OPEN_RADIUS, muster

HALL = load_content().rooms["hall"]
COFFIN, CENTRE = (150, 430), (640, 410)


@pytest.mark.parametrize("caster", [(640, 410), (100, 230), (1180, 570)])
def test_the_swarm_covers_the_whole_floor(caster):
    visited = {
        ((x - 64) // 192, (y - 200) // 140)
        for bat in plan_swarm(HALL, 30, caster, 1.9, random.Random(1))
        for x, y, _ in (bat.at(tick / 60) for tick in range(16, 114))
    }
    assert visited >= {(column, row) for column in range(6) for row in range(3)}


def test_a_swarm_bat_shrinks_only_once_it_is_in_a_window():
    for bat in plan_swarm(HALL, 30, CENTRE, 1.9, random.Random(2)):
        shrinking = [at for at in (bat.at(tick / 60) for tick in range(190)) if at[2] < 1]
        assert shrinking
        for x, y, _ in shrinking:
            assert min(abs(x - window) for window in (253, 640, 1026)) < 60
            assert 58 < y < 180


def test_the_rise_leaves_the_coffin_small_and_lands_full_size():
    assert flights.rising(COFFIN, CENTRE, 0) == pytest.approx((150, 430, 0.39, 0.55))
    assert flights.rising(COFFIN, CENTRE, 1) == pytest.approx((640, 410, 1, 1))


@pytest.mark.parametrize("start", [(228, 416), (150, 320), (150, 512), (99, 500), CENTRE])
def test_the_flight_home_is_unbroken_and_stays_in_the_picture(start):
    path = [flights.homing(start, COFFIN, tick / 90)[:2] for tick in range(91)]
    assert path[0] == pytest.approx(start)
    assert path[-1] == pytest.approx(COFFIN)
    assert all(20 < x < 1260 and 20 < y < 700 for x, y in path)
    assert max(map(math.dist, path, path[1:])) < 50


def test_everyone_stands_in_the_ring_before_it_turns():
    ambush = muster(new_run("classic", 1))
    assert len(ambush) == 16
    for ambusher in ambush:
        assert not HALL.floor.holds(*ambusher.start)
        ambusher.move(3.50, 0, OPEN_RADIUS)
        ambusher.move(3.55, 0, OPEN_RADIUS)  # They set out at 0.1 s, and it turns at 3.65 s.
        enemy = ambusher.enemy
        assert enemy.action is Action.STANDING
        assert HALL.floor.holds(enemy.x, enemy.y)
        assert 160 < math.dist((enemy.x, enemy.y), CENTRE) < 221
