"""Installs the export plugin while the editor is open."""

import os

from godot import EditorInterface, EditorPlugin, exposed

from addons.python_export.exporter import PythonExporter

# The editor reads these variables only the first time that it ever starts.
ANDROID_TOOLS = {
    "export/android/java_sdk_path": "JAVA_HOME",
    "export/android/android_sdk_path": "ANDROID_HOME",
}


@exposed(tool=True)
class PythonExportPlugin(EditorPlugin):
    def _enter_tree(self) -> None:
        self._exporter = PythonExporter()
        self.add_export_plugin(self._exporter)
        settings = EditorInterface.get_editor_settings()
        for setting, variable in ANDROID_TOOLS.items():
            if os.environ.get(variable) and not os.path.isdir(settings.get_setting(setting) or ""):
                settings.set_setting(setting, os.environ[variable])

    def _exit_tree(self) -> None:
        self.remove_export_plugin(self._exporter)
        del self._exporter
