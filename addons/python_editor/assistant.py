"""Helps in one script's text: imports what a completion names, and takes what is dropped on it."""

from typing import Any

from godot import (
    KEY_ALT,
    KEY_CTRL,
    KEY_META,
    Callable,
    CodeEdit,
    Dictionary,
    EditorInterface,
    Input,
    InputEvent,
    InputEventMouseMotion,
    Node,
    Vector2,
    Vector2i,
    exposed,
)
from godot_runtime.editor import drops, edits


@exposed(tool=True)
class Assistant(Node):
    def _ready(self) -> None:
        self._text: CodeEdit = self.get_parent()
        self._text.gui_input.connect(self._before_input)
        self._text.set_drag_forwarding(Callable(), self._can_drop, self._drop)

    def _before_input(self, event: InputEvent) -> None:
        """Nothing announces that a completion was chosen, so this looks before and after."""
        index = self._text.get_code_completion_selected_index()
        if index >= 0 and not isinstance(event, InputEventMouseMotion) and event.is_pressed():
            option = self._text.get_code_completion_option(index)
            # Typing a name's last letter is not choosing it: `Node` may be on the way to `Node2D`.
            typed_in = getattr(event, "unicode", 0) > ord(" ")
            if option["default_value"] and not typed_in:
                Callable(self._after_input).call_deferred(option, self._text.get_version())

    def _after_input(self, option: Dictionary, version: int) -> None:
        text = self._text
        typed = text.get_line(text.get_caret_line())[: text.get_caret_column()]
        is_open = text.get_code_completion_selected_index() >= 0
        if typed.endswith(option["insert_text"]) and text.get_version() != version and not is_open:
            edits.add_imports(text, [("godot", name) for name in option["default_value"]])

    def _can_drop(self, at: Vector2, dragged: Any) -> bool:
        return isinstance(dragged, Dictionary) and dragged.get("type") in drops.KINDS

    def _drop(self, at: Vector2, dragged: Any) -> None:
        if not self._can_drop(at, dragged):  # Plain text, which the CodeEdit takes by itself.
            return
        text, script = self._text, EditorInterface.get_script_editor().get_current_script()
        keep = Input.is_key_pressed(KEY_CTRL) or Input.is_key_pressed(KEY_META)
        export = Input.is_key_pressed(KEY_ALT)
        pieces, imports = drops.write(dragged, script, keep=keep, export=export)
        text.begin_complex_operation()
        text.remove_secondary_carets()
        if at.is_finite():  # Otherwise it was dropped with the keyboard, at the caret.
            column, line = text.get_line_column_at_pos(Vector2i(at))
            if text.get_selection_at_line_column(line, column) < 0:
                text.deselect()
                text.set_caret_line(line)
                text.set_caret_column(column)
        if dragged["type"] == "nodes" and (keep or export):
            edits.insert_statements(text, pieces, depth=1 if export else 2)
        else:
            text.insert_text_at_caret(", ".join(pieces))
        edits.add_imports(text, imports)
        text.end_complex_operation()
        text.grab_focus()
