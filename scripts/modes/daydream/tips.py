"""The one note that explains whatever is pointed at or focused."""

from collections.abc import Callable, Sequence

from godot import Control, PanelContainer, Rect2, RichTextLabel, Vector2, exposed

from scripts.modes.daydream import art
from scripts.modes.daydream.wording import Tip, rich
from scripts.services.profile import profile

GROUP = "card_tips"
GAP = 12


def tips_markup(tips: Sequence[Tip]) -> str:
    return "\n[font_size=6] [/font_size]\n".join(
        f"[img=26x26]{art.icon(tip.icon).resource_path}[/img] "
        + rich(f"<{tip.name}>\n{tip.meaning}")
        for tip in tips
    )


@exposed
class Tips(PanelContainer):
    def _ready(self) -> None:
        self._text: RichTextLabel = self.get_node("%Text")
        self._about: Control | None = None

    def open(self, about: Control, tips: Sequence[Tip], beside: Rect2 | None = None) -> None:
        self._about, self.visible = about, bool(tips)
        size = round(20 * profile().settings.text_size)
        self._text.add_theme_font_size_override("normal_font_size", size)
        self._text.add_theme_font_size_override("bold_font_size", size)
        self._text.text = tips_markup(tips)
        area, screen = beside or about.get_global_rect(), self.get_viewport_rect().size
        for width in (270, 420, 640):  # A long note grows sideways before it leaves the screen.
            self._text.custom_minimum_size = self._text.size = Vector2(width, 0)
            if self._text.get_content_height() < 0.7 * screen.y:
                break
        self.reset_size()
        x = area.end.x + GAP
        if x + self.size.x > screen.x - GAP:
            x = area.position.x - GAP - self.size.x
        y = min(area.position.y, screen.y - GAP - self.size.y)
        self.position = Vector2(max(GAP, x), max(GAP, y))

    def close(self, about: Control | None = None) -> None:
        """With `about`, only if the note is still about that control."""
        if about is None or about is self._about:
            self._about = None
            self.hide()


def show_tips(about: Control, tips: Sequence[Tip], beside: Rect2 | None = None) -> None:
    if note := about.get_tree().get_first_node_in_group(GROUP):
        note.open(about, tips, beside)


def hide_tips(about: Control, *, whatever_about: bool = False) -> None:
    if about.is_inside_tree() and (note := about.get_tree().get_first_node_in_group(GROUP)):
        note.close(None if whatever_about else about)


def explain(control: Control, tips: Callable[[], Sequence[Tip]]) -> None:
    """Show `tips()` while the control is under the pointer or has the focus."""
    for entered in (control.mouse_entered, control.focus_entered):
        entered.connect(lambda: show_tips(control, tips()))
    for exited in (control.mouse_exited, control.focus_exited):
        exited.connect(lambda: hide_tips(control))
