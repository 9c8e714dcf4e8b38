"""Tells the player about damaged files and failed saves, without stopping the game."""

import sys

from godot import CanvasLayer, Control, PackedScene, export, exposed, tr

from scripts.services.audio.audio import audio
from scripts.services.profile import profile
from scripts.services.storage.notice import Notice, Trouble

MOST_AT_ONCE = 2  # More would hide the hall; the rest wait their turn.


@exposed
class Notices(CanvasLayer):
    note_scene = export(PackedScene)

    def _ready(self) -> None:
        self._stack: Control = self.get_node("%Stack")
        self._waiting: list[Notice] = []
        profile().troubled.connect(self._collect)
        self._collect()

    def _collect(self) -> None:
        for notice in profile().take_notices():
            print(*describe(notice), file=sys.stderr)  # For runs that have no window.
            self._waiting.append(notice)
        self._show_waiting()

    def _show_waiting(self) -> None:
        while self._waiting and self._stack.get_child_count() < MOST_AT_ONCE:
            note = self.note_scene.instantiate()
            note.get_node("%Headline").text, note.get_node("%Detail").text = describe(
                self._waiting.pop(0)
            )
            self._stack.add_child(note)
            audio().play("notice")


def describe(notice: Notice) -> tuple[str, str]:
    """A headline, and a line with the cause."""
    if notice.trouble is Trouble.REPLACED:
        advice = tr("Reload the page for the rest of the music and art. Nothing is lost.")
        return tr("A newer Count Dawn is out."), advice
    headline = {
        Trouble.RESTORED: tr("{file} was restored from its backup."),
        Trouble.LOST: tr("{file} is damaged and has no usable backup."),
        Trouble.NEWER: tr("{file} is from a newer Count Dawn, so it is not used or changed."),
        Trouble.UNFIT: tr("{file} does not fit the game's content. It is kept as it is."),
        Trouble.UNREADABLE: tr("{file} could not be read."),
        Trouble.NOT_SAVED: tr("{file} could not be saved."),
        Trouble.NO_STORAGE: tr("This browser stores nothing, so progress ends with this tab."),
        Trouble.BAD_SETTING: tr("Part of {file} was not understood and is back at its default."),
    }[notice.trouble]
    detail = (
        tr("Cause: {cause}. The damaged file is kept as {kept}.")
        if notice.kept_as
        else tr("Cause: {cause}.")
    )
    return headline.format(file=notice.file), detail.format(cause=notice.cause, kept=notice.kept_as)
