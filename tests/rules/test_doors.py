from collections import Counter
from itertools import pairwise

import pytest

from rules.arena import doors
from rules.arena.events import EnemyAppeared, EnemyKilled, EnemyReleased, Phase
from rules.core import IDLE, InputFrame
from tests.rules.arrange import NEVER, hunting, place, play, until, what, when

LEFT_DOOR, RIGHT_DOOR, BOTTOM_DOOR = range(3)


def crowded(ticks, **options):
    run = hunting(spawns=True, **options)
    run.count.hurt_left = NEVER
    return run, play(run, ticks)


def test_the_spawner_first_fires_one_interval_in_and_changes_door():
    _, log = crowded(760, at=(640, 250))
    assert when(log, EnemyAppeared) == [75 * turn - 1 for turn in range(1, 11)]
    assert all(one.door != other.door for one, other in pairwise(what(log, EnemyAppeared)))


def test_no_hunter_appears_within_220_of_the_count():
    _, log = crowded(1200, at=(640, 500))
    assert {event.door for event in what(log, EnemyAppeared)} == {LEFT_DOOR, RIGHT_DOOR}


def test_spawning_stops_at_the_alive_and_thrower_caps():
    run, _ = crowded(2400, night=3)
    assert len(run.enemies) == 22
    assert sum(enemy.breed.key == "farmer" for enemy in run.enemies) == 2


def test_an_entrant_stands_fades_and_brightens_and_is_harmless_and_safe_until_released():
    run = hunting()
    run.gate.hunters = 1
    door = run.room.doors[until(run, EnemyAppeared).door]
    (entrant,) = run.enemies
    run.count.x, run.count.y = door.release
    play(run, 9)
    assert (entrant.opacity, entrant.brightness) == (0, 0)
    play(run, 16)
    assert (entrant.opacity, entrant.x, entrant.y) == (1, *door.appear)
    while not entrant.released:
        assert (run.count.hp, entrant.hp) == (100, 45)
        run.step(InputFrame(strike_nearest=True))
    assert entrant.brightness == 1


def test_a_spawn_waits_if_every_door_is_busy_and_is_dropped_if_the_free_one_is_too_close():
    run = hunting(at=(640, 500))
    entrants = [place(run, "pilgrim", 0, x=640, y=200, door=door) for door in range(3)]
    run.gate.hunters = 1
    play(run, 3)
    assert run.gate.hunters == 1
    run.enemies.remove(entrants[BOTTOM_DOOR])
    assert (when(play(run, 3), EnemyAppeared), run.gate.hunters) == ([], 0)


def test_the_left_door_releases_even_a_captain_clear_of_the_coffin():
    run = hunting(at=(1100, 400))
    run.blood = run.quota
    assert until(run, EnemyAppeared).door == LEFT_DOOR
    until(run, EnemyReleased)
    (captain,) = run.enemies
    assert not run.room.coffin.touches(captain.x, captain.y + 18, 27)


@pytest.mark.parametrize("at", [(98.5, 383), (1181, 383), (640, 571), (640, 221)])
def test_every_boss_arrives_wherever_he_stands_and_however_busy_the_doors(at):
    run, _ = crowded(200, night=30, at=at)
    run.blood = run.quota
    run.step(IDLE)
    assert (run.phase, len(run.living_bosses)) == (Phase.BOSS_FIGHT, 6)
    play(run, 900)
    bosses = [enemy for enemy in run.enemies if enemy.breed.boss]
    assert [boss.released for boss in bosses] == [True] * 6
    assert bosses[0].breed.counts_as == "priest"


def test_a_boss_still_outside_keeps_the_coffin_dark_and_the_ultimate_frees_his_door():
    run = hunting(night=21)
    run.blood, run.count.wrath = run.quota, 100
    log = play(run, 39, InputFrame(ultimate=True))
    assert len(what(log, EnemyKilled)) == 2
    assert len(what(log, EnemyAppeared)) == 4  # Two more stepped into the freed doors at once.
    assert (run.phase, len(run.living_bosses)) == (Phase.BOSS_FIGHT, 3)


def test_night_one_always_sends_a_pilgrim_captain_and_later_ones_vary():
    def captains(night):
        found = Counter()
        run = hunting(night=night)
        for _ in range(400):
            run.enemies = []
            run.gate.bosses = ["captain"]
            doors.admit_bosses(run)
            found[run.enemies[0].breed.key] += 1
        return found

    assert captains(1) == {"pilgrim_captain": 400}
    expected = {"pilgrim_captain": 200, "garlic_captain": 100, "huntress_captain": 100}
    assert captains(2) == pytest.approx(expected, abs=25)
