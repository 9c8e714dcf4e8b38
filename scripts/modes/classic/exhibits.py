"""Classic's hunters and bosses, for the Crypt."""

from rules.content.classic import LIBRARY
from scripts.modes.night_exhibits import NightExhibits


class Exhibits(NightExhibits):
    def __init__(self, edition: int | None) -> None:
        super().__init__(LIBRARY.load(edition).breeds)
