"""The Crypt, and what the menu says of a player's progress."""

import gc
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from godot import ResourceLoader, load

from rules.modes.blood_moon import text
from rules.progress import Progress, collection, deeds, opener
from rules.runs.options import Options, RunSummary, daily_seed
from rules.runs.registry import MODES, mode_of
from scripts.app.crypt.crypt import COLLECTION, DEEDS, RECORDS
from scripts.app.crypt.gallery import exhibits_of
from scripts.modes.launch import Launch
from scripts.services.packs.packs import Pack, packs
from scripts.services.profile import profile
from tests.game import layout
from tests.input import hands
from tests.input.hands import DOWN, LEFT, RB, RIGHT, A, B, centre, focused, look, press
from tests.support.inside import frames

DREAM = Options(77, 2, character="country", ascension=2, locked=("old_habits",))


@asynccontextmanager
async def menu(root, **flags):
    hands.start_afresh()
    with TemporaryDirectory() as folder:
        game = load("res://scenes/app/main.tscn").instantiate()
        game.launch = Launch(data_dir=Path(folder), **flags)
        root.add_child(game)
        await frames(20)
        try:
            yield game
        finally:
            game.free()
            profile().open(None)


def words(node):
    return " ".join(layout.readable(node))


def meet(mode, kind, *keys):
    profile().grant(Progress(met={mode: {kind: frozenset(keys)}}))


def record_a_dream(**changes):
    build = {"cards": {"blow+": 2}, "keepsakes": {"spare_reed": 1}}
    run = RunSummary("daydream", 77, 5, "killed", "country", edition=2, options=DREAM, build=build)
    profile().finish_run(replace(run, earns=False, **changes))


async def shelf(game, mode, kind):
    crypt = game.open_crypt(COLLECTION)
    crypt.show_mode(mode)
    crypt.collection.kinds.current_tab = list(collection(mode)).index(kind)
    await frames(15)
    return crypt.collection.gallery


async def latest_run(game, mode):
    crypt = game.open_crypt(RECORDS)
    crypt.show_mode(mode)
    await look(game)
    await hands.click(centre(crypt.records.get_node("%Runs").get_child(0)))
    await look(game)
    return crypt


async def test_a_mode_whose_first_run_is_saved_has_been_played(root):
    async with menu(root, mode="daydream", character="country", seed=1) as game:
        game.mode.make(game.mode.run.legal_moves()[0])
        game.show_menu()
        await frames(20)
        entry = game.menu.entries["daydream"]
        assert entry.resume.visible and "No best yet" in words(entry)


async def test_the_menu_shows_each_modes_progress_and_lets_go_of_its_pictures(root):
    async with menu(root) as game:
        entry = game.menu.entries["daydream"]
        assert "Not yet played" in words(entry)
        record_a_dream()
        first = next(iter(deeds("daydream")))
        profile().grant(Progress({first: "2026-01-01"}, won={"daydream": {"country": 4}}))
        game.show_menu()
        await frames(20)
        earned = sum(map(profile().progress().has, deeds("daydream").values()))
        assert earned and f"Best: 5 fights 4 {earned}/{len(deeds('daydream'))}" in words(entry)
        poster = entry.get_node("%Picture").texture.resource_path
        game.open_crypt()
        game.shell.resume()
        game.menu.close()
        await frames(25)
        gc.collect()
        assert not ResourceLoader.has_cached(poster)


async def test_the_daily_hunt_starts_from_the_menu_on_todays_seed(root):
    async with menu(root, seed=5) as game:
        days = {daily_seed(datetime.now(UTC).date())}
        await hands.click(centre(game.menu.get_node("%Daily")))
        options = game.mode.session.options
        assert options.daily and not options.locked
        assert options.seed in {*days, daily_seed(datetime.now(UTC).date())}


async def test_a_deed_shows_how_near_it_is_and_what_it_opens(root):
    async with menu(root) as game:
        deed = next(each for each in deeds("blood-moon").values() if each.unlocks and each.goal > 2)
        profile().grant(Progress(best={deed.key: 2}))
        crypt = game.open_crypt(DEEDS)
        crypt.show_mode("blood-moon")
        await frames(3)
        rows = crypt.deeds.get_node("%Rows").get_children()
        assert len(rows) == len(deeds("blood-moon"))
        (row,) = (words(row) for row in rows if deed.name in words(row))
        lock = mode_of("blood-moon").locks()[deed.unlocks[0]]
        assert deed.text in row and f"2 / {deed.goal}" in row and lock.name in row


