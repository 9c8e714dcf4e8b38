"""Flashes and shake, and the cold open that is busiest with them."""

from itertools import pairwise

from godot import Camera2D, Color, Input, Vector2, is_instance_valid

from rules.modes import new_run
from scripts.services.profile import profile
from scripts.services.screen.flash_limit import FlashLimit
from scripts.services.screen.screen import screen
from tests.support.inside import frames, spawn


def fresh_screen(root, **settings):
    profile().open(None)
    profile().change(**settings)
    camera = Camera2D()
    camera.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
    root.add_child(camera)
    screen().clear()
    screen()._limit = FlashLimit()
    return screen().get_node("Flash"), camera


def opacity(flash):
    return flash.color.a if flash.visible else 0.0


def most_flashes_in_a_second(opacities):
    rises = [tick for tick, (a, b) in enumerate(pairwise([0, *opacities])) if b > a + 0.01]
    return max(sum(start <= tick < start + 60 for tick in rises) for start in rises)


def start_cold_open(root):
    hall = spawn(root, "res://scenes/arena/rooms/hall.tscn")
    hud = spawn(root, "res://scenes/ui/hud.tscn")
    cold_open = spawn(root, "res://scenes/modes/classic/cold_open.tscn")
    endings = []
    cold_open.finished.connect(lambda: endings.append(cold_open.seconds))
    cold_open.play(new_run("classic", 1), hall, hud)
    return cold_open, hall, hud, endings


def share(hud, bar):
    return hud.get_node(f"%{bar}").share


async def test_ten_flashes_a_second_show_as_three(root):
    flash, _ = fresh_screen(root)
    seen = []
    for tick in range(150):
        if tick % 6 == 0:
            screen().flash(Color.WHITE, 0.6, 0.05)
        seen.append(opacity(flash))
        await frames()
    assert most_flashes_in_a_second(seen) == 3


async def test_a_shake_moves_the_camera_within_its_strength_and_puts_it_back(root):
    _, camera = fresh_screen(root)
    screen().shake(0.01, 0.2)
    await frames(3)
    assert 3 < camera.offset.length() <= 12.8
    await frames(14)
    assert camera.offset == Vector2.ZERO


async def test_flashes_and_shake_can_each_be_turned_off(root):
    flash, camera = fresh_screen(root)
    for off in ("flashes", "shake"):
        screen().clear()
        profile().change(**{"flashes": 1.0, "shake": 1.0, off: 0.0})
        screen().flash(Color.WHITE, 1.0, 1.0)
        screen().shake(0.02, 1.0)
        await frames(3)
        assert flash.visible == (off != "flashes")
        assert (camera.offset != Vector2.ZERO) == (off != "shake")


async def test_the_cold_open_tells_its_story_in_time_with_few_flashes(root):
    flash, _ = fresh_screen(root)
    _, hall, hud, endings = start_cold_open(root)
    assert (share(hud, "Health"), share(hud, "Blood"), share(hud, "Wrath")) == (0.12, 0.6, 1)
    seen, clock, at_the_lid = [], [], None
    while not endings:
        lid_was_open = hall.coffin.is_open
        await frames()
        seen.append(opacity(flash))
        clock.append(hud.clock.seconds)
        if lid_was_open and not hall.coffin.is_open:
            at_the_lid = hud.clock.seconds, share(hud, "Health"), share(hud, "Blood")
    assert at_the_lid == (1, 0.12, 1)
    assert min(clock) == 1
    assert abs(endings[0] - 11.2) < 0.02
    assert (share(hud, "Health"), share(hud, "Blood"), share(hud, "Wrath")) == (1, 0, 0)
    assert not hud.clock.panicking
    assert 2 <= most_flashes_in_a_second(seen) <= 3


async def test_a_pause_stops_the_cold_open_and_its_clock(root):
    fresh_screen(root)
    cold_open, _, hud, _ = start_cold_open(root)
    await frames(50)
    root.get_tree().paused = True

    def picture():
        places = [view.position for view in cold_open.enemies.views.values()]
        return hud.clock.seconds, cold_open.count.position, places

    before = picture()
    await frames(90)
    assert picture() == before
    root.get_tree().paused = False
    await frames(20)
    assert hud.clock.seconds == 9


async def test_only_an_unbroken_hold_skips_and_it_clears_the_scene(root):
    fresh_screen(root)
    cold_open, hall, hud, endings = start_cold_open(root)
    await frames(90)
    for held in (110, 122):
        assert not endings
        Input.action_press("skip")
        await frames(held)
        Input.action_release("skip")
        await frames(2)
    assert len(endings) == 1
    assert not is_instance_valid(cold_open)
    assert not (hud.clock.panicking or hall.coffin.is_lit or screen().get_node("Dimming").visible)
