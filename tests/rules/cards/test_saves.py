import json
from pathlib import Path

import pytest

from rules.cards import report, restore, snapshot
from rules.core import DataError, Dice, NewerVersionError, digest_of
from rules.modes.daydream import Phase, Run
from rules.runs.recording import Recording
from rules.runs.session import Session
from tests.rules.cards.table import CONTENT, NEWEST, bot_moves, fight, play_until, reloaded

FIXTURES = Path(__file__).parent / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def replay(data):
    session = Session.replaying(Recording.from_data(data))
    session.play_out()
    return session


@pytest.mark.parametrize(("character", "bot"), [("wanderer", "skilled"), ("country", "masher")])
def test_reloading_before_every_move_changes_no_draw_reward_or_intent(character, bot):
    straight = Run.begin(NEWEST, character, 4)
    resumed = reloaded(straight)
    for move in bot_moves(straight, bot):
        assert resumed.play(move) == straight.play(move)
        resumed = reloaded(resumed)
    assert report(resumed) == report(straight)


def test_a_bot_that_takes_over_between_fights_ends_the_run_the_same_way():
    straight, interrupted = (Run.begin(CONTENT, "wanderer", 6) for _ in range(2))
    for move in bot_moves(straight):
        straight.play(move)
    interrupted = reloaded(play_until(interrupted, Phase.LEVEL_UP))
    for move in bot_moves(interrupted):
        interrupted.play(move)
    assert report(interrupted) == report(straight)


def test_a_version_1_save_still_loads_and_plays_to_an_end():
    run = restore(CONTENT, fixture("save_v1.json"))
    assert report(run)["digest"] == digest_of(fixture("save_v1.json")["run"])
    assert (run.phase, run.act_number, run.hero.breath_per_turn) == (Phase.BATTLE, 2, 4)
    for move in bot_moves(run):
        run.play(move)
    assert report(run)["outcome"] in ("won", "killed")


def test_a_version_1_recording_still_gives_its_digest():
    recorded = fixture("replay_v1.json")
    assert replay(recorded).run.report()["digest"] == recorded["digest"]


@pytest.mark.parametrize("resumed", [False, True])
def test_a_recording_replays_to_the_same_report(resumed):
    run = Run.begin(CONTENT, "country", 8)
    if resumed:
        play_until(run, Phase.REWARD)
    session = Session(run, bot="masher", record=True)
    session.play_out()
    again = replay(json.loads(json.dumps(session.recording.to_data())))
    assert (again.run.report(), again.mismatch) == (report(run), None)


def test_a_recording_with_an_illegal_move_names_it():
    data = fixture("replay_v1.json")
    data["moves"][3] = {"action": "heal", "index": 0, "target": 0}
    assert "moves[3]: heal" in replay(data).mismatch


def test_a_save_from_a_later_release_is_told_apart_from_a_damaged_one():
    with pytest.raises(NewerVersionError):
        restore(CONTENT, snapshot(fight()) | {"version": 99})


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda run: run["hero"].update(bar=13), r"run\.hero\.bar"),
        (lambda run: run["hero"].update(bar=None), r"run\.hero\.bar"),
        (lambda run: run["hero"].update(health=999), r"run\.hero\.health"),
        (lambda run: run["deck"].append("joker"), r"run\.deck\[10\].*joker"),
        (lambda run: run["battle"]["foes"][0].update(move="jig"), r"foes\[0\]\.move"),
        (lambda run: run["battle"].update(choosing="damage"), r"battle\.choosing"),
        (lambda run: run.update(battle=None), r"run\.battle"),
        (lambda run: run["chart"].pop(), r"run\.chart"),
    ],
)
def test_a_save_that_cannot_be_true_is_refused_by_field(spoil, complaint):
    data = snapshot(fight("blow"))
    spoil(data["run"])
    with pytest.raises(DataError, match=complaint):
        restore(CONTENT, data)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def test_a_garbled_save_is_either_refused_or_playable():
    dice, run, saves = Dice.seeded(1), Run.begin(NEWEST, "wanderer", 2), {}
    for move in bot_moves(run):
        run.play(move)
        saves[run.phase] = json.dumps(snapshot(run))
    junk = [None, 0, 1, 3, -1, 10**9, True, "", "blow", [], {}, *(phase.value for phase in Phase)]
    refused = 0
    for _ in range(1000):
        data = json.loads(dice.choice(list(saves.values())))
        holder, key = dice.choice(list(_places(data)))
        holder[key] = dice.choice(junk)
        try:
            run = restore(CONTENT, data)
        except DataError:
            refused += 1
            continue
        for _, move in zip(range(40), bot_moves(run, "masher"), strict=False):
            run.play(move)
    assert 500 < refused < 1000
