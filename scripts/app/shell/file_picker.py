"""Hands the player a file, or takes one from them, in the way that the platform has."""

from godot import (
    ERR_FILE_CANT_WRITE,
    OS,
    FileAccess,
    FileDialog,
    InstancePlaceholder,
    JavaScriptBridge,
    JavaScriptObject,
    Node,
    PackedByteArray,
    error_string,
    exposed,
    signal,
)

from scripts.services import browser


@exposed
class FilePicker(Node):
    """It uses the engine's `FileAccess`, since Android's dialog gives an address and not a path."""

    written = signal()
    opened = signal(content=bytes)
    failed = signal(cause=str)

    def offer(self, name: str, content: bytes) -> None:
        if browser.IN_BROWSER:
            JavaScriptBridge.download_buffer(content, name, "application/json")
            self.written.emit()
        else:
            self._content = content
            self._show_dialog(FileDialog.FILE_MODE_SAVE_FILE, name)

    def ask(self, most: int) -> None:
        """Reads no more than `most` bytes of the file that the player chooses."""
        if browser.IN_BROWSER:
            browser.ask_for_answers("chooseFile", self._on_uploaded, most)
        else:
            self._most = most
            self._show_dialog(FileDialog.FILE_MODE_OPEN_FILE, "")

    def _on_uploaded(self, buffer: JavaScriptObject) -> None:
        self.opened.emit(JavaScriptBridge.js_buffer_to_packed_byte_array(buffer))

    def _show_dialog(self, mode: int, name: str) -> None:
        dialog = self.get_node("Dialog")
        if isinstance(dialog, InstancePlaceholder):  # Built only now: a browser never needs it.
            dialog = dialog.create_instance(True)
            dialog.file_selected.connect(self._on_selected)
            dialog.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)
        dialog.file_mode, dialog.current_file = mode, name
        dialog.popup_centered()

    def _on_selected(self, path: str) -> None:
        writing = self.get_node("Dialog").file_mode == FileDialog.FILE_MODE_SAVE_FILE
        file = FileAccess.open(path, FileAccess.WRITE if writing else FileAccess.READ)
        if file is None:
            self.failed.emit(error_string(FileAccess.get_open_error()))
        elif not writing:
            self.opened.emit(file.get_buffer(min(self._most, file.get_length())))
        else:
            file.store_buffer(PackedByteArray(self._content))
            file.close()
            if bytes(FileAccess.get_file_as_bytes(path)) == self._content:  # A full disk is silent.
                self.written.emit()
            else:
                self.failed.emit(error_string(ERR_FILE_CANT_WRITE))
