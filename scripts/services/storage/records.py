"""Best runs, totals and recent runs, for every mode alike."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.core import decode, encode
from rules.core.formats import Json
from rules.runs.options import MAX_COUNT, Counts, RunSummary

RECENT_RUNS = 30  # For each mode.


@dataclass(frozen=True, slots=True)
class ModeRecords:
    best: tuple[RunSummary, ...] = ()  # One for each variant and ascension of each edition.
    totals: Counts = field(default_factory=dict)  # "runs", "wins", "score", and the tallies.
    recent: tuple[RunSummary, ...] = ()  # Newest first.

    def best_of(self, variant: str, edition: int, ascension: int = 0) -> RunSummary | None:
        wanted = (variant, edition, ascension)
        return next((r for r in self.best if (r.variant, r.edition, r.ascension) == wanted), None)

    def is_beaten_by(self, run: RunSummary) -> bool:
        best = self.best_of(run.variant, run.edition, run.ascension)
        return not run.late and _rank(run) > (_rank(best) if best else (0, False))

    def after(self, run: RunSummary) -> "ModeRecords":
        """A run's win counts once, even if it is won again from an earlier save."""
        won, best = run.outcome == "won", self.best
        if won and run.id and any((old.id, old.outcome) == (run.id, "won") for old in self.recent):
            return self
        if self.is_beaten_by(run):
            beaten = self.best_of(run.variant, run.edition, run.ascension)
            best = (*(each for each in best if each is not beaten), run)
        gains = {**run.tallies, "runs": 1, "wins": int(won), "score": run.score}
        sums = {name: min(self.totals.get(name, 0) + n, MAX_COUNT) for name, n in gains.items()}
        return ModeRecords(best, {**self.totals, **sums}, (run, *self.recent)[:RECENT_RUNS])


Records = Mapping[str, ModeRecords]


def dump_records(records: Records) -> Json:
    return {"modes": {mode: encode(kept) for mode, kept in records.items()}}


def parse_records(body: Json) -> Records:
    records = decode(dict[str, ModeRecords], body.get("modes"), where="modes")
    return {mode: replace(kept, recent=kept.recent[:RECENT_RUNS]) for mode, kept in records.items()}


def _rank(run: RunSummary) -> tuple[int, bool]:
    return run.score, run.outcome == "won"
