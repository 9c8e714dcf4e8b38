"""The one note that explains whatever is pointed at or focused.

It asks that control, or its nearest ancestor with the method, for `tips_about(control)`. It lies
as near as it can without covering any control of the group `keep_clear`.
"""

from collections.abc import Sequence
from typing import Any

from godot import Control, PanelContainer, Rect2, RichTextLabel, Vector2, exposed

from scripts.modes.daydream import art
from scripts.modes.daydream.focus_keeper import looked_at
from scripts.modes.daydream.placing import Box, place
from scripts.modes.daydream.wording import Tip, rich
from scripts.services.profile import profile

KEEP_CLEAR = "keep_clear"
WIDTHS = (290, 400, 640, 1000)  # A note grows sideways to fit a low gap.
RUN_IN = 600  # From this width, a name shares its line with its meaning.
WIDENING_COST = 0.25  # Pixels of distance that a pixel less of width is worth.


def tips_markup(tips: Sequence[Tip], after_name: str = "\n") -> str:
    return "\n[font_size=6] [/font_size]\n".join(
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
            others = self.get_tree().get_nodes_in_group(KEEP_CLEAR)
            live = [each for each in others if each.is_visible_in_tree() and each.can_process()]
            boxes = [_box(each.get_global_rect()) for each in (about, *live)]
            shown = tips, boxes, profile().settings.text_size
            if shown != self._shown:
                self._shown = shown
                self._lay_out(tips, boxes)

    def _lay_out(self, tips: Sequence[Tip], boxes: list[Box]) -> None:
        font_size = round(20 * profile().settings.text_size)
        self._text.add_theme_font_size_override("normal_font_size", font_size)
        self._text.add_theme_font_size_override("bold_font_size", font_size)
        parent: Control = self.get_parent()
        screen, trials = _box(parent.get_global_rect()), []
        for width in WIDTHS:
            spot = place(tuple(self._write(tips, width)), boxes[0], boxes, screen)
            trials.append((spot.covers, spot.distance + WIDENING_COST * width, width, spot))
        *_, width, spot = min(trials)
        self._write(tips, width)
        self.global_position = Vector2(spot.x, spot.y)

    def _write(self, tips: Sequence[Tip], width: int) -> Vector2:
        self._text.text = tips_markup(tips, "  " if width >= RUN_IN else "\n")
        self._text.custom_minimum_size = self._text.size = Vector2(width, 0)
        self._text.custom_minimum_size = Vector2(width, self._text.get_content_height())
        self.reset_size()
        return self.size


def _box(rect: Rect2) -> Box:
    return Box(*(round(edge) for edge in (*rect.position, *rect.end)))
