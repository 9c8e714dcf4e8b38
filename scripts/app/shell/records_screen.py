"""Best runs, totals and recent runs, a mode to a tab."""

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

from rules.content.blood_moon import DIFFICULTIES
from rules.content.daydream import load_content
from rules.runs.options import RunSummary
from scripts.app.shell.sheet import Sheet
from scripts.services.input.input_map import is_fresh_press
from scripts.services.profile import profile
from scripts.services.storage.records import ModeRecords

MODES = ("classic", "blood-moon", "daydream")  # In the order of the tabs.
MOST_BESTS = 12
SCROLL_STEP = 90


@exposed
class RecordsScreen(Sheet):
    run_scene = export(PackedScene)
    figure_scene = export(PackedScene)

    def _ready(self) -> None:
        self._bests: Control = self.get_node("%Bests")
        self._totals: Control = self.get_node("%Totals")
        self._runs: Control = self.get_node("%Runs")
        self._message: Label = self.get_node("%Message")
        self._figures: ScrollContainer = self.get_node("%Figures/Scroll")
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

        bests = sorted(records.best, key=lambda run: -run.score)
        for run in bests[:MOST_BESTS]:
            self._add_figure(self._bests, _variant(run) or tr("Longest run"), _score(run))
        for caption, total in _totals(mode, records):
            self._add_figure(self._totals, caption, f"{total:,}")
        for run in records.recent:
            self._add_run(run)
        if records.recent:
            self._figures.focus_neighbor_right = self._runs.get_child(0).get_path()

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
        row.get_node("%Score").text = _score(run)
        row.get_node("%Outcome").text = "  ·  ".join(filter(None, (_outcome(run), _variant(run))))
        row.get_node("%Seed").text = tr("Seed {seed}").format(seed=run.seed)
        row.get_node("%Date").text = run.date
        row.pressed.connect(lambda: self._copy_seed(run.seed))
        row.focus_neighbor_left = self._figures.get_path()
        self._runs.add_child(row)

    def _copy_seed(self, seed: int) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(str(seed))
            self._message.text = tr("Seed {seed} is on the clipboard.").format(seed=seed)


def _score(run: RunSummary) -> str:
    if run.mode == "daydream":
        line = tr("1 fight") if run.score == 1 else tr("{count} fights")
    else:
        line = tr("1 night") if run.score == 1 else tr("{count} nights")
    return line.format(count=run.score)


def _outcome(run: RunSummary) -> str:
    known = {"killed": tr("Slain"), "burned": tr("Burned"), "won": tr("Won")}
    return known.get(run.outcome) or tr("Left unfinished")


def _variant(run: RunSummary) -> str:
    """A variant is keys joined by underscores, such as "hard_endless"."""
    names = {"daily": tr("Daily"), "endless": tr("Endless")}
    names |= {each.key: tr(each.name) for each in DIFFICULTIES}
    if run.mode == "daydream":
        names |= {each.key: tr(each.name) for each in load_content().characters.values()}
    return ", ".join(names.get(key, key) for key in run.variant.split("_"))


def _totals(mode: str, records: ModeRecords) -> list[tuple[str, int]]:
    captions = {
        "runs": tr("Runs"),
        "wins": tr("Victories"),
        "score": tr("Fights won") if mode == "daydream" else tr("Nights survived"),
        "hunters": tr("Hunters slain"),
        "bosses": tr("Bosses slain"),
        "blood": tr("Blood drunk"),
        "cards": tr("Cards played"),
    }
    totals = records.totals
    return [(caption, totals[name]) for name, caption in captions.items() if totals.get(name)]
