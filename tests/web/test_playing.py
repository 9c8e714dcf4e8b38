"""The exported game plays in Chromium as it does on the desktop."""

import json
from fnmatch import fnmatch

import pytest

from tests.web.player import PROBE, ask, click, until
from tests.web.tabs import waited_for
from tools.web import chromium, pack, release, server

SMALL = {"viewport": {"width": 640, "height": 360}}  # Few pixels, as they are drawn in software.
RUNS = {
    "classic": ["--nights", "1"],
    "blood-moon": ["--nights", "1"],
    "daydream": [],
}


@pytest.mark.parametrize("mode", RUNS)
def test_each_mode_plays_to_the_desktops_digest(visit, engine, tmp_path, mode):
    flags = ["--mode", mode, "--seed", "7", "--bot", "skilled", "--headless", *RUNS[mode]]
    engine.play(*flags, "--report", tmp_path / "report.json", timeout=600).assert_clean()
    desktop = json.loads((tmp_path / "report.json").read_text())
    tab = visit(server.query([*flags, "--report"]), script=chromium.UNPACED)
    assert desktop["digest"] and tab.report() == desktop
    assert waited_for(tab) == []


def test_a_night_is_started_and_played_with_clicks_and_keys(visit, host, tmp_path):
    host.stalled = {"art-*", "music-*"}  # Classic needs none of these.
    tab = visit("?seed=7", script=PROBE, **SMALL)
    tab.wait_for("READY")
    click(tab, "Classic/Start")
    until(tab, "main.mode is not None")
    tab.page.keyboard.down("Space")  # Held, it skips the opening.
    until(tab, "main.mode.run.clock_runs")
    tab.page.keyboard.up("Space")

    before = ask(tab, "main.mode.run.count.x")
    tab.page.keyboard.down("KeyD")
    until(tab, f"main.mode.run.count.x > {before} + 60")
    tab.page.keyboard.up("KeyD")
    tab.page.mouse.move(100, 200)
    tab.page.mouse.down()
    until(tab, "main.mode.run.count.aim_x < 0 < main.mode.run.count.strike_cooldown_left")
    tab.page.screenshot(path=tmp_path / "night.png")  # For whoever wants to look.
    tab.page.mouse.up()
    tab.page.keyboard.press("Escape")
    until(tab, "root.get_tree().paused")
    assert waited_for(tab) == []


def test_at_most_15_mb_is_fetched_before_the_menu(visit, host, site):
    listing = json.loads((site / release.LISTING).read_text())
    host.stalled = {path.rpartition("/")[2] for path in listing["later"]}
    visit(**SMALL).wait_for("READY")
    fetched = {site / listing["release"] / name for name in set(host.asked) - host.stalled - {""}}
    assert fetched == {site / path for path in listing["first"]}
    sizes = [release.gzipped_size(file.read_bytes()) for file in (site / "index.html", *fetched)]
    assert sum(sizes) <= 15_000_000


def test_every_script_can_be_imported_there(visit, site):
    tab = visit("?headless", script=PROBE)
    tab.wait_for("READY")
    scripts = pack.read(next(site.glob("*/index.pck")).read_bytes()).files
    modules = [path[:-3].replace("/", ".") for path in scripts if fnmatch(path, "scripts/*.py")]
    names = [module.removesuffix(".__init__") for module in modules]
    assert len(names) > 100
    assert ask(tab, f"len([__import__(name) for name in {names}])") == len(names)
