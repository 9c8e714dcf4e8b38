"""Judges a run's deeds from its events, or from a record of it, and enters them in its ledger."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from rules.progress.book import check_fit, deeds
from rules.progress.deed import Deed, Value
from rules.progress.gains import Gains, nearest
from rules.progress.ledger import Ledger
from rules.progress.progress import Progress
from rules.progress.witness import RUN, VICTORY, Moment, Sight, witness_of
from rules.runs.options import Options, RunSummary
from rules.runs.registry import mode_of
from rules.runs.session import Session


def may_earn(options: Options | None) -> bool:
    """A late start has skipped part of the run, and fast nights are another game's clock."""
    return options is None or (options.night == 1 and not options.fast)


class Judge:
    def __init__(self, mode: str, options: Options, ledger: Ledger) -> None:
        self.mode, self.options, self.ledger = mode, options, ledger
        self._witness = witness_of(mode)
        self._deeds: dict[str, list[Deed]] = {}
        for deed in deeds(mode).values():
            self._deeds.setdefault(deed.when, []).append(deed)
        self._seen = {(kind, key) for kind, keys in ledger.met.items() for key in keys}

    @classmethod
    def following(cls, session: Session[Any], ledger: Ledger | None = None) -> "Judge":
        """Judge every step from now on. `ledger` is the one that was saved with the run."""
        check_fit(session.mode.key, deeds(session.mode.key))
        judge = cls(session.mode.key, session.options, ledger or Ledger())
        if ledger is None and not session.run.ticks:
            judge.ledger.counts = {span: {} for span in (RUN, *judge._witness.spans)}
        session.listener = judge.note
        return judge

    def note(self, run: Any, events: list[Any]) -> None:
        if not (events or self._witness.sees_quiet_ticks):
            return
        for moment in self._witness.hear(run, events):
            self._count(moment.name)
            self.weigh(moment, run)
        self.meet(self._witness.see(run, events))

    def weigh(self, moment: Moment, run: Any = None) -> None:
        """With no run, only the moment's details are known."""
        ledger = self.ledger
        if moment.name == VICTORY and self._witness.climbs(self.options):
            ledger.won[self.options.character] = self.options.ascension
        for deed in self._deeds.get(moment.name, ()):
            value = deed.measure(partial(self._fact, moment, run))
            if deed.each and value is not None:
                marks = ledger.marks.setdefault(deed.key, [])
                if str(value) not in marks and len(marks) < deed.goal:
                    marks.append(str(value))
            elif isinstance(value, int) and value > ledger.best.get(deed.key, 0):
                ledger.best[deed.key] = min(value, deed.goal)

    def meet(self, sights: Iterable[Sight]) -> None:
        for sight in sights:
            if sight not in self._seen:
                self._seen.add(sight)
                self.ledger.met.setdefault(sight[0], []).append(sight[1])

    def credit(self, before: Progress, date: str) -> Progress:
        """A player's progress with this run's added. The ledger remembers what was new to them."""
        mode, ledger, options = self.mode, self.ledger, self.options
        after = before.joined(ledger.progress(mode)).dated(mode, date)
        firsts = (key for key, row in deeds(mode).items() if after.has(row) > before.has(row))
        ledger.new_deeds += [key for key in firsts if key not in ledger.new_deeds]
        ledger.new_met += sum(
            len(after.keys_met(mode, kind) - before.keys_met(mode, kind)) for kind in ledger.met
        )
        if after.won != before.won:
            top = after.top_ascension(mode, options.character)
            if top > before.top_ascension(mode, options.character):
                ledger.new_ascension = top
        return after

    def gains(self, progress: Progress) -> Gains:
        """Given the player's progress once this run has been credited to it."""
        ledger, rows, locks = self.ledger, deeds(self.mode), mode_of(self.mode).locks()
        new = tuple(rows[key] for key in ledger.new_deeds if key in rows)
        opened = tuple(locks[key] for deed in new for key in deed.unlocks if key in locks)
        near = nearest(progress, self.mode)
        return Gains(True, new, opened, ledger.new_ascension, ledger.new_met, near)

    def _count(self, moment: str) -> None:
        counts = self.ledger.counts
        for span, start in self._witness.spans.items():
            if start == moment:
                counts[span] = {}
        for tally in counts.values():
            tally[moment] = tally.get(moment, 0) + 1

    def _fact(self, moment: Moment, run: Any, fact: str) -> Value | None:
        if fact in moment.details or run is None:
            return moment.details.get(fact)
        name, counted, span = fact.partition(" in ")
        if not counted:
            return self._witness.facts[fact](run)
        tally = self.ledger.counts.get(span)
        return None if tally is None else tally.get(name, 0)


def proven_by(mode: str, records: Sequence[RunSummary]) -> Progress:
    """What a mode's records prove, which is all there is of runs from before deeds were judged."""
    progress = Progress()
    for record in sorted(records, key=lambda each: each.date):
        if record.earns and may_earn(record.options):
            proof = witness_of(mode).prove(record, records)
            judge = Judge(mode, proof.options, Ledger())
            for moment in proof.moments:
                judge.weigh(moment)
            judge.meet(proof.sights)
            progress = progress.joined(judge.ledger.progress(mode)).dated(mode, record.date)
    return progress
