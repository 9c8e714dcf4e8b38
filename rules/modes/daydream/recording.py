"""A run written down as its start and its moves."""

from dataclasses import dataclass, field
from typing import Any

from rules.core import DataError, Seed, check_header, decode, encode
from rules.core.reading import shown
from rules.modes.daydream.model import Content
from rules.modes.daydream.moves import IllegalMoveError, Move
from rules.modes.daydream.run import Run
from rules.modes.daydream.snapshot import MODE, report, restore, snapshot

FORMAT = "count-dawn-replay"  # As for the nights; "mode" tells them apart.
VERSION = 1


@dataclass(slots=True)
class Recording:
    seed: int
    character: str
    start: dict[str, Any] | None = None  # The snapshot of a run that was resumed.
    moves: list[Move] = field(default_factory=list)

    @classmethod
    def of(cls, run: Run) -> "Recording":
        """An empty recording that starts where the run stands."""
        return cls(run.seed, run.character.key, snapshot(run) if run.moves else None)

    @classmethod
    def from_data(cls, content: Content, data: object) -> "Recording":
        """The reverse of `to_data`. It is played through once, so a bad move is refused here."""
        saved = check_header(data, FORMAT, VERSION)
        character = saved.get("character")
        if not isinstance(character, str) or character not in content.characters:
            raise DataError(f"character: expected a known character, found {shown(character)}")
        seed: int = decode(Seed, saved.get("seed"), where="seed")
        moves = decode(list[Move], saved.get("moves"), where="moves")
        recording = cls(seed, character, saved.get("start"), moves)
        recording.play_through(content)
        return recording

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "mode": MODE,
            "seed": self.seed,
            "character": self.character,
            "start": self.start,
            "moves": [encode(move) for move in self.moves],
        }

    def begin(self, content: Content) -> Run:
        if self.start is None:
            return Run.begin(content, self.character, self.seed)
        return restore(content, self.start)

    def play_through(self, content: Content) -> Run:
        run = self.begin(content)
        for number, move in enumerate(self.moves):
            try:
                run.play(move)
            except IllegalMoveError as error:
                raise DataError(f"moves[{number}]: {error}") from None
        return run


def replay(content: Content, data: object) -> dict[str, Any]:
    """The report of a recording, given as JSON values."""
    return report(Recording.from_data(content, data).play_through(content))
