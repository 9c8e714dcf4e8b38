"""One mode on the menu: its start button, a line about it, and Continue if it has a saved run."""

from godot import Button, Label, VBoxContainer, exposed, signal, tr

from rules.runs.registry import mode_of
from scripts.services.profile import profile


@exposed
class ModeEntry(VBoxContainer):
    start_chosen = signal(mode=str)
    continue_chosen = signal(mode=str)

    def __init__(self) -> None:
        super().__init__()
        self._mode = ""
        self._foremost = False

    def _ready(self) -> None:
        self.start: Button = self.get_node("Start")
        self.resume: Button = self.get_node("Continue")
        self._blurb: Label = self.get_node("Blurb")

    def offer(self, mode: str, foremost: bool) -> None:
        """The foremost mode is the one that a newcomer should press first."""
        self._mode, self._foremost = mode, foremost
        self.name = mode.title().replace("-", "")
        if foremost:
            self.start.theme_type_variation = "PrimaryButton"
            self.get_node("Breath").play("breathe")
        self._write()

    def refresh(self) -> None:
        self.resume.visible = profile().saved_run(self._mode) is not None

    def _notification(self, what: int) -> None:
        if what == VBoxContainer.NOTIFICATION_TRANSLATION_CHANGED and self._mode:
            self._write()

    def _write(self) -> None:
        mode = mode_of(self._mode)
        title = tr(mode.title)
        self.start.text = tr("Start {mode}").format(mode=title) if self._foremost else title
        self._blurb.text = tr(mode.blurb)

    def _on_start_pressed(self) -> None:
        self.start_chosen.emit(self._mode)

    def _on_continue_pressed(self) -> None:
        self.continue_chosen.emit(self._mode)
