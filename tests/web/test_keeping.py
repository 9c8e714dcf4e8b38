"""Nothing is lost in a browser: not to a reload, a closed tab, Back, or a second tab."""

import json

import pytest

from tests.web.player import ask, click, until
from tests.web.tabs import NIGHT, SMALL, UNDRAWN, hunting, leave_and_return, stored, wait

PAUSED = "root.get_tree().paused"
REFUSED = """;Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""
FULL = (
    """;Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }"""
)


def test_leaving_the_tab_pauses_and_a_reload_continues_from_that_tick(visit, host):
    tab = hunting(visit)
    assert stored(tab, "classic") is None
    leave_and_return(tab)
    assert ask(tab, PAUSED)
    left = ask(tab, "main.mode.run.report()")

    tab.page.goto(host.address)
    tab.wait_for("READY")
    click(tab, "Classic/Continue")
    until(tab, f"main.mode is not None and {PAUSED}")
    assert ask(tab, "main.mode.run.report()") == left


def test_reloading_an_address_that_names_a_mode_keeps_its_save(visit):
    tab = hunting(visit)
    leave_and_return(tab)
    saved = stored(tab, "classic")
    tab.page.reload()
    tab.wait_for("READY")
    assert ask(tab, "main.mode is None")
    assert stored(tab, "classic")["state"] == saved["state"]


@pytest.mark.parametrize("how", ["reload", "close"])
def test_a_tab_that_goes_in_mid_night_saves_as_it_goes(visit, host, how):
    tab = hunting(visit)
    reached = ask(tab, "main.mode.run.ticks")
    other = visit("?fast=never", beside=tab)  # A page of the site that starts no game.
    if how == "reload":
        tab.page.goto(f"{host.address}?fast=never")
    else:
        tab.page.close(run_before_unload=True)
    assert wait(other, lambda: stored(other, "classic"))["state"]["state"]["ticks"] >= reached


def test_back_pauses_a_run_and_leaves_only_from_the_menu(visit, host):
    tab = hunting(visit)
    tab.page.keyboard.press("d")  # A browser honours only the history of a page that was used.
    tab.page.evaluate("history.back()")
    until(tab, PAUSED)
    assert tab.page.url == host.address + NIGHT

    click(tab, "Buttons/Quit")
    tab.wait_for("READY")
    tab.page.evaluate("history.back()")
    tab.page.wait_for_url("about:blank")


def test_two_tabs_both_put_their_runs_on_record(visit):
    """Both are under way before either run ends."""
    first = hunting(visit, "?mode=classic&night=2&seed=1")
    leave_and_return(first)
    second = hunting(visit, "?mode=classic&night=2&seed=2", beside=first)
    for tab in (second, first):
        ask(tab, "setattr(main.mode.run.count, 'hp', 0) or main.shell.resume()")
        until(tab, "main.mode.run.outcome != 'stopped'")
    recent = stored(second, "records")["modes"]["classic"]["recent"]
    assert [run["seed"] for run in recent] == [1, 2]


@pytest.mark.parametrize(
    ("script", "words"), [(REFUSED, "This browser stores nothing"), (FULL, "storage is full")]
)
def test_where_storage_is_refused_or_full_the_player_is_told_and_plays_on(visit, script, words):
    tab = visit(NIGHT, viewport=SMALL, script=UNDRAWN + script)
    tab.page.on("console", lambda line: words in line.text and tab.problems.remove(line.text))
    tab.page.wait_for_selector("#cover", state="hidden")
    until(tab, "main.mode is not None and main.mode.run.ticks")
    leave_and_return(tab)
    labels = "main.shell.get_node('Notices').find_children('*', 'Label', True, False)"
    assert words in ask(tab, f"' '.join(label.text for label in {labels})")
    ticks = ask(tab, "main.shell.resume() or main.mode.run.ticks")
    until(tab, f"main.mode.run.ticks > {ticks}")


def test_a_profile_goes_out_as_a_download_and_comes_back_as_an_upload(visit, tmp_path):
    tab = visit(viewport=SMALL, script=UNDRAWN)
    tab.wait_for("READY")
    ask(tab, "root.get_node('Profile').change(less_gore=True) or main.shell.open_settings(4)")
    with tab.page.expect_download() as download:
        click(tab, "Profile/Write")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert json.loads(file.read_bytes())["files"]["settings"]["less_gore"] is True

    ask(tab, "root.get_node('Profile').change(less_gore=False)")
    with tab.page.expect_file_chooser() as chooser:
        click(tab, "Profile/Load")
    chooser.value.set_files(file)
    until(tab, "root.get_node('Profile').settings.less_gore")
    assert stored(tab, "settings")["less_gore"] is True
