"""One thing that a run has earned: a deed, what it opened, or an ascension."""

from collections.abc import Sequence

from godot import Control, Texture2D, VBoxContainer, Vector2, export, exposed, tr

from rules.progress import Deed
from rules.runs.progression import Lock, Rung
from scripts.services.audio.audio import audio
from scripts.ui.deeds import wording
from scripts.ui.ladder.rules_sheet import ascension_name

MOST_PICTURES = 6
USUAL_HEIGHT = 156.0  # Of the stand, in pixels. What is on it is drawn to this size, and scaled.
HEIGHTS = (100.0, 220.0)


@exposed
class GainCard(VBoxContainer):
    ascension_emblem = export(Texture2D)

    def _ready(self) -> None:
        self._sound = "deed"
        self._stand: Control = self.get_node("Stand")

    def show_deed(self, deed: Deed) -> None:
        self._write(tr("Deed done"), tr(deed.name), tr(deed.text))

    def show_lock(self, lock: Lock, deed: Deed, pictures: Sequence[Texture2D]) -> None:
        self._sound = "unlock"
        self._write(wording.contents(lock), tr(lock.name), "")
        self.get_node("%Deed").show_deed(tr(deed.name), tr(deed.text), 1, 1, done=True)
        self.get_node("%Deed").show()
        if len(pictures) == 1:
            self.get_node("%Picture").texture = pictures[0]
        elif pictures:
            self._lay_out(pictures[:MOST_PICTURES])

    def show_ascension(self, number: int, rung: Rung) -> None:
        self._sound = "unlock"
        self.get_node("%Picture").texture = self.ascension_emblem
        self._write(tr("Now open"), ascension_name(number), f"{tr(rung.name)}: {tr(rung.text)}")

    @property
    def height_of_words(self) -> float:
        return float(self.get_combined_minimum_size().y - self._stand.custom_minimum_size.y)

    def give_room(self, height: float) -> None:
        """The picture grows or shrinks to this height, within its card's width."""
        height = self._stand.custom_minimum_size.y = max(HEIGHTS[0], min(height, HEIGHTS[1]))
        width = self.get_combined_minimum_size().x / self.get_node("%Exhibit").size.x
        self.get_node("%Middle").scale = Vector2.ONE * min(height / USUAL_HEIGHT, width)

    def arrive(self) -> None:
        self.get_node("Motion").play("arrive")
        self.get_node("%Sparks").restart()
        audio().play(self._sound)

    def _write(self, caption: str, title: str, text: str) -> None:
        for label, words in (("%Caption", caption), ("%Title", title), ("%Text", text)):
            self.get_node(label).text = words
            self.get_node(label).visible = bool(words)

    def _lay_out(self, pictures: Sequence[Texture2D]) -> None:
        grid, sample = self.get_node("%Pictures"), self.get_node("%Sample")
        self.get_node("%Picture").hide()
        for texture in pictures:
            picture = sample.duplicate()
            picture.texture = texture
            picture.show()
            grid.add_child(picture)
