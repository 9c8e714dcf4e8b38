"""Highlights Python, and keeps it indented with spaces, which the editor would turn into tabs."""

from godot import CodeEdit, EditorInterface, EditorPlugin, Script, exposed

from addons.python_editor.highlighter import PythonHighlighter

SCRIPT_TAB = "ScriptTextEditor"  # Other tabs hold plain text, and have no script.


@exposed(tool=True)
class PythonEditing(EditorPlugin):
    def _enter_tree(self) -> None:
        self._tabs = EditorInterface.get_script_editor()
        self._settings = EditorInterface.get_editor_settings()
        self._highlighter = PythonHighlighter()
        self._tabs.register_syntax_highlighter(self._highlighter)
        self._tabs.editor_script_changed.connect(self._use_spaces)
        self._settings.settings_changed.connect(self._use_spaces, self.CONNECT_DEFERRED)

    def _exit_tree(self) -> None:
        self._tabs.unregister_syntax_highlighter(self._highlighter)
        self._tabs.editor_script_changed.disconnect(self._use_spaces)
        self._settings.settings_changed.disconnect(self._use_spaces)
        del self._settings, self._highlighter

    def _use_spaces(self, _shown: Script | None = None) -> None:
        tabs = [tab for tab in self._tabs.get_open_script_editors() if tab.is_class(SCRIPT_TAB)]
        for script, tab in zip(self._tabs.get_open_scripts(), tabs, strict=False):
            if script.is_class("PythonScript"):
                text: CodeEdit = tab.get_base_editor()
                text.indent_use_spaces, text.indent_size = True, 4
