"""Classic, as the registry knows it."""

from collections.abc import Mapping
from typing import Any

from rules.arena.bots import Bot, Masher, Skilled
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
    players: Mapping[str, type[Bot]] = {"skilled": Skilled, "masher": Masher}

    def _start(self, content: Any, options: Options) -> ClassicRun:
        room, vampire = next(iter(content.rooms)), next(iter(content.vampires))
        return ClassicRun.start(
            content, options.seed, options.night, room, vampire, fast=options.fast
        )

    def _restore(self, content: Any, state: object) -> ClassicRun:
        return ClassicRun.restore(content, state)


MODE = Classic()
