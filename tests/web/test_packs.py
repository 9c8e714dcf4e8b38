"""The art and music that follow the menu."""

import shutil

from tests.web.player import PROBE, ask, click, until
from tests.web.tabs import SMALL, UNDRAWN, hunting, stored, wait, waited_for
from tools.web import release

# A pack that brings nothing is given up after a second, and not after thirty.
HASTY = """;{
  const real = setTimeout;
  const isForPack = (ms) => ms === 30000 && new Error().stack.includes("packs.js");
  window.setTimeout = (then, ms, ...more) => real(then, isForPack(ms) ? 1000 : ms, ...more);
}"""


def playing(track):
    return f"root.get_node('Audio')._tracks[{track!r}].seconds_in() is not None"


def test_a_mode_chosen_early_shows_progress_and_survives_a_lost_connection(visit, host, tmp_path):
    status = "root.get_node('Packs/Waiting').get_node('%Status').text"
    host.broken = {"art-*", "music-*"}
    tab = visit(script=PROBE, viewport=SMALL)
    tab.expected.append("status of 503")
    tab.wait_for("READY")
    click(tab, "Daydream/Start")
    until(tab, f"root.has_node('Packs/Waiting') and 'Trying again' in {status}")
    click(tab, "Waiting/Dim/Panel/Page/Back")
    until(tab, "not root.get_node('Packs/Waiting').visible")

    host.stalled, host.broken = host.broken, set()
    click(tab, "Daydream/Start")
    until(tab, "0 < root.get_node('Packs/Waiting').get_node('%Bar').value < 1")
    tab.page.screenshot(path=tmp_path / "waiting.png")
    assert ask(tab, "main.mode is None") and " MB" in ask(tab, status)
    host.stalled = set()
    until(tab, "main.mode is not None")
    assert waited_for(tab) == []


def test_music_starts_when_it_arrives_and_an_early_load_waits_for_its_file(visit, host):
    host.stalled = {"music-title.pck"}
    tab = visit(script=UNDRAWN, viewport=SMALL)
    tab.wait_for("READY")
    length = "__import__('godot').load('res://assets/sound/night.ogg').get_length()"
    assert ask(tab, length) > 60 and waited_for(tab) == ["Waiting for music-night.pck"]
    assert not ask(tab, playing("title"))
    host.stalled = set()
    until(tab, playing("title"))


def test_a_stalled_pack_is_begun_again(visit, host):
    host.stalled = {"music-title.pck"}
    tab = visit(script=UNDRAWN + HASTY, viewport=SMALL)
    wait(tab, lambda: host.asked.count("music-title.pck") >= 2)
    assert not ask(tab, playing("title"))
    host.stalled = set()
    until(tab, playing("title"))


def test_the_music_that_is_wanted_goes_before_the_rest(visit, host):
    host.stalled = {"music-title.pck", "music-night.pck", "art-daydream.pck"}
    tab = hunting(visit, "?mode=blood-moon&room=chapel&seed=7&bot=skilled")
    until(tab, playing(ask(tab, "main.mode.run.room.music")))
    assert waited_for(tab) == []


def test_a_tab_whose_release_is_replaced_says_so_and_reloads_with_its_run(visit, host, tmp_path):
    host.broken = {"art-*", "music-*"}
    tab = hunting(visit, expected=["status of 503", "status of 404", "A newer Count Dawn"])
    old, new = release.exported_to(host.folder), "0123456789ab"
    site = shutil.copytree(host.folder, tmp_path / "site")
    (site / old).rename(site / new)
    for name in ("index.html", release.WORKER, release.LISTING):
        (site / name).write_text((site / name).read_text().replace(old, new))
    host.folder, host.broken = site, set()
    tab.wait_for("A newer Count Dawn is out.")

    reached = ask(tab, "main.mode.run.ticks")
    ask(tab, "main.show_menu() or main.menu.mode_chosen.emit('daydream')")
    until(tab, "button('Page/Reload')")
    asked = len(host.asked)
    tab.page.wait_for_timeout(2500)  # Longer than it waits to try again.
    assert len(host.asked) == asked
    with tab.page.expect_navigation():
        click(tab, "Page/Reload")
    wait(tab, lambda: any(url.endswith(f"{new}/art-daydream.pck") for url in tab.requests))
    assert stored(tab, "classic")["state"]["state"]["ticks"] >= reached
