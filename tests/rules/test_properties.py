"""What holds on every tick of any night, whatever is pressed."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.arena.bots import Skilled
from rules.arena.events import BloodDrunk, CountDied, NightSurvived, Vessel
from rules.core import InputFrame
from tests.rules.arrange import hunting

AXES = st.sampled_from([-1000, -400, 0, 700, 1000])
BUTTONS = [st.booleans()] * 4
FRAMES = st.builds(InputFrame, AXES, AXES, AXES, AXES, *BUTTONS)
# A span with no frame is played by the skilled bot, so that nights get as far as the coffin.
SPANS = st.lists(st.tuples(st.integers(10, 200), st.none() | FRAMES), min_size=4, max_size=12)
quick = settings(max_examples=12, deadline=None, derandomize=True, database=None)
nights = given(seed=st.integers(0, 999), night=st.integers(1, 40), spans=SPANS)


def ticks_of(seed, night, spans):
    """The run and its events after each tick, to the end of one night."""
    run, bot = hunting(seed, night=night, spawns=True), Skilled()
    run.blood, run.count.wrath, run.clock = run.quota - 20, 100 * (seed % 2), 1500
    for length, frame in [*spans, (3000, None)]:
        for _ in range(length):
            if run.over or run.night > night:
                return
            yield run, run.step(frame or bot.choose(run))


@quick
@nights
def test_every_drop_of_blood_is_accounted_for(seed, night, spans):
    settled = dict.fromkeys(Vessel, 0)
    for run, events in ticks_of(seed, night, spans):
        for event in events:
            if isinstance(event, BloodDrunk):
                settled[event.vessel] += event.drops
        tally, loose = run.tally, sum(each.worth for each in run.bloodlets + run.flying)
        assert tally.blood_dropped == loose + tally.blood_drunk + tally.blood_left_behind
        assert tally.blood_drunk == sum(settled.values())
        if run.clock_runs:
            assert run.blood == run.quota - 20 + settled[Vessel.METER] <= run.quota
            assert run.count.hp == 100 - tally.damage_taken + settled[Vessel.HEALTH] <= 100
            assert 0 <= run.count.wrath <= 100


@quick
@nights
def test_bodies_stay_in_the_hall(seed, night, spans):
    for run, _ in ticks_of(seed, night, spans):
        bodies = [(each.x, each.y, each.breed) for each in run.enemies if each.released]
        for x, y, body in [(run.count.x, run.count.y, run.powers), *bodies]:
            assert run.room.floor.grown(1e-6 - body.radius).holds(x, y + body.drop)


@quick
@nights
def test_a_night_has_exactly_one_outcome(seed, night, spans):
    events = [event for _, events in ticks_of(seed, night, spans) for event in events]
    assert sum(isinstance(event, NightSurvived | CountDied) for event in events) == 1
