import pytest

from rules.core import DataError
from rules.runs.options import Options, RunSummary
from scripts.app.again import options_to_repeat
from scripts.app.flags import parse


@pytest.mark.parametrize(
    ("mode", "variant", "name", "key"),
    [
        ("blood-moon", "hard_endless", "difficulty", "hard"),
        ("blood-moon", "daily", "difficulty", "normal"),
        ("daydream", "country", "character", "country"),
        ("daydream", "nobody_known", "character", "wanderer"),
    ],
)
def test_a_record_with_no_options_is_repeated_as_its_variant_says(mode, variant, name, key):
    options = options_to_repeat(RunSummary(mode, 7, 3, variant=variant))
    assert (options.seed, options.edition, getattr(options, name)) == (7, 1, key)


@pytest.mark.parametrize("options", [Options(1, 99), Options(1, 2, locked=("no_such_lock",))])
def test_a_record_that_this_version_cannot_start_is_refused(options):
    with pytest.raises(DataError):
        options_to_repeat(RunSummary("blood-moon", 1, 3, edition=options.edition, options=options))


def test_the_locked_flag_names_the_shut_locks_or_none():
    assert parse(["--mode=blood-moon"]).locked is None
    assert parse(["--mode=blood-moon", "--locked=none"]).locked == ()
    assert parse(["--room=hall", "--locked=elder,chapel"]).locked == ("elder", "chapel")


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--mode=blood-moon", "--locked=elder,cellar"], "cellar"),
        (["--mode=classic", "--locked=elder"], "classic"),
        (["--daily", "--locked=elder"], "--daily"),
        (["--locked=elder"], "--mode"),
    ],
)
def test_a_bad_list_of_locks_is_named(flags, named, capsys):
    with pytest.raises(SystemExit):
        parse(flags)
    assert named in capsys.readouterr().err
