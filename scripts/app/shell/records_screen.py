"""Best runs, totals and recent runs, a mode to a tab."""

from collections.abc import Sequence
from itertools import groupby

from godot import (
    Button,
    Control,
    DisplayServer,
    InputEvent,
    Label,
    PackedScene,
    ScrollContainer,
    export,
    exposed,
    tr,
)

from rules.runs.options import RunSummary
from rules.runs.registry import MODES, mode_of
from scripts.app import run_words
from scripts.app.shell.sheet import Sheet
from scripts.services.input.input_map import is_fresh_press
from scripts.services.profile import profile
from scripts.services.storage.records import ModeRecords

SCROLL_STEP = 90


@exposed
class RecordsScreen(Sheet):
    run_scene = export(PackedScene)
    figure_scene = export(PackedScene)
    edition_scene = export(PackedScene)

    def _ready(self) -> None:
        self._bests: Control = self.get_node("%Bests")
        self._totals: Control = self.get_node("%Totals")
        self._runs: Control = self.get_node("%Runs")
        self._message: Label = self.get_node("%Message")
        self._figures: ScrollContainer = self.get_node("%Figures/Scroll")
        for mode in MODES:
            self.get_node("%Tabs").add_tab(mode_of(mode).title)
        super()._ready()

    def show_tab(self, tab: int) -> None:
        mode = MODES[tab]
        records = profile().records(mode)
        for holder in (self._bests, self._totals, self._runs):
            for child in holder.get_children():
                holder.remove_child(child)
                child.queue_free()
        self.get_node("%Columns").visible = bool(records.recent)
        self.get_node("%Empty").visible = not records.recent
        self._message.text = ""

        self._add_bests(records.best)
        for caption, total in _totals(mode, records):
            self._add_figure(self._totals, caption, f"{total:,}")
        for run in records.recent:
            self._add_run(run)
        if records.recent:
            self._figures.focus_neighbor_right = self._runs.get_child(0).get_path()

    def _add_bests(self, bests: Sequence[RunSummary]) -> None:
        """Runs of different editions played by different numbers, so each has bests of its own."""
        ranked = sorted(bests, key=lambda run: (-run.edition, -run.score))
        for _, (first, *others) in groupby(ranked, lambda run: run.edition):
            if run_words.edition(first) or ranked[0].edition != ranked[-1].edition:
                label = self.edition_scene.instantiate()
                label.text = tr("Edition {number}").format(number=first.edition)
                self._bests.add_child(label)
            for run in (first, *others):
                caption = run_words.variant(run) or tr("Longest run")
                self._add_figure(self._bests, caption, run_words.score(run))

    def _scroll_figures(self, event: InputEvent) -> None:
        """They hold no button to scroll to, so up and down scroll them until they end."""
        way = is_fresh_press(event, "ui_down") - is_fresh_press(event, "ui_up")
        before = self._figures.scroll_vertical
        self._figures.scroll_vertical = before + way * SCROLL_STEP
        if self._figures.scroll_vertical != before:
            self._figures.accept_event()

    def _add_figure(self, holder: Control, caption: str, figure: str) -> None:
        row = self.figure_scene.instantiate()
        row.get_node("Caption").text = caption
        row.get_node("Figure").text = figure
        holder.add_child(row)

    def _add_run(self, run: RunSummary) -> None:
        row: Button = self.run_scene.instantiate()
        row.get_node("%Score").text = run_words.line(run_words.score(run), run_words.outcome(run))
        row.get_node("%Kind").text = run_words.line(
            run_words.variant(run), run_words.late_start(run), run_words.edition(run)
        )
        row.get_node("%Seed").text = run_words.seed(run)
        row.get_node("%Date").text = run.date
        row.pressed.connect(lambda: self._copy_seed(run.seed))
        row.focus_neighbor_left = self._figures.get_path()
        self._runs.add_child(row)

    def _copy_seed(self, seed: int) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(str(seed))
            self._message.text = tr("Seed {seed} is on the clipboard.").format(seed=seed)


def _totals(mode: str, records: ModeRecords) -> list[tuple[str, int]]:
    captions = {
        "runs": tr("Runs"),
        "wins": tr("Victories"),
        "score": run_words.score_caption(mode),
        "hunters": tr("Hunters slain"),
        "bosses": tr("Bosses slain"),
        "blood": tr("Blood drunk"),
        "cards": tr("Cards played"),
    }
    totals = records.totals
    return [(caption, totals[name]) for name, caption in captions.items() if totals.get(name)]
