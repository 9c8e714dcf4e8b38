"""Classic, as the registry knows it."""

from typing import Any

from rules.arena.bots import BOTS
from rules.arena.entry import NightMode
from rules.content.classic import LIBRARY
from rules.modes.classic.run import ClassicRun
from rules.runs.options import Options


class Classic(NightMode[ClassicRun]):
    key = "classic"
    title = "Classic"
    blurb = "Drink your fill, kill their leaders, and be in your coffin by sunrise."
    library = LIBRARY
    options = ("night", "fast")
    bots = BOTS

    def _start(self, content: Any, options: Options) -> ClassicRun:
        return ClassicRun.start(content, options)

    def _restore(self, content: Any, state: object) -> ClassicRun:
        return ClassicRun.restore(content, state)


MODE = Classic()
