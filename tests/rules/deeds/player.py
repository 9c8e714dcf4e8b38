"""A player whose runs are arranged by hand, and then stepped by the real rules before a judge."""

from rules.core import IDLE
from rules.progress import Progress
from rules.progress.judge import Judge
from rules.progress.ledger import Ledger
from rules.progress.witness import RUN, witness_of
from rules.runs.session import Session
from tests.rules import arrange

TRIALS = {}


def trial(test):
    """Named after a deed. It earns the deed if `just` is true, and otherwise narrowly does not."""
    TRIALS[test.__name__] = test
    return test


class Player:
    def __init__(self, deed):
        self.locked = deed.unlocks  # No deed may need what it opens.
        self._judges = []

    def begin(self, run):
        """Follow an arranged run as if it had been followed from its start."""
        self.run, self._session = run, Session(run)
        spans = (RUN, *witness_of(run.mode).spans)
        self._judges.append(Judge.following(self._session, Ledger({span: {} for span in spans})))
        return run

    def step(self, given=None):
        return self._session.step(given)

    def until(self, kind, frame=IDLE, limit=1000):
        return arrange.until(self, kind, frame, limit)

    def progress(self):
        progress = Progress()
        for judge in self._judges:
            progress = judge.credit(progress, "2026-12-25")
        return progress
