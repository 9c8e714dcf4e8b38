"""One line of the balance editor: a name, a slider, and buttons to hear the sound."""

from godot import Button, HBoxContainer, exposed, tr

from scripts.services.audio.audio import audio
from scripts.services.audio.balance import level_of, set_level
from scripts.services.audio.library import library
from scripts.services.audio.sounds import SOUNDS
from scripts.services.profile import profile


@exposed
class BalanceRow(HBoxContainer):
    def describe(self, key: str) -> None:
        """`key` names a sound, or a group."""
        self._key, sound = key, SOUNDS.get(key)
        self.name = key.title().replace("_", "")
        missing = sound is not None and not library.has(key)
        self.get_node("Key").text = tr("{sound} (no file)").format(sound=key) if missing else key
        self.get_node("Play").disabled = missing
        # Unused buttons keep their room, so that the sliders line up.
        for name, used in (("Play", sound), ("Stop", sound and sound.loops)):
            if not used:
                button: Button = self.get_node(name)
                button.disabled = True
                button.focus_mode = Button.FOCUS_NONE
                button.modulate.a = 0
        profile().watch(self._show_level)

    def _show_level(self) -> None:
        level = level_of(self._key)
        self.get_node("Slider").set_value_no_signal(level)
        self.get_node("Value").text = f"{level:.2f}"

    def _on_slid(self, level: float) -> None:
        set_level(self._key, level)

    def _on_play_pressed(self) -> None:
        audio().preview(self._key)

    def _on_stop_pressed(self) -> None:
        audio().stop_preview(self._key)
