"""The text of the menus' stages can be read. The modes' have files of their own, for speed."""

from scripts.app import stages
from tests.game import inside_layout_daydream, inside_layout_nights, layout
from tests.game.stage_layout import check
from tests.input import hands
from tests.support.inside import frames, spawn


async def test_menus(root):
    await check(root, "menus")


async def test_crypt(root):
    await check(root, "crypt")


async def test_shell(root):
    await check(root, "shell")


async def test_gains(root):
    await check(root, "gains")


def test_every_module_of_stages_is_checked():
    tests = globals() | vars(inside_layout_nights) | vars(inside_layout_daydream)
    assert [name for name in stages.modules() if f"test_{name}" not in tests] == []


async def test_the_check_finds_each_kind_of_fault(root):
    hands.start_afresh()
    sample = spawn(root, "res://tests/game/layout_faults.tscn")
    await frames(3)
    assert sorted(layout.faults(sample)) == [
        "Faults/Covered 'Covered' is hidden by Faults/Box",
        "Faults/Outside 'Outside' runs off the screen",
        "Faults/Trimmed 'Far too long for its box' is cut short",
        "Faults/Under 'Under' overlaps Faults/Over 'Over'",
        "Frame/Spilt 'Far too long for its frame' spills out of Faults/Frame",
    ]
    sample.get_node("Veil").show()
    assert layout.faults(sample) == []
