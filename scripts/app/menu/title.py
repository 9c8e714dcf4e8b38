"""The title, which lightning turns from COUNT DAWN to COUNT DOWN and back."""

from godot import AnimationPlayer, Color, Node2D, exposed

from scripts.services.audio.audio import audio
from scripts.services.dice import dice
from scripts.services.profile import profile
from scripts.services.screen.screen import screen

DAWN_RESTS = (3.0, 5.0)  # Seconds, shortest and longest.
DOWN_RESTS = (0.5, 2.0)
# Each cut of a strike: its time, whether the vowel shows, and its share of the flash.
CUTS = ((0.0, False, 1.0), (0.055, True, 0.55), (0.11, False, 0.8), (0.176, True, 0.35))
FLASH = 0.55


@exposed
class Title(Node2D):
    def _ready(self) -> None:
        self.says_down = False
        self._since_strike = -DAWN_RESTS[0]  # Negative while it waits for the next.
        self._cuts_made = 0
        self._a: Node2D = self.get_node("Lettering/A")
        self._o: Node2D = self.get_node("Lettering/O")
        self._lightning: AnimationPlayer = self.get_node("Lightning")

    def restart(self) -> None:
        self.says_down = False
        self._show_vowel(True)
        self._rest()

    def _process(self, delta: float) -> None:
        if not self.is_visible_in_tree():
            return
        self._since_strike += delta
        while self._since_strike >= CUTS[self._cuts_made][0]:
            self._cut()

    def _cut(self) -> None:
        _, vowel, strength = CUTS[self._cuts_made]
        flickers = profile().settings.flashes > 0
        if self._cuts_made == 0:
            self.says_down = not self.says_down
            audio().play("thunder", 0.5)
            if flickers:
                self._lightning.play("strike")
        self._show_vowel(vowel or not flickers)
        screen().flash(Color(1, 1, 1), FLASH * strength, 0.18)
        self._cuts_made += 1
        if self._cuts_made == len(CUTS):
            self._rest()

    def _rest(self) -> None:
        self._cuts_made = 0
        self._since_strike = -dice.uniform(*(DOWN_RESTS if self.says_down else DAWN_RESTS))

    def _show_vowel(self, shown: bool) -> None:
        self._a.visible = shown and not self.says_down
        self._o.visible = shown and self.says_down
