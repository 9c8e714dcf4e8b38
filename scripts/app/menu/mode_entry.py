"""One mode on the menu: a picture that starts it, and Continue if it has a saved run."""

from godot import AnimationPlayer, Button, VBoxContainer, exposed, tr

from rules.runs.registry import mode_of
from scripts.app import standing
from scripts.services.profile import profile


@exposed
class ModeEntry(VBoxContainer):
    def __init__(self) -> None:
        self._mode = ""
        self._hovered = False

    def _ready(self) -> None:
        self.start: Button = self.get_node("Start")
        self.resume: Button = self.get_node("Continue")
        self._light: AnimationPlayer = self.get_node("Light")

    def offer(self, mode: str) -> None:
        self._mode = mode
        self.name = mode.title().replace("-", "")

    def refresh(self) -> None:
        self.resume.visible = profile().saved_run(self._mode) is not None
        self.get_node("%Picture").texture = standing.poster(self._mode)
        self._write()

    def _notification(self, what: int) -> None:
        if what == VBoxContainer.NOTIFICATION_TRANSLATION_CHANGED and self._mode:
            self._write()

    def _write(self) -> None:
        mode, rung = mode_of(self._mode), standing.ascension_won(self._mode)
        self.get_node("%Title").text = tr(mode.title)
        self.get_node("%Blurb").text = tr(mode.blurb)
        self.get_node("%Best").text = standing.best(mode.key)
        self.get_node("%Deeds").text = standing.deeds_done(mode.key)
        self.get_node("%Ascension").text = str(rung)
        self.get_node("%Rung").visible = self.get_node("%Ascension").visible = rung > 0

    def _on_hovered(self, hovered: bool) -> None:
        """A resting pointer does not take the focus, or Enter would start whatever is under it."""
        self._hovered = hovered
        self._relight()

    def _relight(self) -> None:
        self._light.play(
            "focus" if self.start.has_focus() else "hover" if self._hovered else "unlit"
        )
