"""Seeded mutations of real files. Each must load and play on, or be refused with a clear error.

COUNT_DAWN_FUZZ_ROUNDS makes the run longer.
"""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

from rules import cards
from rules.content.daydream import load_content
from rules.core import DataError, InputFrame, parse_json
from rules.modes import NIGHT_MODES, new_run
from rules.progress import Progress, deeds
from rules.runs.options import RunSummary
from rules.runs.recording import Recording, load_recording
from rules.runs.session import Session

FIXTURES = Path(__file__).with_name("fixtures")
ROUNDS = int(os.environ.get("COUNT_DAWN_FUZZ_ROUNDS", "100"))
ODD_VALUES = (None, True, -1, 0, 1, 7, 10**11, 10**30, 0.5, -1e300, "", "x\n[b]", "\ud800", [], {})


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mutants(good, seed):
    dice = random.Random(seed)
    for _ in range(ROUNDS):
        if dice.random() < 0.2:
            at = dice.randrange(len(good))
            yield good[:at] + dice.randbytes(dice.randrange(3)) + good[at + dice.randrange(9) :]
            continue
        data = json.loads(good)
        everywhere = list(places(data))
        (holder, key), (other, other_key) = dice.choice(everywhere), dice.choice(everywhere)
        roll = dice.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.35:
            holder[key] = json.loads(json.dumps(other[other_key]))
        else:
            holder[key] = dice.choice(ODD_VALUES)
        yield json.dumps(data).encode()


def assert_clear(causes):
    assert causes
    for cause in causes:
        assert 8 < len(cause) < 300 and cause.isprintable(), cause


def fuzz_file(start, path, notices, use):
    good = path.read_bytes()
    for mutant in mutants(good, path.name):
        for each in path.parent.glob(f"{path.name}*"):
            each.unlink()
        path.write_bytes(mutant)
        use(start())
    assert_clear([each.cause for each in notices])


def a_night(mode):
    session = Session(new_run(mode, seed=7, night=3), bot="skilled", record=True)
    for _ in range(900):
        session.step()
    return session


def play_on(run, moves):
    """The moves of a Daydream run, played at random."""
    dice, made = random.Random(2), []
    while len(made) < moves and (legal := run.legal_moves()):
        made.append(dice.choice(legal))
        run.play(made[-1])
    return made


def test_settings(start, folder, notices):
    start().change(shake=0.5, less_gore=True, bindings={"dash.key": "key:Q"}, language="de")
    fuzz_file(start, folder / "settings.json", notices, lambda store: store.change(flashes=0.0))


def test_records(start, folder, notices):
    run = RunSummary("classic", 1, 2, "killed", tallies={"blood": 9})
    start().finish_run(run)
    fuzz_file(start, folder / "records.json", notices, lambda store: store.finish_run(run))


def test_progress(start, folder, notices):
    def use(store):
        store.grant(Progress(best={"priest": 1}))
        assert store.progress().has(deeds()["priest"])
        assert 0 <= store.progress().top_ascension("blood-moon", "count") <= 10

    folder.mkdir()
    shutil.copy(FIXTURES / "progress_v1.json", folder / "progress.json")
    fuzz_file(start, folder / "progress.json", notices, use)


def test_a_saves_ledger(start, folder, notices):
    save = json.loads((FIXTURES / "ledger_v2.json").read_bytes())
    folder.mkdir()
    for mutant in mutants(json.dumps(save["ledger"]).encode(), "ledger"):
        for each in folder.iterdir():
            each.unlink()
        whole = json.dumps(save | {"ledger": 0}).encode()
        (folder / "classic.json").write_bytes(whole.replace(b'"ledger": 0', b'"ledger": ' + mutant))
        if run := (store := start()).resume("classic"):
            store.follow(session := Session(run))
            session.step()
            assert store.gains(session).earns
    assert_clear([each.cause for each in notices])


@pytest.mark.parametrize("mode", NIGHT_MODES)
def test_a_saved_night(start, folder, notices, mode):
    def resume(store):
        if run := store.resume(mode):
            for _ in range(20):
                run.step(InputFrame(move_x=1000, strike=True, dash=True, ultimate=True))
            run.report()

    start().save_run(RunSummary(mode, 7, 0), a_night(mode).run.snapshot())
    fuzz_file(start, folder / f"{mode}.json", notices, resume)


def test_a_saved_daydream(start, folder, notices):
    def resume(store):
        if run := store.resume("daydream"):
            play_on(run, 20)

    run = cards.Run.begin(load_content(), "wanderer", 3)
    play_on(run, 5)
    start().save_run(RunSummary("daydream", 3, 0), cards.snapshot(run))
    fuzz_file(start, folder / "daydream.json", notices, resume)


@pytest.mark.parametrize("mode", NIGHT_MODES)
def test_a_nights_replay(tmp_path, mode):
    path, causes = tmp_path / "replay.json", []
    data = a_night(mode).recording.to_data()
    del data["frames"][20:]
    for mutant in mutants(json.dumps(data, separators=(",", ":")).encode() + b"\n", mode):
        path.write_bytes(mutant)
        try:
            session = Session.replaying(load_recording(path))
        except DataError as error:
            causes.append(str(error))
            continue
        for _ in range(150):
            session.step()
    assert_clear(causes)


def test_a_daydreams_replay():
    run, causes = cards.Run.begin(load_content(), "country", 3), []
    session = Session(run, bot="masher", record=True)
    for _ in range(12):
        session.step()
    for mutant in mutants(json.dumps(session.recording.to_data()).encode(), "dream"):
        try:
            Session.replaying(Recording.from_data(parse_json(mutant))).play_out()
        except DataError as error:
            causes.append(str(error))
    assert_clear(causes)
