"""pytest itself, on a machine that has no other package."""

import os
import subprocess
import sys

import pytest

from tools.dev.paths import ROOT

# An entry of None in sys.modules makes an import fail just as for a package that is not installed.
BARE_PYTEST = """
import pkgutil, sys, sysconfig, pytest
installed = pkgutil.iter_modules([sysconfig.get_path("purelib")])
for name in {each.name for each in installed} - {"colorama", "packaging", "pygments"}:
    sys.modules.setdefault(name, None)
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", *sys.argv[1:]]))
"""
SAMPLES = {
    "test_rule.py": "def test_rule(): pass",
    "test_art.py": "import numpy\ndef test_art(): pass",
    "test_late.py": "def test_late():\n    from PIL import Image",
    "test_shy.py": "import pytest\npytest.importorskip('garlic')",
}


def bare_pytest(*arguments, cwd=ROOT, ci=""):
    environment = os.environ | {"CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    environment |= {"PYTHONPATH": str(ROOT), "TESTS_HAVE_PACKAGES": ""}
    command = [sys.executable, "-c", BARE_PYTEST, *arguments]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


@pytest.fixture
def samples(tmp_path):
    for name, text in SAMPLES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_what_can_run_does_and_the_rest_is_named(samples):
    answer = bare_pytest("-p", "tests.support.missing", cwd=samples)
    assert answer.returncode == 0, answer.stdout
    assert "1 passed, 3 skipped" in answer.stdout
    assert "Some tests need PIL, numpy. Run `python3 dev.py test`" in answer.stdout


@pytest.mark.linux
def test_in_ci_every_kind_of_skip_is_a_failure(samples):
    options = ["-p", "tests.support.missing", "--continue-on-collection-errors"]
    answer = bare_pytest(*options, cwd=samples, ci="true")
    assert "1 failed, 1 passed" in answer.stdout and "2 errors" in answer.stdout


def test_the_projects_own_tests_can_be_collected():
    answer = bare_pytest("--collect-only")
    assert answer.returncode == 0, answer.stdout[-4000:] + answer.stderr
    assert "tests/rules/" in answer.stdout
