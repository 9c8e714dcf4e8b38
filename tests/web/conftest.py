"""The exported site in real Chromium. A test that asks for any of these fixtures is `slow`."""

import os
from pathlib import Path

import pytest

from tests.support.engine import need
from tests.web.host import Host
from tools.dev import engine as engines
from tools.web import chromium, server, template

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
DATA_HOME = os.environ.get("XDG_DATA_HOME")  # The tests move it, and templates are found by it.


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents and "site" in getattr(
            item, "fixturenames", ()
        ):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def site():
    """dist/web, exported again if the project has changed; or the folder in $WEB_SITE as it is."""
    if given := os.environ.get("WEB_SITE"):
        return Path(given)
    godot = engines.find()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", DATA_HOME or str(Path.home() / ".local/share"))
        need(template.at_hand(godot), "a web template: run `python3 dev.py export web` once")
        return server.current_site(godot)


@pytest.fixture
def host(site):
    """A server of its own for each test, and so an address with nothing stored for it."""
    with Host(site) as serving:
        yield serving


@pytest.fixture(scope="module")
def browser():
    need(chromium.find(), "Chromium (on Debian: apt-get install chromium)")
    with chromium.launched() as launched:
        yield launched


@pytest.fixture
def visit(browser, host):
    """Opens the page and returns its Tab: `visit("?mode=classic", has_touch=True)`.

    `script` runs before the page's own, and `beside` shares another tab's storage. The other
    options are those of Playwright's `new_context`. A problem left in a tab fails the test, as does
    a request to any other address.
    """
    tabs = []

    def open_tab(query="", *, script=None, beside=None, **options):
        context = beside.page.context if beside else browser.new_context(**DESKTOP | options)
        tabs.append(tab := chromium.Tab(context.new_page()))
        if script:
            tab.page.add_init_script(script)
        tab.page.goto(host.address + query, wait_until="commit")
        return tab

    yield open_tab
    for context in browser.contexts:
        context.close()
    ours = (host.address, f"blob:{host.address}", "data:")
    assert [problem for tab in tabs for problem in tab.problems] == []
    assert [url for tab in tabs for url in tab.requests if not url.startswith(ours)] == []
