"""Tells a running game when its breakpoints change, which the engine keeps from the language."""

from godot import EditorDebuggerPlugin, EditorInterface, exposed

MESSAGE = "python:breakpoints"


@exposed(tool=True)
class BreakpointRelay(EditorDebuggerPlugin):
    def __init__(self) -> None:
        # Every change passes through this node, whether by F9 or from an outside editor.
        editor = EditorInterface.get_base_control()
        for debugger in editor.find_children("*", "EditorDebuggerNode", True, False):
            debugger.connect("breakpoint_toggled", self._on_toggled)

    def _setup_session(self, session_id: int) -> None:
        # Some may have changed while the game was starting. The editor sends those first.
        self.get_session(session_id).started.connect(self._tell, self.CONNECT_DEFERRED)

    def _on_toggled(self, path: str, line: int, enabled: bool) -> None:
        if path.endswith(".py"):
            self._tell(path)

    def _tell(self, *paths: str) -> None:
        for session in self.get_sessions():
            if session.is_active():
                session.send_message(MESSAGE, paths)
