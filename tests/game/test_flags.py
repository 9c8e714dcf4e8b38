import shlex

import pytest

from rules.runs.options import Options
from scripts.app.flags import parse
from scripts.modes.launch import Launch


def test_no_flags_mean_a_person_at_the_menu():
    assert parse([]) == Launch()
    assert Launch().attended


@pytest.mark.parametrize(
    ("flags", "mode"),
    [
        ("--bot masher", "classic"),
        ("--continue --fast", "classic"),
        ("--headless --nights 1", "classic"),
        ("--daily", "blood-moon"),
        ("--character country --bot skilled", "daydream"),
        ("--seed 4 --fast", None),
        ("--edition 1", None),
    ],
)
def test_a_flag_that_needs_a_mode_chooses_it(flags, mode):
    assert parse(flags.split()).mode == mode


@pytest.mark.parametrize(
    "added",
    ["'#0d0716'", "-NSDocumentRevisionsDebugMode YES", "-EpicPortal --token '' --xr-mode off"],
)
def test_what_a_platform_adds_does_not_stop_the_game(added):
    words = [*shlex.split(added), "--seed", "7", *shlex.split(added)]
    assert parse(words, among_others=True) == Launch(seed=7)
    with pytest.raises(SystemExit):
        parse([*words, "--mode", "garlic"], among_others=True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--mode chess", "'chess'"),
        ("--seed 1.5", "--seed: '1.5' is not a whole number"),
        ("--nights 0", "--nights: '0' is not a whole number from 1"),
        ("--recrod x", "--recrod"),
        ("--report no/such/folder/x.json", "--report: there is no folder"),
        ("--record .", "--record: . is a folder"),
        ("--daily --character elder", "--daily cannot be used with --character"),
        ("--daily --room garden", "--daily cannot be used with --room"),
        ("--daily --ascension 1", "--daily cannot be used with --ascension"),
        ("--replay x --bot skilled", "--replay cannot be used with --bot"),
        ("--replay x --continue", "--replay cannot be used with --continue"),
        ("--replay x --report ./x", "--replay and --report name the same file"),
        ("--data-dir ''", "--data-dir: the value is empty"),
        ("--screenshot x.png", "--screenshot needs --stage"),
        ("--mode classic --difficulty hard", "--difficulty does not apply to classic"),
        ("--mode classic --room hall", "--room does not apply to classic"),
        ("--difficulty grim", "grim"),
        ("--character nobody", "nobody"),
        ("--mode daydream --edition 99", "edition"),
        ("--edition 99", "edition"),
        ("--replay x --edition 1", "--replay cannot be used with --edition"),
    ],
)
def test_a_bad_flag_is_named_in_one_line(flags, message, capsys):
    with pytest.raises(SystemExit) as stop:
        parse(shlex.split(flags))
    error = capsys.readouterr().err
    assert (stop.value.code, error.count("\n")) == (2, 1)
    assert message in error


def test_a_choice_that_named_a_mode_does_not_follow_the_player_through_the_menu():
    flags = parse(["--difficulty", "hard", "--edition", "1", "--night", "4", "--seed", "9"])
    assert flags.options() == Options(9, edition=1, night=4, difficulty="hard")
    assert flags.chosen_in_menu("blood-moon").options() == Options(9, edition=1, night=4)
    assert flags.chosen_in_menu("daydream").options() == Options(9)
