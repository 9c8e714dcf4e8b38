"""Classic, as the registry knows it."""

from collections.abc import Callable
from typing import Any

from rules.arena.entry import NightMode
from rules.arena.run import Run
from rules.content.classic import CLASSIC
from rules.content.hall import HALL
from rules.core import InputFrame
from rules.core.tables import Library
from rules.runs.bots import BOTS
from rules.runs.options import Options


class Classic(NightMode[Run]):
    key = "classic"
    title = "Classic"
    blurb = "Drink your fill, kill their leaders, and be in your coffin by sunrise."
    library = Library("classic", lambda _: CLASSIC, lambda _: b'1.text = "The first release."')
    options = ("night", "fast")
    bots = tuple(BOTS[key])

    def listing(self, edition: int | None = None) -> dict[str, list[str]]:
        breeds = self.library.load(edition).breeds
        return {
            "hunters": [key for key, breed in breeds.items() if not breed.boss],
            "bosses": [key for key, breed in breeds.items() if breed.boss],
        }

    def _start(self, content: Any, options: Options) -> Run:
        return Run.start(content, HALL, options.seed, options.night, options.fast)

    def _restore(self, content: Any, state: object) -> Run:
        return Run.restore(content, HALL, state)

    def _bot(self, name: str) -> Callable[[Run], InputFrame]:
        return BOTS[self.key][name]().frame


MODE = Classic()
