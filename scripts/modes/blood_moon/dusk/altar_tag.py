"""An altar's name, its price and what it does, hung under it. Both can be pressed."""

from godot import Button, Color, MarginContainer, Vector2, exposed, signal, tr

from rules.modes.blood_moon import dusk, text
from rules.modes.blood_moon.entities import Altar
from rules.modes.blood_moon.run import BloodMoonRun

BELOW = 36  # Pixels under the altar's middle.
OUT_OF_REACH = Color(0.72, 0.68, 0.76)


@exposed
class AltarTag(MarginContainer):
    picked = signal()

    def describe(self, altar: Altar, run: BloodMoonRun) -> None:
        name, line = text.altar(run, altar, tr)
        self.get_node("%Title").text = name
        self.get_node("%Price").text = str(altar.price)
        self.get_node("%Effect").text = line
        self.modulate = Color.WHITE if dusk.can_use(run, altar) else OUT_OF_REACH

    def point_at(self, altar: Altar, wanted: bool) -> None:
        self.reset_size()
        self.position = Vector2(altar.x - self.size.x / 2, altar.y + BELOW)
        self.get_node("Above").position = Vector2(self.size.x / 2, -BELOW)
        plate: Button = self.get_node("Plate")
        plate.set_pressed_no_signal(wanted)
