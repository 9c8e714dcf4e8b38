from dataclasses import replace

from rules.core import MAX_SEED
from rules.runs.options import Options
from rules.runs.registry import mode_of
from scripts.app.flags import parse
from scripts.services.browser import copy_link, query_of

RUNS = [
    ("classic", Options(seed=0)),
    ("classic", Options(seed=MAX_SEED, night=3, fast=True, edition=1)),
    ("daydream", Options(seed=-5)),
    ("blood-moon", Options(seed=20261225, daily=True, difficulty="hard")),
]


def test_a_links_query_starts_the_same_run():
    for mode, asked in RUNS:
        rules = mode_of(mode)
        options = rules.options_of(rules.start(asked))
        flags = [f"--{name}={value}" for name, value in query_of(mode, options).items()]
        launch = parse([flag.replace("--fast=1", "--fast") for flag in flags])
        assert launch.mode == mode
        assert rules.options_of(rules.start(launch.options())) == replace(options, daily=False)


def test_there_is_no_link_outside_a_browser():
    assert copy_link("classic", Options()) is None
