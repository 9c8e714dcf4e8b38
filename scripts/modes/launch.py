"""What a mode is told when it begins. This needs no engine."""

import random
from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime
from pathlib import Path

from rules.runs.flags import options_from
from rules.runs.options import Options, daily_seed
from rules.runs.registry import mode_of

# The options that say what kind of run it is. Each mode takes some of them.
KINDS = tuple(each.name for each in fields(Options) if each.name not in ("seed", "edition"))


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
    room: str | None = None
    ascension: int = 0
    locked: tuple[str, ...] | None = None  # None leaves it to the player's progress.
    edition: int | None = None  # None is the newest.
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

    @classmethod
    def again(cls, mode: str, options: Options) -> "Launch":
        """A past run's seed, edition and locks. A past daily hunt is now an ordinary one."""
        launch = cls(mode, options.seed, edition=options.edition).like(options)
        return replace(launch, daily=False)

    @property
    def attended(self) -> bool:
        """Whether a person is playing."""
        return not (self.bot or self.replay or self.stage or self.headless)

    @property
    def has_everything_open(self) -> bool:
        """A stage and the daily hunt are the same for everyone, and a bot may have no profile."""
        return bool(self.stage or self.daily or not (self.attended or self.data_dir))

    def pick_seed(self) -> int:
        """The fixed seed, or a fresh one short enough to read off the debrief."""
        return random.randrange(1_000_000) if self.seed is None else self.seed

    def options(self) -> Options:
        """What the rules start a new run from."""
        seed = daily_seed(datetime.now(UTC).date()) if self.daily else self.pick_seed()
        return replace(options_from(self), seed=seed)

    def like(self, options: Options) -> "Launch":
        """The same kind of run as one that had these options, but with this seed and edition."""
        return replace(self, **{name: getattr(options, name) for name in KINDS})

    def chosen_in_menu(self, mode: str) -> "Launch":
        """Flags that named a mode were for its first run. The rest hold wherever they apply."""
        takes = mode_of(mode).options
        kept = {name: getattr(self, name) for name in ("night", "fast") if name in takes}
        edition = self.edition if self.mode in (None, mode) else None
        launch = replace(self.like(Options(**kept)), mode=mode, edition=edition, locked=None)
        return replace(launch, resume=False, replay=None, from_menu=True)
