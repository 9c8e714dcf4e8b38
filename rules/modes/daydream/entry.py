"""Daydream, as the registry knows it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.content.daydream import LIBRARY
from rules.core import Seed, decode, encode
from rules.core.formats import Json
from rules.modes.daydream.bots import BOTS
from rules.modes.daydream.log import DreamLog, summarise
from rules.modes.daydream.model import Content
from rules.modes.daydream.moves import Move
from rules.modes.daydream.run import Run
from rules.modes.daydream.saves import SNAPSHOTS
from rules.modes.daydream.soundness import decode_run
from rules.runs.options import Options, RunSummary, counted
from rules.runs.protocol import Mode


class Moves:
    """A row is one move, as an object."""

    name = "moves"
    most = 100_000  # Over a hundred times a long run.
    idle: Any = None

    def write(self, count: int, move: Move) -> list[Any]:
        return [encode(move)] * count

    def read(self, row: object, where: str) -> tuple[int, Move]:
        return 1, decode(Move, row, where=where)


class Daydream(Mode[Run]):
    key = Run.mode
    title = "Daydream"
    blurb = "Asleep, the Count dreams of a deck of cards and the twelve-bar blues."
    scored_in = "fights"
    library = LIBRARY
    options = ("character", "ascension", "locked")
    bots = BOTS
    log = DreamLog
    inputs = Moves()
    snapshots = SNAPSHOTS
    state_name = "run"
    traces = True

    def choices(self, edition: int | None = None) -> dict[str, Mapping[str, Any]]:
        return {"character": LIBRARY.load(edition).characters}

    def listing(self, edition: int | None = None) -> dict[str, list[str]]:
        content = LIBRARY.load(edition)
        return {
            "characters": list(content.characters),
            "cards": [key for key, card in content.cards.items() if not card.upgraded],
            "boons": list(content.boons),
            "keepsakes": list(content.keepsakes),
            "tonics": list(content.tonics),
            "foes": list(content.foes),
            "events": list(content.happenings),
        }

    def options_of(self, run: Run) -> Options:
        who, rung = run.character.key, run.ascension
        return Options(run.seed, run.edition, character=who, ascension=rung, locked=run.locked)

    def summary(self, run: Run) -> RunSummary:
        tallies, outcome = run.tallies, run.phase.value if run.over else "stopped"
        counts = {"hunters": tallies.foes, "bosses": tallies.bosses, "cards": tallies.cards}
        return RunSummary(
            self.key, run.seed, tallies.fights_won, outcome, run.character.key, counts
        )

    def build_of(self, run: Run) -> dict[str, dict[str, int]]:
        return {
            "cards": counted(run.deck),
            "keepsakes": counted(run.keepsakes),
            "boons": counted(run.boons),
        }

    def upgrade_recording(self, data: Json) -> Json:
        if data.get("start") is not None:
            return data
        seed: int = decode(Seed, data.get("seed"), where="seed")
        character = decode(str, data.get("character"), where="character")
        return data | {"start": self.start(Options(seed, 1, character=character)).snapshot()}

    def figures(self, logs: Sequence[DreamLog]) -> Json:
        return summarise(logs)

    def _start(self, content: Content, options: Options) -> Run:
        who, rung = options.character, options.ascension
        return Run.begin(content, who, options.seed, ascension=rung, locked=options.locked)

    def _restore(self, content: Content, state: object) -> Run:
        return decode_run(content, state)


MODE = Daydream()