def test_everything_that_can_be_met_or_held_has_an_exhibit_in_every_edition():
    for mode in MODES:
        for edition in mode_of(mode).editions():
            exhibits, listing = exhibits_of(mode, edition), mode_of(mode).listing(edition)
            for kind in listing.keys() & {*collection(mode), "boons"}:
                for key in listing[kind]:
                    exhibit = exhibits.find(kind, key)
                    assert exhibit.name and (exhibit.lines or exhibit.stand), (mode, key)


async def test_a_relic_is_a_silhouette_until_it_is_met_and_a_locked_one_names_its_deed(root):
    async with menu(root) as game:
        relics = mode_of("blood-moon").library.load().relics
        locks = profile().progress().held_back("blood-moon", "relics")
        known, unknown, *_ = (key for key in relics if key not in locks)
        locked = next(iter(locks))
        meet("blood-moon", "relics", known)
        gallery = await shelf(game, "blood-moon", "relics")
        said = {}
        for key in (known, unknown, locked):
            niche = gallery.niches[list(relics).index(key)]
            niche.grab_focus()
            await frames(4)
            said[key] = words(gallery.plaque)
            assert (niche.get_node("%Picture").material is None) == (key == known)
            assert (relics[key].name in said[key]) == (key == known)
        assert text.describe(relics[known]) in said[known]
        assert "Not yet met" in said[unknown]
        assert opener("blood-moon", locks[locked].key).text in said[locked]


async def test_only_the_pictures_in_view_are_loaded_and_none_outlives_its_page(root):
    async with menu(root) as game:
        keys, exhibits = collection("daydream")["cards"], exhibits_of("daydream")
        paths = [exhibits.find("cards", key).picture for key in keys]

        def loaded():
            gc.collect()
            return {path for path in paths if ResourceLoader.has_cached(path)}

        before = loaded()
        gallery = await shelf(game, "daydream", "cards")
        assert paths[1] in loaded() and len(loaded() - before) <= 60 < len(paths)
        gallery.niches[-1].grab_focus()
        await frames(4)
        assert paths[-1] in loaded() and paths[1] not in loaded() - before
        game.shell.find_child("Crypt", True, False).tabs.current_tab = DEEDS
        await frames(3)
        assert loaded() <= before


async def test_the_collection_waits_for_a_modes_pack_and_the_deeds_do_not(root):
    async with menu(root) as game:
        packs()._missing.append(Pack("art.pck", 9, ["daydream"], {}))
        try:
            crypt = game.open_crypt(DEEDS)
            crypt.show_mode("daydream")
            assert crypt.deeds.visible
            crypt.tabs.current_tab = COLLECTION
            assert packs()._waiting.visible and not crypt.collection.gallery.niches
            await look(game)
            await hands.type_keys("Escape")
            assert not packs()._waiting.visible and "not arrived" in words(crypt)
        finally:
            packs()._missing.clear()
        crypt.show_mode("daydream")
        assert crypt.collection.gallery.niches


async def test_the_pad_goes_from_the_menu_through_the_crypt_and_back(root):
    async with menu(root) as game:
        meet("classic", "hunters", "pilgrim", "huntress")
        profile().finish_run(RunSummary("classic", 1897, 6, "burned", earns=False))
        await press(DOWN, LEFT)
        assert focused().name == "Crypt", focused().name
        await press(A)
        crypt = game.shell.find_child("Crypt", True, False)
        await look(game)
        await press(DOWN)
        assert crypt.deeds.is_ancestor_of(focused())
        await press(RB, DOWN, DOWN, RIGHT)
        await frames(15)
        assert focused() is crypt.collection.gallery.niches[1]
        assert "Huntress Hunter Health" in words(crypt.collection.gallery.plaque)
        await look(game)
        await press(RB, DOWN, RIGHT)
        assert "6 nights  ·  Burned Seed 1897" in words(focused())
        await look(game)
        await press(A)
        assert focused().name == "Again" and "too old" in words(crypt.run)
        await look(game)
        await press(B)
        assert crypt.records.visible and "Seed 1897" in words(focused())
        await look(game)
        await press(B)
        assert focused() is game.menu.get_node("%Crypt")


async def test_a_finger_turns_the_pages_and_reads_a_card(root):
    async with menu(root, touch=True) as game:
        meet("daydream", "cards", "wail")
        await hands.tap(centre(game.menu.get_node("%Crypt")))
        crypt = game.shell.find_child("Crypt", True, False)
        tab = crypt.tabs.global_position + crypt.tabs.get_tab_rect(COLLECTION).get_center()
        for point in (centre(crypt.buttons["daydream"]), tuple(tab)):
            await frames(40)
            await hands.tap(point)
        await frames(40)
        gallery = crypt.collection.gallery
        await hands.tap(centre(gallery.niches[collection("daydream")["cards"].index("wail")]))
        await frames(15)
        assert "Wail+" in words(gallery.plaque)
        await hands.tap(centre(crypt.get_node("%Back")))
        await frames(2)
        assert game.shell.find_child("Crypt", True, False) is None


