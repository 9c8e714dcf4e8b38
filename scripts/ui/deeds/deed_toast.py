"""Names a deed for a moment, in a lull between fights."""

from collections.abc import Sequence

from godot import CanvasLayer, exposed, tr

from rules.progress import Deed
from scripts.services.audio.audio import audio


@exposed
class DeedToast(CanvasLayer):
    def _ready(self) -> None:
        self.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.
        self._told: set[str] = set()

    def pass_over(self, deeds: Sequence[Deed]) -> None:
        self._told |= {deed.key for deed in deeds}

    def tell(self, deeds: Sequence[Deed]) -> None:
        """Of all that the run has earned, those that have not been told yet."""
        names = [tr(deed.name) for deed in deeds if deed.key not in self._told]
        self.pass_over(deeds)
        if not names:
            return
        words = tr("Deed done: {deed}") if len(names) == 1 else tr("{deed}, and {n} more")
        self.get_node("%Words").text = words.format(deed=names[0], n=len(names) - 1)
        self.get_node("Motion").stop()
        self.get_node("Motion").play("pass")
        self.show()
        audio().play("deed")
