"""The page around the game: its download, its messages, its input, and playing offline."""

import json
import re
import shutil

import pytest

from tests.web.player import ask, until
from tests.web.tabs import SMALL, UNDRAWN, hunting, running, wait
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
# Emscripten complains every ten seconds until the engine has compiled.
IMPATIENT = """;{
  const real = setInterval;
  window.setInterval = (then, ms, ...more) => real(then, ms === 10000 ? 20 : ms, ...more);
}"""
SOUND_ASKED = """;window.asked = [];
window.AudioWorkletNode = class extends AudioWorkletNode {
  constructor(...given) {
    super(...given);
    const note = ({ data }) => data.cmd === "read" && asked.push(data.data);
    this.port.addEventListener("message", note);
  }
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
        ("?mode=classic&continue", "there is no saved classic run"),
        ("?mode=", "mode: the value is empty"),
        ("?replay=data:,run", "replay: expected a file on this site"),
    ],
)
def test_a_bad_value_in_the_address_is_shown_as_text(visit, query, message):
    tab = visit(query, viewport=SMALL)
    assert message in shown(tab)
    tab.page.close()
    tab.problems.clear()


def test_a_slow_start_is_no_error(visit):
    tab = visit(viewport=SMALL, script=UNDRAWN + IMPATIENT)
    tab.wait_for("still waiting on run dependencies")
    tab.wait_for("READY")


def test_a_bad_table_is_left_to_the_games_own_page(visit):
    tab = hunting(visit, expected=["count-dawn: enemies.toml"])
    ask(tab, "main.mode.failed.emit('enemies.toml: no hunter is called garlic')")
    tab.wait_for("count-dawn: enemies.toml")
    labels = "main.menu.find_children('*', 'Label', True, False)"
    until(tab, f"any('garlic' in each.text and each.is_visible_in_tree() for each in {labels})")
    assert tab.page.is_hidden("#cover")


def test_a_copied_link_starts_the_same_run(visit, host):
    seed = 2**53 + 1  # More than JavaScript's numbers hold.
    granted = ["clipboard-read", "clipboard-write"]
    tab = hunting(visit, f"?mode=classic&night=2&fast&seed={seed}&utm=a", permissions=granted)
    copy = "__import__('sys').modules['scripts.services.browser'].copy_link"
    link = ask(tab, f"{copy}('classic', main.mode.session.options)")
    wait(tab, lambda: tab.page.evaluate("navigator.clipboard.readText()") == link)
    assert link.startswith(host.address) and "utm" not in link
    other = hunting(visit, link.removeprefix(host.address))
    options = "repr(main.mode.session.options)"
    assert ask(other, options) == ask(tab, options) and str(seed) in ask(other, options)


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


def test_sound_keeps_flowing_in_blocks_of_512_frames(visit):
    tab = running(visit(viewport=SMALL, script=UNDRAWN + SOUND_ASKED))
    tab.page.mouse.click(5, 5)
    wait(tab, lambda: tab.page.evaluate("asked.length") > 100)  # The buffer holds four.
    assert set(tab.page.evaluate("asked")) == {512 * 2}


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
