"""The countdown in the middle window: it pops, then trembles, then panics."""

from godot import AnimationPlayer, Color, Control, Label, Vector2, export, export_group, exposed

from scripts.services.dice import dice
from scripts.services.profile import profile
from scripts.services.screen.screen import screen

UNEASY, PANIC, LAST_GASP = 30, 10, 5  # Seconds left.
PANIC_SIZE = 72 / 58
FLASH_SECONDS = frozenset((10, 5, 3, 2, 1, 0))
ECHO_SECONDS = frozenset((2, 1))  # These flash again half way to the next.
FLASH = 0.34
WHITE_HOT = 0.16  # Seconds for which each of the last digits is white.


@exposed
class Clock(Control):
    """Its beats are counted here rather than tweened, so `calm` leaves none waiting to fire."""

    export_group("Colours")
    calm_color = export(Color, default=Color(0.91, 0.87, 1))
    red = export(Color, default=Color(1, 0.3, 0.3))
    gold = export(Color, default=Color(1, 0.84, 0.42))
    orange = export(Color, default=Color(1, 0.6, 0.24))

    def __init__(self) -> None:
        self.seconds: int | None = None
        self.panicking = False
        self._tremble = 0.0
        self._pop = self._pop_seconds = self._pop_left = 0.0
        self._white_left = 0.0
        self._echo_left = 0.0

    def _ready(self) -> None:
        self._digits: Label = self.get_node("Anchor/Tremble/Digits")
        self._trembler: Control = self.get_node("Anchor/Tremble")
        self._vignette: Control = self.get_node("Vignette")
        self._throb: AnimationPlayer = self.get_node("Throb")

    def hang(self, place: Vector2, size: float) -> None:
        """Leave the window, for a place that is measured from the middle of the top edge."""
        anchor: Control = self.get_node("Anchor")
        anchor.anchor_top = anchor.anchor_bottom = 0.0
        anchor.offset_left = anchor.offset_right = place.x
        anchor.offset_top = anchor.offset_bottom = place.y
        anchor.scale = Vector2(size, size)

    def show_seconds(self, seconds: int) -> None:
        """Show a running clock. Each new value is a beat."""
        if seconds == self.seconds:
            return
        counted_down = self.seconds is not None
        self._write(seconds)
        if seconds > PANIC:
            self.calm()
            unease = max(0, UNEASY - seconds) / (UNEASY - PANIC)
            self.pop(1.08 + 0.22 * unease, 0.22)
        else:
            if counted_down:  # A scene that opens on the last seconds does not open on a flash.
                self._flash(seconds)
            self._panic(seconds)
        self._tremble = 3 * max(0, UNEASY - seconds) / UNEASY

    def show_still(self, seconds: int) -> None:
        """Show a clock that is stopped, or being wound: no beat and no panic."""
        if self.panicking or self._tremble:
            self.calm()
        if seconds != self.seconds:
            self._write(seconds)

    def calm(self) -> None:
        self.panicking = False
        self._tremble = self._white_left = self._echo_left = self._pop_left = 0.0
        self._digits.self_modulate = self.calm_color
        self._digits.scale = Vector2(1, 1)
        self._trembler.position = Vector2(0, 0)
        self._vignette.hide()
        self._throb.stop()

    def settle(self) -> None:
        """End a beat at once, since a pause would hold it half way."""
        self._pop_left = 0.0
        self._digits.scale = Vector2(1, 1)

    def pop(self, size: float, seconds: float) -> None:
        self._pop, self._pop_seconds, self._pop_left = size - 1, seconds, seconds
        self.set_process(True)  # Every beat pops, so this wakes the rest as well.

    def _process(self, delta: float) -> None:
        if self._pop_left > 0:
            self._pop_left = max(0.0, self._pop_left - delta)
            swell = 1 + self._pop * (self._pop_left / self._pop_seconds) ** 2
            self._digits.scale = Vector2(swell, swell) * (PANIC_SIZE if self.panicking else 1.0)
        if self._tremble:
            reach = self._tremble * profile().settings.shake
            self._trembler.position = Vector2(dice.uniform(-1, 1), dice.uniform(-1, 1)) * reach
        if self._white_left > 0:
            self._white_left -= delta
            if self._white_left <= 0:
                self._digits.self_modulate = self.red
        if self._echo_left > 0:
            self._echo_left -= delta
            if self._echo_left <= 0:
                screen().flash(self.red, 0.88 * FLASH, 0.32)
        if max(self._pop_left, self._tremble, self._white_left, self._echo_left) <= 0:
            self.set_process(False)

    def _write(self, seconds: int) -> None:
        self.seconds = seconds
        self._digits.text = f"{seconds // 60}:{seconds % 60:02}"

    def _flash(self, seconds: int) -> None:
        if not self.panicking:
            screen().flash(self.orange, FLASH, 0.2)
            self._echo_left = 0.2 if seconds in FLASH_SECONDS else 0.0
        elif seconds in FLASH_SECONDS:
            screen().flash(self.red, FLASH, 0.32)
            self._echo_left = 0.5 if seconds in ECHO_SECONDS else 0.0

    def _panic(self, seconds: int) -> None:
        self.panicking = True
        self._vignette.show()
        self._throb.play("throb")
        screen().shake(0.0015 + 0.002 * (1 - seconds / PANIC), 0.06)
        if seconds > LAST_GASP:
            self._digits.self_modulate = self.gold if seconds % 2 else self.red
            self.pop(1.3, 0.22)
        else:
            self._digits.self_modulate = Color(1, 1, 1)
            self._white_left = WHITE_HOT
            self.pop(2.0, 0.44)
