"""Checks that the text of stages can be read, at both ends of the text size and in two shapes.

To check only some: STAGES="map pedlar" python3 dev.py test tests/game -k layout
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
from tests.support.inside import frames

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
