"""Steps through the project's translations. With none installed it stays hidden."""

from godot import Button, TranslationServer, export, exposed, tr

from scripts.services.profile import profile


@exposed
class LanguageRow(Button):
    setting = export(str, default="language")

    def _ready(self) -> None:
        installed = set(TranslationServer.get_loaded_locales())
        self._locales = ["", *sorted(installed | {"en"})]
        self.visible = bool(installed)
        profile().watch(self._show_value)

    def _pressed(self) -> None:
        now = profile().settings.language
        place = self._locales.index(now) if now in self._locales else 0
        profile().change(language=self._locales[(place + 1) % len(self._locales)])

    def _show_value(self) -> None:
        locale = profile().settings.language
        name = TranslationServer.get_locale_name(locale) if locale else tr("Same as the system")
        self.text = tr("Language: {name}").format(name=name)
