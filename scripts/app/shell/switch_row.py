"""A setting that is on or off."""

from godot import CheckButton, export, exposed

from scripts.services.profile import profile


@exposed
class SwitchRow(CheckButton):
    setting = export(str, default="less_gore")

    def _ready(self) -> None:
        profile().watch(self._show_value)

    def _toggled(self, toggled_on: bool) -> None:
        profile().change(**{self.setting: toggled_on})

    def _show_value(self) -> None:
        self.set_pressed_no_signal(getattr(profile().settings, self.setting))
