"""The page around the game: its download, its messages, its input, and playing offline."""

import json
import re
import shutil

import pytest

from tests.web.tabs import SMALL, running, wait
from tools.web.chromium import UNPACED

NO_WEBGL_2 = """{
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
    return kind === "webgl2" ? null : real.call(this, kind, ...more);
  };
}"""
# Playwright lets every page play sound, so this one starts suspended as a player's does.
SILENT_AT_FIRST = """window.AudioContext = class extends AudioContext {
  constructor(options) { super(options); this.suspend(); window.sound = this; }
};"""
DEFAULTS_LEFT = """window.left = [];
for (const kind of ["keydown", "contextmenu", "selectstart"])
  addEventListener(kind, (event) => event.defaultPrevented || left.push(kind));"""


def shown(tab):
    tab.page.wait_for_selector("#again")
    return tab.page.inner_text("#cover")


def listing(folder):
    return json.loads((folder / "release.json").read_text())


def test_the_bar_counts_the_bytes_of_every_file(visit, host):
    host.stalled = {"libpythonscript.wasm"}
    tab = visit(viewport=SMALL)
    sizes = listing(host.folder)["first"]
    (stalled,) = (size for name, size in sizes.items() if name.endswith("libpythonscript.wasm"))
    expected = 1 - stalled / 2 / sum(sizes.values())
    bar = tab.page.wait_for_selector("#bar")
    wait(tab, lambda: bar.evaluate("(bar) => bar.value") == pytest.approx(expected, abs=0.002))
    host.stalled = set()
    tab.wait_for("READY")
    assert tab.page.is_hidden("#cover")


def test_a_failed_download_is_named_and_only_it_is_fetched_again(visit, host):
    modules = ["index.wasm", "index.side.wasm", "libpythonscript.wasm"]
    host.broken = set(modules)
    tab = visit(viewport=SMALL)
    for module in modules:
        assert f"{module}: the server answered 503" in shown(tab)
        assert "could not be downloaded" in shown(tab) and tab.page.is_hidden("#bar")
        host.broken.remove(module)
        tab.problems.clear()
        tab.page.click("#again")
    tab.wait_for("READY")
    assert host.asked.count("index.pck") == 1


def test_a_module_that_does_not_compile_is_reported(visit, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    module = host.folder / listing(host.folder)["release"] / "index.wasm"
    module.write_bytes(bytes(module.stat().st_size))
    tab = visit(viewport=SMALL)
    assert "The game has stopped" in shown(tab)
    tab.problems.clear()


def test_the_pages_own_script_failing_is_reported(visit, host):
    host.broken = {"downloads.js"}
    tab = visit()
    assert "could not be downloaded" in shown(tab)
    tab.problems.clear()


def test_without_webgl_2_it_says_so_and_downloads_nothing_large(visit, host):
    assert "needs WebGL 2" in shown(visit(script=NO_WEBGL_2))
    assert not [name for name in host.asked if name.endswith((".wasm", ".pck"))]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?seed=<b>7</b>", "--seed: '<b>7</b>' is not a whole number"),
        ("?fast=perhaps", 'fast: expected 1 or 0, found "perhaps"'),
        ("?mode=", "mode: the value is empty"),
        ("?replay=data:,run", "replay: expected a file on this site"),
    ],
)
def test_a_bad_value_in_the_address_is_shown_as_text(visit, query, message):
    tab = visit(query, viewport=SMALL)
    assert message in shown(tab)
    tab.page.close()
    tab.problems.clear()


def test_keys_and_clicks_are_the_games_and_sound_starts_at_the_first(visit):
    tab = running(visit("?utm_source=a", viewport=SMALL, script=SILENT_AT_FIRST + DEFAULTS_LEFT))
    assert tab.page.evaluate("sound.state") == "suspended"
    tab.page.mouse.click(5, 5, button="right")
    wait(tab, lambda: tab.page.evaluate("sound.state") == "running")
    tab.page.evaluate("document.activeElement.blur()")
    for key in ("Space", "ArrowDown", "ArrowRight", "Control+a"):
        tab.page.keyboard.press(key)
    assert tab.page.evaluate("[scrollX, scrollY, String(getSelection())]") == [0, 0, ""]
    assert tab.page.evaluate("left") == ["keydown", "keydown"]  # Control and A.


def kept_releases(tab):
    return [name.split()[-1] for name in tab.page.evaluate("caches.keys()")]


def keeps_only(tab, release):
    is_served = "Boolean(navigator.serviceWorker.controller)"
    wait(tab, lambda: kept_releases(tab) == [release] and tab.page.evaluate(is_served))


def test_it_plays_offline_and_a_new_release_replaces_the_old_one_whole(visit, host, tmp_path):
    old = listing(host.folder)["release"]
    tab = visit("?headless")
    keeps_only(tab, old)
    errors = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")["errors"]
    assert errors == []

    host.broken = {"*"}
    tab.page.add_init_script(UNPACED)
    tab.page.goto(f"{host.address}?mode=daydream&bot=masher&headless&report")
    assert tab.report()["outcome"] == "killed"

    new = "0123456789ab"
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    (host.folder / old).rename(host.folder / new)
    for name in ("index.html", "service-worker.js"):
        (host.folder / name).write_text((host.folder / name).read_text().replace(old, new))
    host.broken = set()
    tab.requests.clear()
    tab.page.goto(f"{host.address}?headless")
    keeps_only(tab, new)
    assert {found for url in tab.requests for found in re.findall(r"/(\w{12})/", url)} == {new}
