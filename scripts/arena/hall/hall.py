"""The hall: it tells the hour by its sky and light, and gives the rules its floor plan."""

from collections.abc import Mapping

from godot import AnimationPlayer, Color, Node2D, export, exposed

from rules.arena.events import CoffinRefused, Event, LidOpened, LidShut
from rules.arena.hall import Box, Door, HallPlan
from rules.arena.kinds import Breed
from rules.arena.state import RunState
from rules.core.vectors import Point, clamp
from scripts.arena.hall import almanac
from scripts.arena.hall.beams import Beams
from scripts.arena.hall.coffin import Coffin
from scripts.arena.hall.sky import HallSky
from scripts.ui import wording

NEW_MOON_BEAMS = 0.4  # Starlight: enough that the beams still tell the time.
LONGEST_STEP = 0.05  # A greater change of hour is a cut, which must not be interpolated.


@exposed
class Hall(Node2D):
    """Every colour of the day is a key in the Cycle animation, whose time is the hour."""

    menu_hour = export(float, default=0.5)

    def __init__(self) -> None:
        super().__init__()
        self.hour = -1.0  # From 0 at dusk through 1 at sunrise to 2 at the next dusk.
        self._night = 0
        self._breeds: Mapping[str, Breed] = {}

    def _ready(self) -> None:
        self.coffin: Coffin = self.get_node("Coffin")
        self._scenery: Node2D = self.get_node("Scenery")
        self._sky: HallSky = self.get_node("Scenery/Sky")
        self._moonbeams: Beams = self.get_node("Scenery/Moonbeams")
        self._sunbeams: Beams = self.get_node("Scenery/Sunbeams")
        self._cycle: AnimationPlayer = self.get_node("Cycle")
        self._cycle.play("cycle")
        self.show_menu()

    def geometry(self) -> HallPlan:
        """The floor plan, read from the markers under Plan."""
        doors = [door.name for door in self.get_node("Plan/Doors").get_children()]
        windows = self.get_node("Plan/Windows").get_children()
        return HallPlan(
            floor=Box(*self._marker("FloorTopLeft"), *self._marker("FloorBottomRight")),
            coffin=Box(*self._marker("CoffinTopLeft"), *self._marker("CoffinBottomRight")),
            doors=tuple(
                Door(
                    door.lower(),
                    appear=self._marker(f"Doors/{door}/Appear"),
                    sill=self._marker(f"Doors/{door}/Sill"),
                    release=self._marker(f"Doors/{door}/Release"),
                )
                for door in doors
            ),
            windows=tuple(window.position.x for window in windows),
        )

    def show_menu(self) -> None:
        """Put away whatever a run left behind."""
        self.coffin.reset()
        self.set_tint(Color(1, 1, 1))
        self.set_moon_color(Color(1, 1, 1))
        self.show_night(self.menu_hour, 1)

    def show_night(self, progress: float, night: int = 1) -> None:
        """`progress` runs from 0 at dusk to 1 at sunrise; `night` gives the moon its phase."""
        self._show_moon(night)
        self._show_hour(clamp(progress, 0, 1))

    def show_day(self, progress: float) -> None:
        """`progress` runs from 0 at sunrise to 1 at dusk."""
        self._show_hour(almanac.SUNRISE + clamp(progress, 0, 1))

    def set_tint(self, tint: Color) -> None:
        """Colour the stone, sky and beams for a dream or a blood moon. White is no tint."""
        self._scenery.modulate = tint

    def set_moon_color(self, color: Color) -> None:
        """Stain the moon, its halo and its beams. White is the ordinary moon."""
        self._sky.set_moon_color(color)
        self._moonbeams.set_color(color)

    def show_run(self, run: RunState) -> None:
        self._breeds = run.content.breeds
        hour = almanac.hour_of(run)
        # The beams of the coming night's moon fade in before that night begins.
        self._show_moon(run.night + 1 if hour > almanac.SUNRISE else run.night)
        self._show_hour(hour)
        self.coffin.set_lit(run.coffin_lit)

    def on_event(self, event: Event) -> None:
        match event:
            case LidOpened():
                self.coffin.open()
            case LidShut():
                self.coffin.shut()
            case CoffinRefused(blood_missing, bosses):
                self.coffin.hint(wording.coffin_hint(blood_missing, bosses, self._breeds))

    def _show_hour(self, hour: float) -> None:
        if hour == self.hour:
            return
        jumped = abs(hour - self.hour) > LONGEST_STEP
        self.hour = hour
        # A player that reaches the end of its animation lets go of it.
        self._cycle.seek(min(hour, almanac.DUSK - 1e-4), True)
        self._sky.show_hour(hour)
        self._moonbeams.aim(almanac.moon_travel(hour))
        self._sunbeams.aim(almanac.sun_travel(hour))
        if jumped:
            self._scenery.reset_physics_interpolation()

    def _show_moon(self, night: int) -> None:
        if night != self._night:
            self._night = night
            lit, on_left = almanac.moon_phase(night)
            self._sky.show_phase(lit, on_left)
            self._moonbeams.set_strength(NEW_MOON_BEAMS + (1 - NEW_MOON_BEAMS) * lit)

    def _marker(self, path: str) -> Point:
        at = self.to_local(self.get_node(f"Plan/{path}").global_position)
        return at.x, at.y
