"""Text and buttons stay in the safe area on every shape of screen, at the largest text size."""

from pathlib import Path
from tempfile import TemporaryDirectory

from godot import BaseButton, Label, Rect2, ScrollContainer, TabBar, Vector2

from scripts.services.input.safe_area import SafeArea
from scripts.services.profile import profile
from tests.input import hands
from tests.input.inside_journeys import leave, start_game
from tests.support.inside import frames

NO_CUTOUT = (0, 0, 0, 0)
SCREENS = {
    "4:3": (1024, 768, NO_CUTOUT),
    "16:9": (1280, 720, NO_CUTOUT),
    "20:9, cutout on the left": (1600, 720, (88, 4, 28, 4)),
    "20:9, cutout on the right": (1600, 720, (28, 4, 88, 4)),
    "32:9": (2560, 720, NO_CUTOUT),
}


def strays(node, safe):
    """The texts and buttons under `node` that are not wholly inside `safe`."""
    if isinstance(node, Label | BaseButton | TabBar | ScrollContainer):
        if not node.is_visible_in_tree() or (isinstance(node, Label) and not node.text):
            return
        if not safe.grow(1).encloses(drawn_rect(node)):
            yield f"{node.get_parent().name}/{node.name}"
    if not isinstance(node, ScrollContainer):
        for child in node.get_children():
            yield from strays(child, safe)


def drawn_rect(control):
    rect = Rect2(0, 0, *control.size)
    if isinstance(control, Label):  # A centred line may sit in a box as wide as the screen.
        letters = (control.get_character_bounds(at) for at in range(len(control.text)))
        inked = [each for each in letters if each.has_area()]
        rect = inked[0] if inked else rect
        for each in inked:
            rect = rect.merge(each)
    return control.get_global_transform_with_canvas() * rect


async def strays_on_any_screen(game):
    found = set()
    for name, (width, height, (left, top, right, bottom)) in SCREENS.items():
        hands.resize(width, height)
        SafeArea.pretend(hands.tree(), (left, top, right, bottom))
        await frames(3)
        safe = hands.tree().root.get_visible_rect().grow_individual(-left, -top, -right, -bottom)
        found |= {f"{stray} at {name}" for stray in strays(game, safe)}
    return found


async def test_menu_settings_crypt_hud_pause_and_debrief(root):
    with TemporaryDirectory() as folder:
        game = await start_game(root, data_dir=Path(folder))
        profile().change(text_size=1.3, cold_open_once=True, cold_open_seen=True)
        await frames(30)
        found = await strays_on_any_screen(game)
        for opening in (game.open_crypt, game.shell.open_settings):
            opening()
            found |= await strays_on_any_screen(game)
        game.shell.resume()

        game.menu.mode_chosen.emit("classic")
        await frames(250)
        game.shell.pause()
        found |= await strays_on_any_screen(game)
        hall_centre = game.get_viewport().get_canvas_transform() * Vector2(640, 360)
        assert tuple(hall_centre) == (1280, 360), "the hall must follow a resize during a pause"
        game.shell.resume()
        game.mode.run.clock = game.mode.run.night_length - 1
        await hands.until(lambda: game.mode.debrief.is_open)
        await frames(90)
        found |= await strays_on_any_screen(game)
        profile().reset("text_size")
        await leave(game)
    assert not found, sorted(found)