async def test_a_past_run_shows_its_deck_and_starts_again_exactly_as_it_began(root):
    async with menu(root) as game:
        record_a_dream()
        crypt = await latest_run(game, "daydream")
        assert "Ascension 2" in words(crypt.run) and "Blow+" in words(crypt.run.gallery.plaque)
        assert [niche.get_node("%Count").text for niche in crypt.run.gallery.niches] == ["2+", ""]
        await hands.click(centre(crypt.run.get_node("%Again")))
        assert game.mode.session.options == DREAM


async def test_playing_a_seed_again_or_opening_a_link_asks_before_it_replaces_a_save(root):
    async with menu(root) as game:
        profile().finish_run(RunSummary("classic", 31, 2, "killed", earns=False))
        game.play(Launch(mode="classic", seed=9, bot="skilled"))
        game.mode.session.step()
        game.show_menu()
        crypt, prompt = await latest_run(game, "classic"), game.menu.get_node("%ReplacePrompt")
        await hands.click(centre(crypt.run.get_node("%Again")))
        assert prompt.visible and game.mode is None and profile().saved_run("classic").seed == 9
        await look(game)
        await hands.click(centre(prompt.get_node("%NewRun")))
        assert (game.mode.run.seed, game.mode.run.edition) == (31, 1)
        game.mode.session.step()
        game.show_menu()

        game._obey(replace(game.launch, mode="classic", seed=12, locked=()))
        assert prompt.visible and game.mode is None
        await look(game)
        await hands.click(centre(prompt.get_node("%NewRun")))
        assert game.mode.run.seed == 12


async def test_a_record_of_unknown_things_is_shown_as_plain_text(root):
    async with menu(root) as game:
        record_a_dream(build={"cards": {"[img]x[/img]": 1}, "spells": {"hex": 3}})
        crypt = await latest_run(game, "daydream")
        assert "[img]x[/img]" in words(crypt.run.gallery.plaque)
        record_a_dream(edition=99, options=Options(1, 99))
        crypt = await latest_run(game, "daydream")
        assert crypt.run.get_node("%Again").disabled and "cannot play" in words(crypt.run)


async def test_records_show_the_best_of_every_edition_and_ascension_apart(root):
    async with menu(root) as game:
        for score, edition in ((11, 1), (4, 2), (3, 1)):
            profile().finish_run(
                RunSummary("classic", score, score, "killed", edition=edition, earns=False)
            )
        record_a_dream()
        record_a_dream(score=9, options=replace(DREAM, ascension=0))
        crypt = game.open_crypt(RECORDS)
        await frames(15)
        assert layout.readable(crypt.records.get_node("%Bests")) == [
            *("Edition 2", "Longest run", "4 nights"),
            *("Edition 1", "Longest run", "11 nights"),
        ]
        crypt.show_mode("blood-moon")
        assert crypt.records.get_node("%Empty").visible
        crypt.show_mode("daydream")
        await frames(2)
        name = mode_of("daydream").choices()["character"]["country"].name
        bests = layout.readable(crypt.records.get_node("%Bests"))
        assert bests == ["Edition 2", f"{name}, Ascension 2", "5 fights", name, "9 fights"]


async def test_the_pad_scrolls_a_long_list_of_bests_under_their_own_names(root):
    async with menu(root) as game:
        tallies = {"hunters": 9, "bosses": 1, "blood": 99}
        for variant in ("daily", "easy", "normal", "hard"):
            for each, edition in product((variant, f"{variant}_endless"), (1, 2)):
                profile().finish_run(
                    RunSummary("blood-moon", 1, 3, "won", each, tallies, "", edition, earns=False)
                )
        profile().change(text_size=1.3)
        crypt = game.open_crypt(RECORDS)
        crypt.show_mode("blood-moon")
        await frames(2)
        await press(DOWN, DOWN)
        assert focused() is crypt.records.get_node("%Figures/Scroll"), focused().get_path()
        assert focused().scroll_vertical > 0
        await press(RIGHT)
        assert focused().get_parent() is crypt.records.get_node("%Runs")
        last_best = crypt.records.get_node("%Bests").get_child(-1)
        assert last_best.get_node("Caption").text == "Ancient, Endless"
        profile().reset("text_size")
