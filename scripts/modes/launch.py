"""What a mode is told when it begins. This needs no engine."""

import random
from dataclasses import dataclass
from pathlib import Path


class LaunchError(ValueError):
    """What the flags ask for cannot be done. The message is one line, for the player."""


@dataclass(frozen=True, slots=True)
class Launch:
    """How a run begins. The menu makes one too, with `from_menu` set."""

    mode: str | None = None
    seed: int | None = None
    night: int = 1
    fast: bool = False
    resume: bool = False
    difficulty: str | None = None
    daily: bool = False
    character: str | None = None
    bot: str | None = None
    nights: int | None = None
    headless: bool = False
    record: Path | None = None
    replay: Path | None = None
    report: Path | None = None
    data_dir: Path | None = None
    stage: str | None = None
    screenshot: Path | None = None
    touch: bool = False
    audio_editor: bool = False
    from_menu: bool = False

    @property
    def attended(self) -> bool:
        """Whether a person is playing."""
        return not (self.bot or self.replay or self.stage or self.headless)

    def pick_seed(self) -> int:
        """The fixed seed, or a fresh one short enough to read off the debrief."""
        return random.randrange(1_000_000) if self.seed is None else self.seed
