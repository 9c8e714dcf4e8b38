"""The F8 balance editor: every level, live and saved, while the game goes on."""

from godot import (
    CanvasLayer,
    CheckBox,
    Control,
    DisplayServer,
    Input,
    InputEvent,
    Label,
    PackedScene,
    TextEdit,
    export,
    exposed,
    is_instance_valid,
    tr,
)

from scripts.services.audio.audio import audio
from scripts.services.audio.balance import VOLUMES, as_source
from scripts.services.audio.balance_row import BalanceRow
from scripts.services.audio.sounds import FILE, SOUNDS
from scripts.services.profile import profile


@exposed
class BalanceEditor(CanvasLayer):
    row_scene = export(PackedScene)

    def _ready(self) -> None:
        self._mute: CheckBox = self.get_node("%Mute")
        self._status: Label = self.get_node("%Status")
        self._source: TextEdit = self.get_node("%Source")
        for key in (*VOLUMES, *SOUNDS):
            row: BalanceRow = self.row_scene.instantiate()
            row.describe(key)
            self.get_node("%Rows").add_child(row)
        profile().watch(self._show_mute)
        self._open()

    def _input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_cancel"):
            self.toggle()
            self.get_viewport().set_input_as_handled()

    def toggle(self) -> None:
        if self.visible:
            self._close()
        else:
            self._open()

    def _open(self) -> None:
        self._pointer_before = Input.mouse_mode
        self._focus_before: Control | None = self.get_viewport().gui_get_focus_owner()
        Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
        self._source.hide()
        self.show()

    def _close(self) -> None:
        self.hide()
        Input.mouse_mode = self._pointer_before
        focus = self._focus_before
        if focus is not None and is_instance_valid(focus) and focus.is_visible_in_tree():
            focus.grab_focus()
        for key in SOUNDS:
            audio().stop_preview(key)

    def _on_mute_toggled(self, muted: bool) -> None:
        profile().change(music_muted=muted, sfx_muted=muted)

    def _show_mute(self) -> None:
        settings = profile().settings
        self._mute.set_pressed_no_signal(settings.music_muted and settings.sfx_muted)

    def _reset(self) -> None:
        profile().reset(*VOLUMES.values(), "music_muted", "sfx_muted", "sound_levels")
        self._source.hide()
        self._status.text = tr("Every level is back at its default.")

    def _copy(self) -> None:
        self._source.text = source = as_source()
        self._source.visible = not _put_on_clipboard(source)
        if self._source.visible:
            self._source.select_all()
            words = tr("No clipboard: copy this text into {file}.")
        else:
            words = tr("Copied. Paste it over all of {file}.")
        self._status.text = words.format(file=f"scripts/services/audio/{FILE}")


def _put_on_clipboard(text: str) -> bool:
    if not DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
        return False
    DisplayServer.clipboard_set(text)
    return DisplayServer.clipboard_get().splitlines() == text.splitlines()
