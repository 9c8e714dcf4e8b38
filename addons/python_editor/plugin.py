"""Fits the script editor to Python, where the language itself has no say."""

from typing import Any

from godot import EditorInterface, EditorPlugin, Script, exposed

from . import icon
from .assistant import Assistant
from .breakpoints import BreakpointRelay
from .highlighter import PythonHighlighter

SCRIPT_TAB = "ScriptTextEditor"  # Other tabs hold plain text, and have no script.


@exposed(tool=True)
class PythonEditing(EditorPlugin):
    def _enter_tree(self) -> None:
        self._tabs = EditorInterface.get_script_editor()
        self._settings = EditorInterface.get_editor_settings()
        self._highlighter, self._relay = PythonHighlighter(), BreakpointRelay()
        self._tabs.register_syntax_highlighter(self._highlighter)
        self.add_debugger_plugin(self._relay)
        self._tabs.editor_script_changed.connect(self._fit_tabs)
        self._settings.settings_changed.connect(self._fit_tabs, self.CONNECT_DEFERRED)
        self._tabs.theme_changed.connect(self._install_icon)
        self._install_icon()

    def _exit_tree(self) -> None:
        self._tabs.unregister_syntax_highlighter(self._highlighter)
        self.remove_debugger_plugin(self._relay)
        self._tabs.editor_script_changed.disconnect(self._fit_tabs)
        self._settings.settings_changed.disconnect(self._fit_tabs)
        self._tabs.theme_changed.disconnect(self._install_icon)
        del self._settings, self._highlighter, self._relay

    def _install_icon(self) -> None:
        icon.install()

    def _fit_tabs(self, _shown: Script | None = None) -> None:
        tabs = [tab for tab in self._tabs.get_open_script_editors() if tab.is_class(SCRIPT_TAB)]
        for script, tab in zip(self._tabs.get_open_scripts(), tabs, strict=False):
            if script.is_class("PythonScript"):
                text: Any = tab.get_base_editor()
                # The editor would turn the indents into tabs.
                text.indent_use_spaces, text.indent_size = True, 4
                if not text.has_node(Assistant.__name__):
                    assistant = Assistant()
                    assistant.name = Assistant.__name__
                    text.add_child(assistant)
