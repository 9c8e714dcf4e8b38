"""A setting that is a percentage. The row's own text is its caption."""

from godot import HSlider, Label, export, exposed, tr

from scripts.services.profile import profile
from scripts.services.storage.settings import RANGES, UNIT_RANGE


@exposed
class SliderRow(Label):
    setting = export(str, default="master_volume")
    steps = export(int, default=20)
    zero_is_off = export(bool, default=False)

    def _ready(self) -> None:
        self._slider: HSlider = self.get_node("Slider")
        self._reading: Label = self.get_node("Reading")
        self._low, self._high = RANGES.get(self.setting, UNIT_RANGE)
        # A range with room on both sides of 100% has it in the middle of the slider.
        self._middle = 1.0 if self._low < 1 < self._high else (self._low + self._high) / 2
        self._slider.set_block_signals(True)  # A new range may move it, which is no choice.
        self._slider.max_value = self.steps
        self._slider.set_block_signals(False)
        profile().watch(self._show_value)

    def _on_slid(self, step: float) -> None:
        side = 2 * step / self.steps - 1
        value = self._middle + side * self._span(side > 0)
        profile().change(**{self.setting: round(value, 2)})

    def _show_value(self) -> None:
        value: float = getattr(profile().settings, self.setting)
        side = (value - self._middle) / self._span(value > self._middle)
        self._slider.set_value_no_signal((side + 1) / 2 * self.steps)
        if self.zero_is_off and not value:
            self._reading.text = tr("Off")
        else:
            self._reading.text = tr("{number}%").format(number=round(value * 100))

    def _span(self, upper: bool) -> float:
        return self._high - self._middle if upper else self._middle - self._low
