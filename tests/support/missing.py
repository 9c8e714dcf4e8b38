"""What happens to a test that lacks a package or a program. A pytest plugin: see conftest.py.

On a developer's machine it is skipped, and the summary says what to install. In CI on Linux, where
everything can be had, every skip is a failure.
"""

import os
import sys

import pytest

from tools.dev.paths import ROOT

ADVICE = "Run `python3 dev.py test`, or `pip install -r requirements-test.txt`."
_MISSING = "needs the package "


def pytest_runtest_setup(item):
    if item.get_closest_marker("linux") and sys.platform != "linux":
        pytest.skip("runs only on Linux")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    report = yield
    raised = report.call.excinfo if hasattr(report, "call") else None
    return _judged(report, raised, collector.path)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    report = yield
    return _judged(report, call.excinfo, item.path)


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    names = sorted(reason.removeprefix(_MISSING) for reason in reasons if _MISSING in reason)
    if names:
        terminalreporter.write_line(f"Some tests need {', '.join(names)}. {ADVICE}", yellow=True)


def _judged(report, raised, path):
    if report.failed and raised and (name := _absent_package(raised.value)):
        report.outcome, report.longrepr = "skipped", (str(path), 0, _MISSING + name)
    strict = os.environ.get("CI") and sys.platform == "linux"
    if strict and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr[2]}"
    return report


def _absent_package(error):
    while error is not None and not isinstance(error, ModuleNotFoundError):
        error = error.__cause__
    name = (error.name or "").partition(".")[0] if error else ""
    ours = name in ("", "godot", *sys.stdlib_module_names) or (ROOT / name).exists()
    # `dev.py test` has installed every package, so there a failed import is a mistake.
    return None if ours or os.environ.get("TESTS_HAVE_PACKAGES") else name
