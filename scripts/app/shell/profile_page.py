"""The settings' Profile tab: write the whole profile to a file, or read one back."""

from godot import Button, Control, Label, exposed, signal, tr

from rules.core import DataError
from scripts.app.shell.file_picker import FilePicker
from scripts.services.profile import profile
from scripts.services.storage.profile_file import FILE_NAME, dump_profile
from scripts.services.storage.replaced import MAX_PROFILE_BYTES


@exposed
class ProfilePage(Control):
    said = signal(message=str)

    def _ready(self) -> None:
        self._picker: FilePicker = self.get_node("FilePicker")
        self._undo: Button = self.get_node("%Undo")
        self._undo.visible = profile().last_replaced() is not None
        # A run in play would save itself over whatever was loaded.
        in_run = self.get_tree().paused
        self.get_node("%Load").disabled = self._undo.disabled = in_run
        note: Label = self.get_node("%InRun")
        note.visible = in_run

    def _on_write_pressed(self) -> None:
        self._picker.offer(FILE_NAME, dump_profile(profile()))

    def _on_load_pressed(self) -> None:
        self._picker.ask(MAX_PROFILE_BYTES + 1)

    def _on_undo_pressed(self) -> None:
        if content := profile().last_replaced():
            self._on_opened(content)

    def _on_written(self) -> None:
        self.said.emit(tr("Your profile was written to the file."))

    def _on_opened(self, content: bytes) -> None:
        try:
            profile().load(bytes(content))
        except DataError as error:
            self.said.emit(tr("Nothing was loaded: {cause}.").format(cause=error))
        except OSError as error:
            self._on_failed(error.strerror or str(error))
        else:
            self.said.emit(tr("The profile was loaded."))
        self._undo.visible = profile().last_replaced() is not None

    def _on_failed(self, cause: str) -> None:
        self.said.emit(tr("That did not work: {cause}.").format(cause=cause))
