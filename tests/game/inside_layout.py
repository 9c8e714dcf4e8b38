"""Every stage's text can be read, at both ends of the text size, on a desktop and on a phone.

To check only some: STAGES="map pedlar" python3 dev.py test tests/game/inside_layout.py
"""

import importlib
import os
from itertools import product

from godot import load

from rules.runs.registry import MODES
from scripts.app import stages
from scripts.app.main import scene_of
from scripts.modes.launch import Launch
from scripts.services.input.safe_area import SafeArea
from scripts.services.profile import profile
from tests.game import layout
from tests.input import hands
from tests.support.inside import frames, spawn

MAIN = "res://scenes/app/main.tscn"
CHOSEN = os.environ.get("STAGES", "").split()
TEXT_SIZES = (1.0, 1.3)
SHAPES = {"desktop": ((1280, 720), (0, 0, 0, 0)), "phone": ((844, 390), (88, 4, 28, 4))}
KEEPS_ITS_SHAPE = ("rotate",)


async def faults_of(root, name):
    """The stage is arranged once, and then laid out again in each way while its run waits."""
    hands.start_afresh()
    game = load(MAIN).instantiate()
    game.launch = Launch(headless=True)
    root.add_child(game)
    await stages.arrange(stages.find(name), game, Launch(stage=name))
    await frames(3)
    if game.mode:
        game.mode.set_physics_process(False)
    where = {}
    for size, (shape, (window, insets)) in product(TEXT_SIZES, SHAPES.items()):
        profile().change(text_size=size)
        if name not in KEEPS_ITS_SHAPE:
            hands.resize(*window)
        SafeArea.pretend(hands.tree(), insets)
        await frames(4)
        safe = hands.tree().root.get_visible_rect().grow_individual(*(-side for side in insets))
        for fault in layout.faults(game, None if name in KEEPS_ITS_SHAPE else safe):
            where.setdefault(fault, []).append(f"{shape} {size:.0%}")
    profile().open(None)
    game.free()
    hands.tree().paused = False
    return [f"{name}: {fault} ({', '.join(ways)})" for fault, ways in where.items()]


async def check(root, module):
    found, loaded = [], [load(path) for path in (MAIN, *map(scene_of, MODES))]
    for name in importlib.import_module(f"scripts.app.stages.{module}").STAGES:
        if name in CHOSEN or not CHOSEN:
            found += await faults_of(root, name)
    loaded.clear()  # Until now it spared each stage from reading the same art again.
    assert not found, "\n" + "\n".join(found)


async def test_menus(root):
    await check(root, "menus")


async def test_crypt(root):
    await check(root, "crypt")


async def test_shell(root):
    await check(root, "shell")


async def test_classic(root):
    await check(root, "classic")


async def test_blood_moon(root):
    await check(root, "blood_moon")


async def test_daydream(root):
    await check(root, "daydream")


async def test_gains(root):
    await check(root, "gains")


def test_every_module_of_stages_is_checked_here():
    assert [name for name in stages.modules() if f"test_{name}" not in globals()] == []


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
