"""A bar with its count beside it, such as 320 / 500."""

from godot import HBoxContainer, exposed


@exposed
class ProgressLine(HBoxContainer):
    def show_progress(self, have: int, need: int) -> None:
        """It hides if one step is all that is needed, for then there is no part of the way."""
        self.visible = need > 1
        self.get_node("Bar").ratio = have / max(need, 1)
        self.get_node("Count").text = f"{min(have, need):,} / {need:,}"
