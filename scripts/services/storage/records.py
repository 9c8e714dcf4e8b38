"""Best runs, totals and recent runs, for every mode alike."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import TypeVar

from scripts.services.storage.document import Json

T = TypeVar("T")

RECENT_RUNS = 30  # For each mode.
MAX_TEXT = 60
MAX_COUNT = 2**63 - 1  # What the engine's integers hold.


@dataclass(frozen=True, slots=True)
class RunSummary:
    """How far a run has come, in terms that need none of its mode's rules."""

    mode: str  # As `--mode` spells it.
    seed: int
    score: int  # Nights survived; in Daydream, fights won.
    outcome: str = "stopped"  # Or "killed", "burned", "won".
    variant: str = ""  # A difficulty, a character, or "daily". Each has a best of its own.
    tallies: Mapping[str, int] = field(default_factory=dict)  # Added to the mode's totals.
    date: str = ""  # ISO 8601; the store fills it in.

    def is_same_run(self, other: "RunSummary") -> bool:
        return (self.mode, self.seed, self.variant) == (other.mode, other.seed, other.variant)


@dataclass(frozen=True, slots=True)
class ModeRecords:
    best: Mapping[str, RunSummary] = field(default_factory=dict)  # By variant.
    totals: Mapping[str, int] = field(default_factory=dict)  # "runs", "wins", "score", tallies.
    recent: tuple[RunSummary, ...] = ()  # Newest first.

    def is_beaten_by(self, run: RunSummary) -> bool:
        best = self.best.get(run.variant)
        return _rank(run) > (_rank(best) if best else (0, False))

    def after(self, run: RunSummary) -> "ModeRecords":
        gains = {**run.tallies, "runs": 1, "wins": int(run.outcome == "won"), "score": run.score}
        sums = {name: min(self.totals.get(name, 0) + n, MAX_COUNT) for name, n in gains.items()}
        return replace(
            self,
            best={**self.best, run.variant: run} if self.is_beaten_by(run) else self.best,
            totals={**self.totals, **sums},
            recent=(run, *self.recent)[:RECENT_RUNS],
        )


Records = Mapping[str, ModeRecords]


def dump_summary(run: RunSummary) -> Json:
    return asdict(replace(run, tallies=dict(run.tallies)))


def dump_records(records: Records) -> Json:
    return {
        "modes": {
            mode: {
                "best": [dump_summary(run) for run in kept.best.values()],
                "totals": dict(kept.totals),
                "recent": [dump_summary(run) for run in kept.recent],
            }
            for mode, kept in records.items()
        }
    }


def parse_summary(value: object) -> RunSummary:
    body = _expect(value, dict, "a run")
    return RunSummary(
        mode=_text(body.get("mode"), "mode"),
        seed=_expect(body.get("seed"), int, "seed"),
        score=_count(body.get("score"), "score"),
        outcome=_text(body.get("outcome"), "outcome"),
        variant=_text(body.get("variant"), "variant"),
        tallies=_counts(body.get("tallies"), "tallies"),
        date=_text(body.get("date"), "date"),
    )


def parse_records(body: Json) -> Records:
    modes = _expect(body.get("modes"), dict, "modes")
    return {_text(mode, "a mode"): _parse_mode(kept) for mode, kept in modes.items()}


def _parse_mode(value: object) -> ModeRecords:
    body = _expect(value, dict, "a mode's records")
    best = [parse_summary(run) for run in _expect(body.get("best"), list, "best")]
    recent = _expect(body.get("recent"), list, "recent")[:RECENT_RUNS]
    return ModeRecords(
        best={run.variant: run for run in best},
        totals=_counts(body.get("totals"), "totals"),
        recent=tuple(parse_summary(run) for run in recent),
    )


def _rank(run: RunSummary) -> tuple[int, bool]:
    return run.score, run.outcome == "won"


_KINDS: dict[type, str] = {dict: "a table", list: "a list", int: "a whole number", str: "text"}


def _expect(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ValueError(f"{name} must be {_KINDS[kind]}")
    return value


def _text(value: object, name: str) -> str:
    text = _expect(value, str, name)
    if len(text) > MAX_TEXT or not text.isprintable():
        raise ValueError(f"{name} must be printable text of at most {MAX_TEXT} letters")
    return text


def _count(value: object, name: str) -> int:
    number = _expect(value, int, name)
    if not 0 <= number <= MAX_COUNT:
        raise ValueError(f"{name} is out of range")
    return number


def _counts(value: object, name: str) -> dict[str, int]:
    counts = _expect(value, dict, name)
    return {_text(key, name): _count(number, name) for key, number in counts.items()}
