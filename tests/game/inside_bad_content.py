"""What the player sees when someone has edited the content badly, or from under a save."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.runs.registry import mode_of
from scripts.app.crypt.crypt import COLLECTION, RECORDS
from scripts.modes.launch import Launch
from scripts.services.profile import profile
from tests.game import layout
from tests.input import hands
from tests.input.hands import centre, click, look
from tests.input.inside_journeys import leave, start_game


@contextmanager
def edited(mode, file, old, new):
    """As if someone had saved this change to one of the mode's tables."""
    library = mode_of(mode).library
    read = library.read
    assert old.encode() in read(file)
    library.read = lambda name: (
        read(name).replace(old.encode(), new.encode(), 1) if name == file else read(name)
    )
    try:
        yield
    finally:
        library.read = read


async def press(game, button):
    await look(game)
    await click(centre(button))
    await look(game)


def words(node):
    return " ".join(layout.readable(node))


async def test_a_bad_table_is_named_with_a_way_back_and_mending_it_needs_no_restart(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder))
        page, start = game.menu.get_node("%ProblemPage"), game.menu.entries["daydream"].start
        with edited("daydream", "boons.toml", "great = true", "graet = true"):
            await press(game, start)
            assert game.mode is None and "boons.toml" in words(page) and "graet" in words(page)
            await hands.type_keys("Escape")
            assert not page.visible and start.is_visible_in_tree()
            crypt = game.open_crypt(RECORDS)  # It names characters, and must do without them.
            crypt.show_mode("daydream")
            assert crypt.records.visible
            crypt.tabs.current_tab = COLLECTION
            assert "graet" in crypt.get_node("%Problem").text and not crypt.collection.visible
            game.shell.resume()
            await press(game, start)
            await press(game, page.get_node("%Retry"))
            assert page.visible
        await press(game, page.get_node("%Retry"))
        assert game.mode is not None and not game.menu.is_open
        await leave(game)


async def test_a_missing_drawing_is_named_before_the_run_begins(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder))
        with edited("daydream", "boons.toml", 'icon = "breath"', 'icon = "bellows"'):
            await press(game, game.menu.entries["daydream"].start)
        assert game.mode is None and "bellows" in words(game.menu.get_node("%ProblemPage"))
        await leave(game)


async def test_a_save_that_needs_a_removed_row_names_it_and_comes_back_with_it(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder))
        game.play(Launch(mode="daydream", character="wanderer", seed=1, bot="skilled"))
        run = game.mode.run
        while not run.boons:
            game.mode.session.step()
        boon = run.boons[0].key
        game.show_menu()
        save, resume = Path(folder, "daydream.json"), game.menu.entries["daydream"].resume
        before = save.read_bytes()
        with edited("daydream", "boons.toml", f"[{boon}]", "[renamed]"):
            await press(game, resume)
            assert game.mode is None and boon in words(game.shell)
        assert save.read_bytes() == before and profile().saved_run("daydream")
        await press(game, resume)
        assert game.mode.session.run.report() == run.report()
        await leave(game)
