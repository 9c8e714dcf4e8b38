"""Installs the export plugin while the editor is open."""

import os

from godot import DisplayServer, EditorInterface, EditorPlugin, Resource, exposed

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
        if DisplayServer.get_name() == "headless":
            _wait_for_the_help()

    def _exit_tree(self) -> None:
        self.remove_export_plugin(self._exporter)
        del self._exporter


def _wait_for_the_help() -> None:
    """Keeps a project's first `--import` from crashing as it quits.

    On finding a new extension, the editor reads its help again in a thread. If it quits before that
    ends, the thread's last step runs on freed memory. Showing an object waits for the thread.
    """
    inspector, anything = EditorInterface.get_inspector(), Resource()
    shown = inspector.get_edited_object()
    inspector.edit(anything)
    inspector.edit(shown)
