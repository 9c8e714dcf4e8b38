"""Three phrases under the title, typed and erased in turn."""

from godot import Label, exposed, tr

from scripts.services.audio.audio import audio

LETTER = 0.055  # Seconds, typing or erasing.
HOLD = 0.9


@exposed
class Tagline(Label):
    def __init__(self) -> None:
        self._phrase = 0
        self._elapsed = 0.0

    def restart(self, phrase: int = 0) -> None:
        phrases = (tr("Hunt the hunters."), tr("Drink your fill."), tr("Be in bed by sunrise."))
        self._phrase, self._elapsed = phrase, 0.0
        self.text = phrases[phrase % len(phrases)]
        self.visible_characters = 0

    def _notification(self, what: int) -> None:
        if what == Label.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self.restart(self._phrase)

    def _process(self, delta: float) -> None:
        if not self.is_visible_in_tree():
            return
        self._elapsed += delta
        length = len(self.text)
        left = 2 * length * LETTER + HOLD - self._elapsed
        if left <= 0:
            self.restart(self._phrase + 1)
            return
        letters = min(length, int(min(self._elapsed, left) / LETTER))
        if letters > self.visible_characters:
            audio().play("type")
        self.visible_characters = letters
