"""Reuses the instances of one effect, so that a busy night makes no more nodes than a calm one."""

from collections import deque
from typing import Any

from godot import Node2D, PackedScene, Vector2, export, export_range, exposed


@exposed
class Pool(Node2D):
    """The scene's root has `play` and `stop`, like `Effect`, and is hidden while it is idle."""

    scene = export(PackedScene)
    limit = export_range(1, 64, default=8, or_greater=True)  # Past this many, the oldest ends.
    # Made in advance, one a frame, for a pool that is used in bursts.
    spares = export_range(0, 64, or_greater=True)

    def __init__(self) -> None:
        self._members: deque[Any] = deque()

    def _process(self, delta: float) -> None:
        if len(self._members) < self.spares:
            self._members.appendleft(self._make())
        else:
            self.set_process(False)

    def take(self) -> Any:
        members = self._members
        if len(members) >= self.limit or (members and not members[0].visible):
            members.rotate(-1)
        else:
            members.append(self._make())
        return members[-1]

    def play(self, at: Vector2, angle: float = 0.0, size: float = 1.0) -> Any:
        member = self.take()
        member.play(at, angle, size)
        return member

    def stop(self) -> None:
        for member in self._members:
            member.stop()

    def _make(self) -> Any:
        member = self.scene.instantiate()
        member.hide()
        self.add_child(member)
        return member
