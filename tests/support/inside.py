"""The engine's side of an `inside_*.py` file, and what its tests can import.

A test may be `async`. If it takes an argument, that is a fresh node in the tree, freed afterwards.
"""

import importlib
import inspect
import os
import re
import traceback
from contextlib import contextmanager

from godot import Engine, Input, InputEventKey, Node, exposed, load


async def frames(count=1):
    """Waits for whole frames. Each is one physics tick."""
    for _ in range(count):
        await Engine.get_main_loop().process_frame


async def press_key(key, wait=1):
    """Down and up, with `wait` frames after each."""
    for pressed in (True, False):
        event = InputEventKey()
        event.keycode = event.physical_keycode = key
        event.pressed = pressed
        Input.parse_input_event(event)
        await frames(wait)


def spawn(parent, scene_path):
    node = load(scene_path).instantiate()
    parent.add_child(node)
    return node


def expect_error(pattern):
    """The engine must log one error or warning that matches, during this test."""
    print(f"@expect {pattern}")


@contextmanager
def raises(kind, match=""):
    try:
        yield
    except kind as error:
        assert re.search(match, str(error)), f"{match!r} is not in {error!r}"
    else:
        raise AssertionError(f"{kind.__name__} was not raised")


@exposed
class Runner(Node):
    async def _ready(self):
        module_name, *names = os.environ["INSIDE_TESTS"].split()
        await frames()
        try:
            module = importlib.import_module(module_name)
            for name in names:
                if hasattr(module, name):
                    await self._run(name, getattr(module, name))
        finally:
            self.get_tree().quit()

    async def _run(self, name, test):
        print(f"@begin {name}")
        holder, verdict = Node(), "passed"
        self.add_child(holder)
        try:
            result = test(*[holder][: len(inspect.signature(test).parameters)])
            if inspect.iscoroutine(result):
                await result
        except Exception:
            print(traceback.format_exc())
            verdict = "failed"
        self.get_tree().paused = False
        holder.queue_free()
        await frames(2)
        print(f"@end {verdict}")
