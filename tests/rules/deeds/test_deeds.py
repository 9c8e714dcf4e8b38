"""Every deed is earned by the real rules' events, and missed by a run that differs by a hair."""

import pytest

from rules.progress import deeds
from tests.rules.deeds import dreams, nights  # noqa: F401  They fill TRIALS.
from tests.rules.deeds.player import TRIALS, Player


def is_earned(key, just):
    player = Player(deeds()[key])
    TRIALS[key](player, just)
    return key in player.progress().earned


def test_each_deed_has_a_trial_and_each_trial_a_deed():
    assert sorted(TRIALS) == sorted(deeds())


@pytest.mark.parametrize("key", deeds())
def test_it_is_earned(key):
    assert is_earned(key, True)


@pytest.mark.parametrize("key", deeds())
def test_it_is_narrowly_missed(key):
    assert not is_earned(key, False)
