"""A whole career, from an empty profile. It takes about a minute of one core."""

import pytest

from tools.career import career

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", [1, 2])
def test_the_first_five_runs_each_earn_a_deed_and_all_opens_in_25_to_60(seed):
    played = career(seed)
    assert all(run.deeds for run in played.runs[:5])
    assert played.still_locked == []
    assert 25 <= len(played.runs) <= 60
