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
from scripts.services.audio.balance_row import BalanceRow
from scripts.services.audio.levels import GROUP_LEVELS
from scripts.services.audio.sounds import SOUNDS
from scripts.services.profile import profile

_VOLUMES = {group: f"{group}_volume" for group in GROUP_LEVELS}


@exposed
class BalanceEditor(CanvasLayer):
    row_scene = export(PackedScene)

    def _ready(self) -> None:
        self._mute: CheckBox = self.get_node("%Mute")
        self._status: Label = self.get_node("%Status")
        self._source: TextEdit = self.get_node("%Source")
        self._rows = {key: self._add_row(key) for key in (*GROUP_LEVELS, *SOUNDS)}
        profile().changed.connect(self._show_levels)
        self._show_levels()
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

    def _add_row(self, key: str) -> BalanceRow:
        row: BalanceRow = self.row_scene.instantiate()
        row.name = key.title().replace("_", "")
        self.get_node("%Rows").add_child(row)
        sound = SOUNDS.get(key)
        row.describe(
            key,
            plays=sound is not None,
            stops=sound is not None and sound.loops,
            missing=sound is not None and not audio().library.has(key),
        )
        row.level_changed.connect(self._on_level_changed)
        row.play_chosen.connect(audio().preview)
        row.stop_chosen.connect(audio().stop_preview)
        return row

    def _on_level_changed(self, key: str, level: float) -> None:
        if key in _VOLUMES:
            profile().change(**{_VOLUMES[key]: round(level, 2)})
        else:
            profile().change(sound_levels=audio().balance.changes_with(key, level))

    def _on_mute_toggled(self, muted: bool) -> None:
        profile().change(music_muted=muted, sfx_muted=muted)

    def _groups(self) -> dict[str, float]:
        return {group: getattr(profile().settings, name) for group, name in _VOLUMES.items()}

    def _show_levels(self) -> None:
        groups, settings = self._groups(), profile().settings
        for key, row in self._rows.items():
            row.show_level(groups[key] if key in groups else audio().balance.level(key))
        self._mute.set_pressed_no_signal(settings.music_muted and settings.sfx_muted)

    def _reset(self) -> None:
        profile().reset(*_VOLUMES.values(), "music_muted", "sfx_muted", "sound_levels")
        self._source.hide()
        self._status.text = tr("Every level is back at its default.")

    def _copy(self) -> None:
        source = audio().balance.as_source(self._groups())
        self._source.text = source
        self._source.visible = not _put_on_clipboard(source)
        if self._source.visible:
            self._source.select_all()
            self._status.text = tr(
                "No clipboard: copy this text into scripts/services/audio/levels.py."
            )
        else:
            self._status.text = tr(
                "Copied. Paste it over the tables in scripts/services/audio/levels.py."
            )


def _put_on_clipboard(text: str) -> bool:
    if not DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
        return False
    DisplayServer.clipboard_set(text)
    return DisplayServer.clipboard_get().splitlines() == text.splitlines()
