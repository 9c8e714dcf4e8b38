"""Random presses from every device, at every screen. The log must stay clean."""

import os
import random
import tempfile
from pathlib import Path

import godot
from godot import (
    Input,
    InputEventJoypadButton,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenTouch,
    Vector2,
    Vector2i,
)

from scripts.modes.launch import Launch
from tests.support.inside import frames

# For a longer hunt: MONKEY="SEED PRESSES" python3 dev.py test tests/game/inside_monkey.py
SEED, PRESSES = map(int, os.environ.get("MONKEY", "1 250").split())
KEYS = "W A S D E Q R P 1 2 3 4 SPACE SHIFT ENTER ENTER ENTER ESCAPE TAB UP DOWN LEFT RIGHT"
PAD = "A A A B X Y START LEFT_SHOULDER RIGHT_SHOULDER DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT"


def send(kind, **fields):
    event = kind()
    for name, value in fields.items():
        setattr(event, name, value)
    Input.parse_input_event(event)


def somewhere(dice, game):
    """Most often a button that is showing."""
    buttons = game.find_children("", "BaseButton", True, False)
    showing = [button for button in buttons if button.is_visible_in_tree()]
    if showing and dice.random() < 0.5:
        return dice.choice(showing).get_global_rect().get_center()
    return Vector2(dice.uniform(0, 1280), dice.uniform(0, 720))


async def press_something(dice, game):
    roll, start, end = dice.random(), somewhere(dice, game), somewhere(dice, game)
    key = getattr(godot, f"KEY_{dice.choice(KEYS.split())}")
    button = getattr(godot, f"JOY_BUTTON_{dice.choice(PAD.split())}")
    if dice.random() < 0.7:
        end = start
    for pressed, at in ((True, start), (False, end)):
        if roll < 0.35:
            send(InputEventKey, keycode=key, physical_keycode=key, pressed=pressed)
        elif roll < 0.55:
            send(InputEventJoypadButton, button_index=button, pressed=pressed)
        elif roll < 0.65:
            send(InputEventScreenTouch, position=at, pressed=pressed)
        else:
            send(InputEventMouseMotion, position=at, global_position=at)
            send(InputEventMouseButton, button_index=1, position=at, pressed=pressed)
        await frames(dice.choice((1, 1, 2, 5, 15)))


async def monkey_with(root, mode):
    dice = random.Random(f"{SEED} {mode}")
    root.get_window().size = Vector2i(1280, 720)
    with tempfile.TemporaryDirectory() as folder:
        game = godot.load("res://scenes/app/main.tscn").instantiate()
        game.launch = Launch(seed=SEED, data_dir=Path(folder))
        root.add_child(game)
        game.menu.disconnect("quit_chosen", game, "quit")
        game.get_node("InputGuard").free()  # It would drop nearly all that a monkey presses.
        furthest = 0
        for _ in range(PRESSES):
            elsewhere = game.mode is None or game.mode.key != mode
            if elsewhere and dice.random() < 0.2:
                game.shell.resume()
                night = 1 if mode == "daydream" else dice.randint(1, 10)
                game.play(Launch(mode=mode, seed=dice.randrange(1000), night=night))
            await press_something(dice, game)
            session = game.mode and game.mode.session
            furthest = max(furthest, session.run.report()["ticks"] if session else 0)
        game.free()
    assert furthest > 0


async def test_classic(root):
    await monkey_with(root, "classic")


async def test_blood_moon(root):
    await monkey_with(root, "blood-moon")


async def test_daydream(root):
    await monkey_with(root, "daydream")
