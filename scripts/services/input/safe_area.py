"""A control that covers the screen but for cutouts, rounded corners and ultrawide wings."""

from typing import ClassVar

from godot import OS, Control, DisplayServer, SceneTree, Timer, exposed

Insets = tuple[float, float, float, float]  # Left, top, right, bottom, in canvas pixels.

GROUP = "safe_areas"
# Phones do not report their corners. One of radius 100 takes 100 * (1 - 0.707) from each edge
# on the diagonal, and every screen keeps a margin of its own of 14 or more.
CORNER_INSETS: Insets = (28, 4, 28, 4)
WIDEST = 1720  # A little over 21:9. Any further apart, the meters leave the corner of the eye.
RECHECK_SECONDS = 0.5  # Turning a phone over moves the cutout without resizing anything.


@exposed
class SafeArea(Control):
    """Attach it to a full-rect Control, and anchor text and buttons inside."""

    _pretended: ClassVar[Insets | None] = None

    @staticmethod
    def pretend(tree: SceneTree, insets: Insets | None) -> None:
        """Lay everything out as if the screen had these insets, for stages and tests."""
        SafeArea._pretended = insets
        tree.call_group(GROUP, "fit")

    def _ready(self) -> None:
        self.add_to_group(GROUP)
        self.mouse_filter = Control.MOUSE_FILTER_IGNORE
        self.get_viewport().size_changed.connect(self.fit)
        self.fit()
        if OS.has_feature("mobile"):
            recheck = Timer()
            recheck.process_mode = Timer.PROCESS_MODE_ALWAYS
            recheck.timeout.connect(self.fit)
            self.add_child(recheck)
            recheck.start(RECHECK_SECONDS)

    def fit(self) -> None:
        left, top, right, bottom = SafeArea._pretended or self._insets()
        spare = (self.get_viewport_rect().size.x - WIDEST) / 2
        self.offset_left, self.offset_top = max(left, spare), top
        self.offset_right, self.offset_bottom = -max(right, spare), -bottom

    def _insets(self) -> Insets:
        if not OS.has_feature("mobile"):
            return 0, 0, 0, 0  # A desktop's "safe area" is its work area, not the window's.
        safe, window = DisplayServer.get_display_safe_area(), DisplayServer.window_get_size()
        scale = self.get_viewport_rect().size.x / max(window.x, 1)
        cutouts = (safe.position.x, safe.position.y, window.x - safe.end.x, window.y - safe.end.y)
        left, top, right, bottom = (
            max(cutout * scale, corner)
            for cutout, corner in zip(cutouts, CORNER_INSETS, strict=True)
        )
        return left, top, right, bottom
