"""A mode's best runs, totals and recent runs."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from godot import Button, Control, PackedScene, VBoxContainer, export, exposed, signal, tr

from rules.runs.options import RunSummary
from scripts.app import run_words
from scripts.app.crypt.rows import add_figure, empty
from scripts.app.shell.sheet import Sheet
from scripts.services.profile import profile


def captioned(mode: str, totals: Mapping[str, int]) -> list[tuple[str, str]]:
    captions = {
        "runs": tr("Runs"),
        "wins": tr("Victories"),
        "score": run_words.score_caption(mode),
        "hunters": tr("Hunters slain"),
        "bosses": tr("Bosses slain"),
        "blood": tr("Blood drunk"),
        "cards": tr("Cards played"),
    }
    return [(words, f"{totals[name]:,}") for name, words in captions.items() if totals.get(name)]


@exposed
class RecordsPage(VBoxContainer):
    run_scene = export(PackedScene)
    figure_scene = export(PackedScene)
    edition_scene = export(PackedScene)

    run_chosen = signal(row=int)  # Of `runs`.

    def _ready(self) -> None:
        self.runs: list[RunSummary] = []
        self._bests: Control = self.get_node("%Bests")
        self._totals: Control = self.get_node("%Totals")
        self._rows: Control = self.get_node("%Runs")
        self._figures: Control = self.get_node("%Figures/Scroll")

    def show_mode(self, mode: str) -> None:
        """A best run stays in the list when newer ones have pushed it out of the recent."""
        records = profile().records(mode)
        self.runs = [*records.recent, *(run for run in records.best if run not in records.recent)]
        for holder in (self._bests, self._totals, self._rows):
            empty(holder)
        self.get_node("%Columns").visible = bool(self.runs)
        self.get_node("%Empty").visible = not self.runs

        self._add_bests(records.best)
        for caption, total in captioned(mode, records.totals):
            add_figure(self._totals, self.figure_scene, caption, total)
        for row, run in enumerate(self.runs):
            self._add_run(run).pressed.connect(partial(self.run_chosen.emit, row))
        if self.runs:
            self._figures.focus_neighbor_right = self._rows.get_child(0).get_path()

    def focus_row(self, row: int) -> None:
        if row < self._rows.get_child_count():
            Sheet.give_focus(self._rows.get_child(row))

    def _add_bests(self, bests: Sequence[RunSummary]) -> None:
        """Runs of different editions played by different numbers, so each has bests of its own."""
        ranked = sorted(bests, key=lambda run: (-run.edition, -run.ascension, -run.score))
        for _, (first, *others) in groupby(ranked, lambda run: run.edition):
            if run_words.edition(first) or ranked[0].edition != ranked[-1].edition:
                label = self.edition_scene.instantiate()
                label.text = tr("Edition {number}").format(number=first.edition)
                self._bests.add_child(label)
            for run in (first, *others):
                kind = ", ".join(filter(None, (run_words.variant(run), run_words.ascension(run))))
                caption = kind or tr("Longest run")
                add_figure(self._bests, self.figure_scene, caption, run_words.score(run))

    def _add_run(self, run: RunSummary) -> Button:
        row: Button = self.run_scene.instantiate()
        row.get_node("%Score").text = run_words.line(run_words.score(run), run_words.outcome(run))
        row.get_node("%Kind").text = run_words.kind(run)
        row.get_node("%Seed").text = run_words.seed(run)
        row.get_node("%Date").text = run.date
        row.focus_neighbor_left = self._figures.get_path()
        self._rows.add_child(row)
        return row
