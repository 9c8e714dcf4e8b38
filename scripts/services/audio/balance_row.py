"""One line of the balance editor: a name, a slider, and buttons to hear the sound."""

from godot import Button, HBoxContainer, HSlider, Label, exposed, signal, tr


@exposed
class BalanceRow(HBoxContainer):
    level_changed = signal(key=str, level=float)
    play_chosen = signal(key=str)
    stop_chosen = signal(key=str)

    def _ready(self) -> None:
        self._key = ""
        self._slider: HSlider = self.get_node("Slider")
        self._value: Label = self.get_node("Value")
        self._play: Button = self.get_node("Play")
        self._stop: Button = self.get_node("Stop")

    def describe(self, key: str, *, plays: bool, stops: bool, missing: bool) -> None:
        self._key = key
        self.get_node("Key").text = tr("{sound} (no file)").format(sound=key) if missing else key
        self._play.disabled = missing
        # Unused buttons keep their room, so that the sliders line up.
        for button, used in ((self._play, plays), (self._stop, stops)):
            if not used:
                button.disabled = True
                button.focus_mode = Button.FOCUS_NONE
                button.modulate.a = 0

    def show_level(self, level: float) -> None:
        self._slider.set_value_no_signal(level)
        self._value.text = f"{level:.2f}"

    def _on_slid(self, level: float) -> None:
        self.level_changed.emit(self._key, level)

    def _on_play_pressed(self) -> None:
        self.play_chosen.emit(self._key)

    def _on_stop_pressed(self) -> None:
        self.stop_chosen.emit(self._key)
