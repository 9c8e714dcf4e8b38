"""Everything that lies over any mode: pause, sheets, notices and the rotate gate."""

from godot import (
    KEY_ESCAPE,
    Button,
    CanvasLayer,
    Control,
    InputEvent,
    InputEventAction,
    InputEventKey,
    Node,
    Vector2,
    exposed,
    load,
    signal,
    tr,
)

from scripts.app.shell.display import can_go_fullscreen
from scripts.app.shell.pause_screen import PauseScreen
from scripts.app.shell.rotate_gate import RotateGate
from scripts.app.shell.sheet import Sheet
from scripts.app.shell.tab import Tab
from scripts.services import browser
from scripts.services.audio.audio import audio
from scripts.services.input.hints import TOUCH, hints
from scripts.services.input.input_map import is_fresh_press, tap
from scripts.services.input.pause_button import PauseButton

SETTINGS_SCENE = "res://scenes/app/shell/settings_screen.tscn"
THUMB = 72  # The least size of anything that a finger must press, in canvas pixels.


@exposed
class Shell(Node):
    """Keep it above the menu and the mode in the tree, so that they hear Back before it does."""

    pause_changed = signal(paused=bool)  # By the pause screen or by the gate.
    quit_chosen = signal()  # Leave the run for the menu.
    backgrounded = signal()  # The system may kill the game from now on: save.

    def _ready(self) -> None:
        self.attended = True  # False under a bot or a stage, where losing focus must not pause.
        self._playing = False
        self._halted = False
        self._sheet: Sheet | None = None
        self._focus_under_sheet: Control | None = None
        self.pause_screen: PauseScreen = self.get_node("%PauseScreen")
        self._pause_button: PauseButton = self.get_node("%PauseButton")
        self._fullscreen_button: Button = self.get_node("%FullscreenButton")
        self._gate: RotateGate = self.get_node("RotateGate")
        self.tab: Tab = self.get_node("Tab")
        self._sheets: CanvasLayer = self.get_node("Sheets")
        hints().watch(self._refresh)

    def set_playing(self, playing: bool) -> None:
        """Whether there is a run to pause: true from its cold open until its debrief."""
        self._playing = playing
        if not playing:
            self.pause_screen.close()
        self._refresh()

    def pause(self, reason: str = "") -> None:
        if self._playing and not self.pause_screen.visible and self._sheet is None:
            self.pause_screen.open(reason)
            self._refresh()

    def resume(self) -> None:
        self._close_sheet()
        self.pause_screen.close()
        self._refresh()

    def open_settings(self, tab: int = 0) -> None:
        self.open_sheet(SETTINGS_SCENE).tabs.current_tab = tab

    def _shortcut_input(self, event: InputEvent) -> None:
        # Our screens lie on top, so they hear Back ahead of everything else.
        backs_out = event.is_action_pressed("ui_cancel") or event.is_action_pressed("pause")
        if backs_out and (self.pause_screen.visible or self._sheet is not None):
            self.get_viewport().set_input_as_handled()
            self._back_out()

    def _unhandled_input(self, event: InputEvent) -> None:
        # The pad's Back button also summons, so of all that means Back only these two pause.
        is_escape = isinstance(event, InputEventKey) and event.keycode == KEY_ESCAPE
        is_back = is_escape or isinstance(event, InputEventAction)
        if is_fresh_press(event, "pause") or (is_back and event.is_action_pressed("ui_cancel")):
            self.pause()

    def _on_system_back(self) -> None:
        if self._gate.visible:
            return
        if self._sheet is not None or self.pause_screen.visible:
            self._back_out()
        else:  # The menu or the mode may have a screen to close.
            tap(self.get_viewport(), "ui_cancel")

    def _on_interrupted(self, cause: str) -> None:
        if self.attended:
            self.pause(tr("The gamepad was unplugged") if cause == "pad" else "")
        if cause == "background":
            self.backgrounded.emit()

    def _back_out(self) -> None:
        audio().play("menu_back")
        if self._sheet is not None:
            self._sheet.back_out()
        elif self.pause_screen.rules_sheet.visible:
            self.pause_screen.rules_sheet.close()
        else:
            self.resume()

    def open_sheet(self, path: str) -> Sheet:
        self._close_sheet()
        self._focus_under_sheet = self.get_viewport().gui_get_focus_owner()
        sheet: Sheet = load(path).instantiate()
        sheet.closed.connect(self._close_sheet)
        self._sheet = sheet
        self._sheets.add_child(sheet)
        self._refresh()
        return sheet

    def _close_sheet(self) -> None:
        if self._sheet is not None:
            self._sheet.hide()
            self._sheet.queue_free()
            self._sheet = None
            self._refresh()
            Sheet.give_focus(self._focus_under_sheet)

    def _refresh(self) -> None:
        if not self.is_node_ready():
            return  # The gate may show itself first.
        in_play = self._playing and not self.pause_screen.visible
        self._pause_button.visible = in_play and hints().device == TOUCH
        self._fullscreen_button.visible = not in_play and can_go_fullscreen()
        self._fullscreen_button.custom_minimum_size = Vector2.ONE * (THUMB * hints().handheld)
        self.pause_screen.set_covered(self._sheet is not None)
        # While it is held, the browser's Back comes to the game and does not leave the page.
        browser.ask("holdBack", self._playing or self._sheet is not None)
        halted = self.pause_screen.visible or self._gate.visible
        if halted != self._halted:
            self._halted = halted
            audio().set_paused(halted)
            self.pause_changed.emit(halted)
