import random

from scripts.services.screen.flash_limit import FlashLimit


def test_a_fourth_large_flash_waits_for_the_second_to_pass():
    limit = FlashLimit()
    shown = [now for now in (0.0, 0.1, 0.2, 0.3, 0.99, 1.01, 1.05) if limit.admits(now, 0.5)]
    assert shown == [0.0, 0.1, 0.2, 1.01]


def test_faint_flashes_neither_count_nor_wait():
    limit = FlashLimit()
    assert all(limit.admits(tick / 60, 0.05) for tick in range(30))
    assert all(limit.admits(now, 0.5) for now in (0.5, 0.6, 0.7))


def test_two_flashes_in_one_frame_count_as_one():
    limit = FlashLimit()
    assert all(limit.admits(now, 0.4) for now in (0.0, 0.0, 0.3, 0.6))


def test_no_second_ever_holds_more_than_three():
    dice, limit = random.Random(1), FlashLimit()
    asked = sorted(dice.uniform(0, 20) for _ in range(400))
    shown = [now for now in asked if limit.admits(now, 1.0)]
    assert len(shown) > 45
    assert min(fourth - first for first, fourth in zip(shown, shown[3:], strict=False)) > 1
