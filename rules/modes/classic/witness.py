"""What Classic's deeds can ask about."""

from collections.abc import Sequence

from rules.arena.witness import NightWitness
from rules.progress.witness import Moment, Proof
from rules.runs.options import Options, RunSummary

PRIEST_EVERY = 5  # Nights, as edition 1 has it. Any five in a row have one of his.


class ClassicWitness(NightWitness):
    def prove(self, record: RunSummary, others: Sequence[RunSummary]) -> Proof:
        moments, sights = [], []
        if record.score:
            moments.append(Moment("night", {"nights": record.score}))
        if record.score >= PRIEST_EVERY:
            moments.append(Moment("boss", {"boss": "priest"}))
            sights.append(("bosses", "priest"))
        return Proof(record.options or Options(), moments, sights)


WITNESS = ClassicWitness()
