import sys
from dataclasses import dataclass

from godot import FileAccess, Node, exposed
from lore import double, toll

LOUDEST = 11


@dataclass(slots=True)
class Rope:
    length: int


def watched():
    """How much of Python the debugger is listening to."""
    tools = [tool for tool in range(6) if sys.monitoring.get_tool(tool)]
    code = [function.__code__ for function in (Belfry._ready, Belfry._process, toll, double)]
    local = (sys.monitoring.get_local_events(tool, each) for tool in tools for each in code)
    return sum(local) + sum(map(sys.monitoring.get_events, tools))


@exposed
class Belfry(Node):
    def __init__(self):
        self.bells = ["Tom", "Paul"]
        self.frames = 0
        self.cracked = False

    async def _ready(self):
        hour, rope, odd = 3, Rope(4), {1}
        strokes = toll(hour)
        await self.get_tree().process_frame
        print("rang", strokes)
        print("watched:", watched())
        return rope, odd

    def _process(self, delta):
        self.frames += 1
        double(double(delta))
        if self.cracked:
            self.set_process(False)
            print("went on")
        elif FileAccess.file_exists("res://crack"):
            self.cracked = True
            double(None)
