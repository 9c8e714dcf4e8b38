"""A real run shown in a real arena, a tick to a frame."""

from godot import CanvasItem

from rules.arena import doors
from rules.arena.events import Phase
from rules.core import IDLE, InputFrame
from rules.modes import new_run
from scripts.modes.classic.moments import MOMENTS
from scripts.services.profile import profile
from scripts.services.screen.screen import screen
from tests.support.inside import frames, spawn


class Night:
    def __init__(self, root, run):
        profile().open(None)
        self.run = run
        self.screen = screen()
        self.screen.clear()
        self.arena = spawn(root, "res://scenes/arena/arena.tscn")
        self.arena.show_run(run)
        self.count = self.arena.count

    @classmethod
    def empty(cls, root, at=(640.0, 410.0), phase=Phase.HUNT):
        run = new_run("classic", 1, night=5)
        run.phase, run.ticks, run.gate.spawn_left = phase, 1, 10_000
        run.count.x, run.count.y = at
        return cls(root, run)

    def add(self, breed, x, y, weapon=None, **state):
        enemy = doors.recruit(self.run, self.run.content.breeds[breed], x, y)
        if weapon:
            enemy.weapon = self.run.content.weapons[weapon]
        for name, value in state.items():
            setattr(enemy, name, value)
        self.run.enemies.append(enemy)
        self.arena.show_run(self.run)
        return enemy, self.arena.enemies.views[enemy.id]

    async def step(self, frame=IDLE):
        events = self.run.step(frame)
        for event in events:
            self.arena.on_event(event)
        self.arena.show_run(self.run)
        await frames()
        return events

    async def play(self, ticks=1, **buttons):
        for _ in range(ticks):
            await self.step(InputFrame.of(**buttons))

    async def until(self, condition, **buttons):
        for _ in range(600):
            if condition():
                return
            await self.play(**buttons)
        raise AssertionError("it never happened")

    def showing(self, pool):
        return showing(self.arena.get_node(pool))


def showing(node):
    drawn = [child for child in node.get_children() if isinstance(child, CanvasItem)]
    return [child for child in drawn if child.is_visible_in_tree()]


def played_unseen(name):
    run = new_run("classic", 1, night=MOMENTS[name].night)
    for frame in MOMENTS[name].play(run):
        run.step(frame)
    return run
