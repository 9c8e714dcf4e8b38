"""Snapshots and recordings."""

import json
import random
from pathlib import Path

import pytest

from rules.core import DataError, InputFrame, NewerVersionError, parse_json
from rules.modes import NIGHT_MODES, new_run, restore_run
from rules.runs.recording import Recording, load_recording
from rules.runs.session import Session

FIXTURES = Path(__file__).parent / "fixtures"
REPORTS = json.loads((FIXTURES / "reports.json").read_text())
ODD_VALUES = [None, True, -1, 0, 1, 2.5, 10**9, 10**30, "", "priest", "sleep", [], {}, [[]], [0, 0]]


def reloaded(run):
    return restore_run(parse_json(json.dumps(run.snapshot(), sort_keys=True)))


def busy_session(mode):
    session = Session(new_run(mode, 3, night=10), bot="masher", record=True)
    for _ in range(700):
        session.step()
    return session


def mangled(data, dice):
    """A copy with one value, anywhere inside it, replaced or removed."""
    data = parent = json.loads(json.dumps(data))
    while True:
        key = dice.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if key in ("format", "version", "mode", "seed") and dice.random() < 0.9:
            continue
        if parent[key] and isinstance(parent[key], dict | list) and dice.random() < 0.95:
            parent = parent[key]
        elif dice.random() < 0.1:
            del parent[key]
            return data
        else:
            parent[key] = dice.choice(ODD_VALUES)
            return data


@pytest.mark.parametrize("name", REPORTS)
def test_kept_recordings_still_give_their_digests(name):
    report = Session.replaying(load_recording(FIXTURES / name)).play_out().report()
    assert {key: report[key] for key in REPORTS[name]} == REPORTS[name]


@pytest.mark.parametrize("name", ["snapshot_v1.json", "blood_moon_snapshot_v1.json"])
def test_a_version_1_snapshot_still_loads(name):
    run = restore_run(json.loads((FIXTURES / name).read_text()))
    assert (run.night, run.phase, run.living_bosses) == (5, "boss_fight", ("priest",))


@pytest.mark.parametrize("mode", NIGHT_MODES)
def test_a_run_saved_at_any_tick_carries_on_exactly(mode):
    straight = Session(new_run(mode, 5, night=5), bot="skilled", nights=1, record=True)
    straight.play_out()
    run = straight.recording.new_run()
    for tick, frame in enumerate(straight.recording.inputs):
        run = reloaded(run) if tick % 151 == 0 else run
        run.step(frame)
    assert run.report() == straight.run.report()


def test_two_nights_and_then_two_more_give_the_digest_of_four():
    straight = Session(new_run("classic", 8), bot="skilled", nights=4).play_out()
    first = Session(new_run("classic", 8), bot="skilled", nights=2).play_out()
    second = Session(reloaded(first), bot="skilled", nights=4, record=True)
    assert second.play_out().report() == straight.report()
    assert straight.nights_survived == 4
    assert Session.replaying(second.recording).play_out().digest() == straight.digest()


def test_a_recording_survives_an_editor_and_stops_where_the_player_quit(tmp_path):
    session, file = Session(new_run("classic", 2), record=True), tmp_path / "run.json"
    for tick in range(400):
        session.step(InputFrame.of(move=(0.3, -0.7), aim=(tick, 9), dash=tick % 50 == 0))
    text = json.dumps(session.recording.to_data(), indent=1).replace("\n", "\r\n")
    file.write_bytes(text.encode("utf-8-sig"))
    assert Session.replaying(load_recording(file)).play_out().report() == session.run.report()


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("count.hp", "9", 'state.count.hp: expected a whole number from 0 to .*, found "9"'),
        ("count.hp", 101, "state.count.hp: it is above 100"),
        ("count.x", float("nan"), "state.count.x: expected a number from -10,000 to 10,000"),
        ("night", 10**400, "state.night: .* found a huge number"),
        ("fast", 1, "state.fast: expected true or false"),
        ("phase", "gifts", "state.phase: this mode has no gifts phase"),
        ("gate.bosses", ["dragon"], "state.gate.bosses: one of them is not a boss"),
        ("tally.luck", 1, 'state.tally: unknown field "luck"'),
    ],
    ids=range(8),
)
def test_a_bad_snapshot_is_refused_by_field(path, value, message):
    snapshot = new_run("classic", 1).snapshot()
    parent = snapshot["state"]
    *steps, last = path.split(".")
    for step in steps:
        parent = parent[step]
    parent[last] = value
    with pytest.raises(DataError, match=message):
        restore_run(snapshot)


def test_data_from_a_later_release_is_told_apart_from_damage():
    with pytest.raises(NewerVersionError, match="version 99"):
        restore_run(new_run("classic", 1).snapshot() | {"version": 99})


def test_a_recording_that_claims_years_is_refused_at_once():
    data = Session(new_run("classic", 1), record=True).recording.to_data()
    with pytest.raises(DataError, match="limit of 864,000 ticks"):
        Recording.from_data(data | {"frames": [[10**12, 0, 0, 0, 0, 0]]})


@pytest.mark.parametrize("mode", NIGHT_MODES)
def test_a_mangled_snapshot_is_refused_in_one_line_or_plays_on(mode):
    snapshot, dice, refused = busy_session(mode).run.snapshot(), random.Random(1), []
    for crowd in ("crowd", "bloodlets"):
        del snapshot["state"].get(crowd, [])[12:]
    for _ in range(250):
        try:
            run = restore_run(mangled(snapshot, dice))
        except DataError as error:
            refused.append(str(error))
            continue
        for _ in range(20):
            run.step(InputFrame(700, 0, 0, 1000, True, False, True, True, True))
        assert len(run.digest()) == 16
    assert 100 < len(refused) < 250
    assert not [message for message in refused if "\n" in message or len(message) > 200]


def test_a_mangled_recording_is_refused_or_loads():
    data, dice, refused = busy_session("classic").recording.to_data(), random.Random(2), 0
    # The report and the fingerprint are judged when a replay ends, and not as it loads.
    del data["frames"][40:], data["report"], data["fingerprint"]
    for turn in range(400):
        raw = bytearray(json.dumps(mangled(data, dice) if turn % 2 else data).encode())
        if not turn % 2:
            at = dice.randrange(len(raw))
            raw[at : at + dice.choice((1, 9, 9999))] = dice.randbytes(dice.randrange(3))
        try:
            Recording.from_data(parse_json(bytes(raw))).new_run().step(InputFrame())
        except DataError:
            refused += 1
    assert 300 < refused < 400
