import subprocess
import sys
import time

import pytest

from tools.dev.paths import ROOT
from tools.dev.steps import SetupError, Step


def step(folder, **options):
    return Step("Digging the grave", "Try a sharper spade.", folder / "grave", **options)


def start_digging(folder, seconds):
    """Another process, in the middle of the same step."""
    code = f"""
import time, pathlib
from tools.dev.steps import Step
folder = pathlib.Path({str(folder)!r})
def work(log):
    (folder / "begun").touch()
    time.sleep({seconds})
Step("Digging the grave", "", folder / "grave").ensure(work)
"""
    process = subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stderr=subprocess.DEVNULL)
    while not (folder / "begun").exists():
        assert process.poll() is None
        time.sleep(0.01)
    return process


def test_a_finished_step_is_silent_until_its_inputs_change(tmp_path, capsys):
    runs = []
    step(tmp_path, inputs=lambda: "six feet").ensure(runs.append)
    assert "Digging the grave..." in capsys.readouterr().err
    step(tmp_path, inputs=lambda: "six feet").ensure(runs.append)
    assert (len(runs), capsys.readouterr()) == (1, ("", ""))
    step(tmp_path, inputs=lambda: "seven feet").ensure(runs.append)
    assert len(runs) == 2


def test_a_deleted_output_is_made_again(tmp_path):
    hole = tmp_path / "hole"
    step(tmp_path, outputs=[hole]).ensure(lambda log: hole.touch())
    hole.unlink()
    step(tmp_path, outputs=[hole]).ensure(lambda log: hole.touch())
    assert hole.exists()


def test_an_edit_made_during_a_step_is_not_missed(tmp_path):
    source = ["first"]
    building = step(tmp_path, inputs=lambda: list(source))
    building.ensure(lambda log: source.append("edited"))
    assert not building.is_done()


def test_a_failure_names_the_step_the_cause_and_the_remedy(tmp_path):
    failing = [sys.executable, "-c", "print('hit a ' + 'rock'); raise SystemExit(3)"]
    with pytest.raises(SetupError) as failure:
        step(tmp_path).ensure(lambda log: log.run(failing))
    for part in ("Digging the grave failed", "code 3", "hit a rock", "Try a sharper spade."):
        assert part in str(failure.value)
    assert not step(tmp_path).is_done()


def test_a_killed_step_runs_again_and_knows_to_distrust_its_files(tmp_path):
    process = start_digging(tmp_path, 60)
    process.kill()
    process.wait()
    resumed = []
    step(tmp_path).ensure(lambda log: resumed.append(log.resuming))
    assert resumed == [True]


def test_two_set_ups_at_once_do_the_work_once(tmp_path):
    process = start_digging(tmp_path, 0.3)
    runs = []
    step(tmp_path).ensure(runs.append)
    assert (runs, process.wait()) == ([], 0)
