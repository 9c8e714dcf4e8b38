"""What the vampires, the relics and the evolutions do to a crowd."""

import math

import pytest

from rules.arena.events import Struck
from rules.content.blood_moon import load_content
from rules.core import InputFrame
from rules.modes import restore_run
from rules.modes.blood_moon import sheet, spirits, waves
from rules.modes.blood_moon.events import Harmed
from tests.rules.arrange import BITE_RIGHT, horde, play, what

CONTENT = load_content()
TOUGH = 10**6
FIGHT = InputFrame.of(aim=(1, 0), strike=True, dash=True, summon=True)


def parts_of(*evolutions):
    rows = [CONTENT.evolutions[key] for key in evolutions]
    return [key for row in rows for key, rank in row.parts.items() for _ in range(rank)]


def dummy(run, dx, dy=0):
    hunter = waves.enlist(run, "brute", run.count.x + dx, run.count.y + dy)
    hunter.hp = hunter.max_hp = TOUGH
    return hunter


def surrounded(*relics):
    run = horde(*relics, safe=True, at=(400, 410))
    for index in range(24):
        dummy(run, 70 * (index % 8) - 100, 90 * (index // 8) - 90)
    return run


@pytest.mark.parametrize(
    ("character", "struck"),
    [
        ("count", {"near", "flank"}),
        ("countess", {"near", "far"}),
        ("elder", {"near", "flank", "behind"}),
        ("stray", {"near"}),
    ],
)
def test_each_vampire_strikes_a_shape_of_their_own(character, struck):
    run = horde(character=character)
    places = {"near": (60, 20), "far": (190, 0), "flank": (70, 70), "behind": (-70, 10)}
    hunters = {name: dummy(run, *at) for name, at in places.items()}
    assert len(what(play(run, 1, BITE_RIGHT), Struck)) == 1
    assert {name for name, hunter in hunters.items() if hunter.hp < TOUGH} == struck


def test_the_stray_is_fiercer_at_dawn():
    def slash(clock):
        run = horde(character="stray")
        run.clock = clock
        dummy(run, 50)
        run.step(BITE_RIGHT)
        return run.tally.dealt["strike"]

    assert (slash(0), slash(2400)) == (16, 26)


@pytest.mark.parametrize("key", CONTENT.evolutions)
def test_every_evolution_needs_both_parts_and_is_credited_with_its_harm(key):
    parts = parts_of(key)
    assert horde(*parts[1:]).evolutions == horde(*parts[:-1]).evolutions == []
    run = surrounded(*parts)
    run.ticks = 17_999  # So that whatever goes by time is soon due.
    play(run, 200, FIGHT)
    assert run.tally.dealt[key] > 0
    assert sum(run.tally.dealt.values()) == sum(TOUGH - hunter.hp for hunter in run.crowd)


def test_every_new_relic_with_an_attack_does_harm():
    first = load_content(1).relics
    keys = {key for key, relic in CONTENT.relics.items() if relic.effects and key not in first}
    run = surrounded(*sorted(keys))
    play(run, 330, FIGHT)
    sources = sheet.damage_by_source(run)
    assert keys <= {source.key for source in sources}
    assert sum(source.share for source in sources) == pytest.approx(1)


@pytest.mark.parametrize(("larger", "farthest"), [((), 360), (("iron_collar",), 470)])
def test_a_ring_touches_each_hunter_within_its_reach_once(larger, farthest):
    run = horde(*parts_of("death_knell"), *larger, safe=True, at=(300, 410))
    hunters = [dummy(run, dx) for dx in (150, 260, farthest, farthest + 80)]
    for hunter in hunters:
        hunter.shove_left = 1000  # With no speed, which holds him still.
    kind = run.content.evolutions["death_knell"].effects[0].spirit
    spirits.release(run, kind, "death_knell", 10, [(300, 410)], [(1, 0)])
    play(run, 90)
    assert ([TOUGH - hunter.hp for hunter in hunters], run.spirits) == ([10, 10, 10, 0], [])


def test_a_web_slows_the_crowd():
    def walked(*relics):
        run = horde(*relics, safe=True)
        run.ticks, hunter = 179, dummy(run, 270)
        play(run, 90)
        return 270 - math.dist((hunter.x, hunter.y), (run.count.x, run.count.y))

    assert walked("spider_locket") < 0.75 * walked()


def test_a_run_with_every_evolution_is_saved_and_goes_on_exactly_with_or_without_numbers():
    run = surrounded(*parts_of(*CONTENT.evolutions))
    play(run, 250, FIGHT)
    assert 20 < len(run.spirits) <= spirits.MOST
    twin = restore_run(run.snapshot())
    twin.waves, twin.shows_damage = {}, True
    assert what(play(twin, 60, FIGHT), Harmed)
    assert not what(play(run, 60, FIGHT), Harmed)
    assert twin.digest() == run.digest()
