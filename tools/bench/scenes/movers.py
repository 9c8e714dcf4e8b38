"""Times whole frames of Python movers and of GDScript movers, turn and turn about."""

import time

from godot import Node, Node2D, exposed, load, start

from tools.bench.scenes.harness import finish, frames, options

SCRIPTS = {"python": "mover.py", "gdscript": "mover.gd"}
SETTLING_FRAMES = 3


@exposed
class Movers(Node):
    def _ready(self) -> None:
        start(self._measure(**options()))

    async def _measure(self, nodes: int, rounds: int, length: int, python_first: bool) -> None:
        order = sorted(SCRIPTS, reverse=python_first)
        crowds = {name: _crowd(SCRIPTS[name], nodes) for name in order}
        taken: dict[str, list[float]] = {name: [] for name in crowds}
        for turn in range(rounds):
            for name in sorted(crowds, reverse=turn % 2 == 1):  # Neither always goes first.
                self.add_child(crowds[name])  # Out of the tree, the other crowd costs nothing.
                await frames(self, SETTLING_FRAMES)
                began = time.thread_time()
                await frames(self, length)
                taken[name].append((time.thread_time() - began) / length)
                self.remove_child(crowds[name])

        places = {name: crowd.get_child(nodes - 1).position.x for name, crowd in crowds.items()}
        for crowd in crowds.values():
            crowd.free()
        if not places["python"] or abs(places["python"] / places["gdscript"] - 1) > 0.05:
            self.get_tree().quit(1)
            raise RuntimeError(f"the two crowds did not do the same work: {places}")
        finish(self, taken)


def _crowd(script_name: str, nodes: int) -> Node2D:
    script = load(f"res://tools/bench/scenes/{script_name}")
    crowd = Node2D()
    crowd.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
    for _ in range(nodes):
        mover = Node2D()
        mover.set_script(script)
        crowd.add_child(mover)
    return crowd
