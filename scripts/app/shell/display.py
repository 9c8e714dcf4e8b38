"""Applies the settings that reach the whole window: fullscreen, palette, text size, language."""

from godot import (
    CanvasLayer,
    DisplayServer,
    InputEvent,
    Node,
    Theme,
    ThemeDB,
    TranslationServer,
    Window,
    exposed,
)

from scripts.services import browser
from scripts.services.input.hints import hints
from scripts.services.profile import profile
from scripts.services.storage.settings import DEFAULTS, RANGES

FIXED_TYPES = ("TitleLabel", "ClockLabel")  # Large already, and fitted to the picture.
CRAMPED_HEIGHT = 360  # In the browser's pixels. Below it, the canvas is shown at under half size.
_, LARGEST_TEXT = RANGES["text_size"]  # Every screen is laid out to hold it.


def can_go_fullscreen() -> bool:
    """A phone's app always is. In its browser it is how to be rid of the bars, where allowed."""
    return bool(browser.ask("canGoFullscreen")) if browser.IN_BROWSER else not hints().handheld


@exposed
class Display(Node):
    def _ready(self) -> None:
        self._palette: CanvasLayer = self.get_node("Palette")
        self._theme: Theme = ThemeDB.get_project_theme()
        self._default_font_size = self._theme.default_font_size
        self._font_sizes = {
            (item, kind): self._theme.get_font_size(item, kind)
            for kind in self._theme.get_font_size_type_list()
            for item in self._theme.get_font_size_list(kind)
            if kind not in FIXED_TYPES
        }
        self._system_locale = TranslationServer.get_locale()
        self._applied = DEFAULTS
        self._text_factor = DEFAULTS.text_size
        self.get_window().size_changed.connect(self._fit_text)
        profile().watch(self._apply)

    def toggle_fullscreen(self) -> None:
        profile().change(fullscreen=not profile().settings.fullscreen)

    def _input(self, event: InputEvent) -> None:
        if event.is_action_pressed("fullscreen") and can_go_fullscreen():
            self.toggle_fullscreen()
            self.get_viewport().set_input_as_handled()

    def _apply(self) -> None:
        before, now = self._applied, profile().settings
        self._applied = now
        self._palette.visible = now.red_friendly  # Hidden, it does not even copy the screen.
        if now.fullscreen != before.fullscreen and DisplayServer.get_name() != "headless":
            mode = Window.MODE_FULLSCREEN if now.fullscreen else Window.MODE_WINDOWED
            self.get_window().mode = mode
        self._fit_text()
        if now.language != before.language:
            TranslationServer.set_locale(now.language or self._system_locale)

    def _fit_text(self) -> None:
        """A phone's browser bars leave so little height that the text must grow to be read."""
        cramped = browser.IN_BROWSER and hints().handheld and browser.ask("height") < CRAMPED_HEIGHT
        factor = LARGEST_TEXT if cramped else profile().settings.text_size
        if factor == self._text_factor:
            return
        self._text_factor = factor
        self._theme.set_block_signals(True)  # Each change would lay out every control again.
        self._theme.default_font_size = round(self._default_font_size * factor)
        for (item, kind), points in self._font_sizes.items():
            self._theme.set_font_size(item, kind, round(points * factor))
        self._theme.set_block_signals(False)
        self._theme.emit_changed()
