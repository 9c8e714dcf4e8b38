"""One past run: how it ended, what it held, and how to play its seed again."""

from itertools import islice

from godot import (
    Button,
    DisplayServer,
    Label,
    PackedScene,
    VBoxContainer,
    export,
    exposed,
    signal,
    tr,
)

from rules.core import DataError
from rules.runs.options import RunSummary
from scripts.app import run_words, standing
from scripts.app.again import options_to_repeat
from scripts.app.crypt.gallery import Gallery, Piece, exhibits_of
from scripts.app.crypt.records_page import captioned
from scripts.app.crypt.rows import add_figure, empty
from scripts.app.shell.sheet import Sheet
from scripts.modes.launch import Launch
from scripts.services import browser

MOST_PIECES = 400  # More than any mode has to hold. A record is a player's file.


@exposed
class RunPage(VBoxContainer):
    figure_scene = export(PackedScene)

    again_chosen = signal()  # `launch` says how.

    def _ready(self) -> None:
        self.launch: Launch | None = None
        self.gallery: Gallery = self.get_node("%Gallery")
        self._message: Label = self.get_node("%Message")
        self._again: Button = self.get_node("%Again")

    def show_run(self, run: RunSummary) -> None:
        self._run, self.launch = run, None
        self.get_node("%Score").text = run_words.line(
            run_words.score(run), run_words.outcome(run), run_words.cast(run)
        )
        self.get_node("%Kind").text = run_words.line(
            run_words.kind(run), run_words.seed(run), run.date
        )
        try:
            self.launch = Launch.again(run.mode, options_to_repeat(run))
        except DataError as error:
            self._say(tr("This version cannot play it again: {cause}").format(cause=error))
        else:
            old = tr("This record is too old to say how it began, so it starts in the usual way.")
            self._say("" if run.options else old)
        self._show_build(run)
        self._again.disabled = self.launch is None
        self.get_node("%CopyLink").visible = bool(self.launch and browser.IN_BROWSER)
        Sheet.give_focus(self._again)

    def _show_build(self, run: RunSummary) -> None:
        held = (
            Piece(kind, k, count=n) for kind, keys in run.build.items() for k, n in keys.items()
        )
        pieces = list(islice(held, MOST_PIECES)) if self.launch else []
        self.gallery.visible = bool(pieces)
        self.get_node("%Plain").visible = not pieces
        if pieces:
            self.gallery.show_pieces(exhibits_of(run.mode, run.edition), pieces)
        self.get_node("%Poster").texture = standing.poster(run.mode)
        self.get_node("%Ending").text = run_words.outcome(run)
        tallies = empty(self.get_node("%Tallies"))
        add_figure(tallies, self.figure_scene, run_words.score_caption(run.mode), f"{run.score:,}")
        for caption, figure in captioned(run.mode, run.tallies):
            add_figure(tallies, self.figure_scene, caption, figure)

    def _say(self, words: str) -> None:
        self._message.text, self._message.visible = words, bool(words)

    def _copy_seed(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(str(self._run.seed))
            self._say(tr("Seed {seed} is on the clipboard.").format(seed=self._run.seed))

    def _copy_link(self) -> None:
        link = browser.copy_link(self._run.mode, options_to_repeat(self._run))
        self._say(tr("Copied: {link}").format(link=link))
