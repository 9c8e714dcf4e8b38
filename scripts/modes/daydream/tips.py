"""The one note that explains whatever is pointed at or focused.

It asks that control, or its nearest ancestor with the method, for `tips_about(control)`. It lies
as near as it can without covering a control of the group `keep_clear`, nor, if there is room
nearby, one of `prefer_clear`.
"""

from collections.abc import Sequence
from typing import Any

from godot import Control, PanelContainer, RichTextLabel, Vector2, exposed

from scripts.modes.daydream import art
from scripts.modes.daydream.focus_keeper import looked_at
from scripts.modes.daydream.placing import Box, place
from scripts.modes.daydream.wording import Tip, rich
from scripts.services.profile import profile

MARGIN = 7  # Pixels. A card swells by less than this under the pointer.
NEVER = 100.0
WEIGHTS = {"keep_clear": NEVER, "prefer_clear": 0.04}
WIDTHS = (230, 330, 600, 960)  # A note grows sideways to fit a low gap.
RUN_IN = 600  # From this width, a name shares its line with its meaning.
WIDENING_COST = 0.1  # Pixels of distance that a pixel less of width is worth.


def tips_markup(tips: Sequence[Tip], after_name: str = "\n") -> str:
    return "\n".join(
        f"[img=26x26]{art.icon(tip.icon).resource_path}[/img] "
        + rich(f"<{tip.name}>{after_name}{tip.meaning}")
        for tip in tips
    )


@exposed
class Tips(PanelContainer):
    def _ready(self) -> None:
        self._text: RichTextLabel = self.get_node("%Text")
        self._shown: object = None

    def refresh(self) -> None:
        about = looked_at(self)
        teller: Any = about
        while teller is not None and not hasattr(teller, "tips_about"):
            teller = teller.get_parent_control()
        tips = teller.tips_about(about) if teller and teller.can_process() else ()
        self.visible = bool(tips)
        if about and tips:
            boxes = [_box(about)] + [
                _box(each, weight)
                for group, weight in WEIGHTS.items()
                for each in self.get_tree().get_nodes_in_group(group)
                if each.is_visible_in_tree() and each.can_process()
            ]
            shown = tips, boxes, profile().settings.text_size
            if shown != self._shown:
                self._shown = shown
                self._lay_out(tips, boxes)

    def _lay_out(self, tips: Sequence[Tip], boxes: list[Box]) -> None:
        font_size = round(20 * profile().settings.text_size)
        self._text.add_theme_font_size_override("normal_font_size", font_size)
        self._text.add_theme_font_size_override("bold_font_size", font_size)
        screen, trials = _box(self.get_parent(), margin=0), []
        for width in WIDTHS:
            spot = place(tuple(self._write(tips, width)), boxes[0], boxes, screen)
            trials.append((spot.cost + WIDENING_COST * width, width, spot))
        _, width, spot = min(trials)
        self._write(tips, width)
        self.global_position = Vector2(spot.x, spot.y)

    def _write(self, tips: Sequence[Tip], width: int) -> Vector2:
        self._text.text = tips_markup(tips, "  " if width >= RUN_IN else "\n")
        self._text.custom_minimum_size = self._text.size = Vector2(width, 0)
        self._text.custom_minimum_size = Vector2(width, self._text.get_content_height())
        self.reset_size()
        return self.size


def _box(control: Control, weight: float = NEVER, margin: float = MARGIN) -> Box:
    rect = control.get_global_rect().grow(margin)
    left, top, right, bottom = (round(edge) for edge in (*rect.position, *rect.end))
    return Box(left, top, right, bottom, weight)
