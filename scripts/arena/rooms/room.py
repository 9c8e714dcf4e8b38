"""A room as it is seen: it tells the hour by its sky and light. Its row holds the floor plan."""

from godot import AnimationPlayer, Color, Node2D, Vector2, export_range, exposed

from rules.arena.events import CoffinRefused, Event, LidOpened, LidShut
from rules.arena.room import Room
from rules.arena.state import RunState
from rules.core.vectors import clamp
from scripts.arena.rooms import hours
from scripts.arena.rooms.beams import Beams
from scripts.arena.rooms.coffin import Coffin
from scripts.arena.rooms.obstacles import Obstacles
from scripts.arena.rooms.sky import SkyView
from scripts.arena.shelf import Shelf

NEW_MOON_BEAMS = 0.4  # Starlight: enough that the beams still tell the time.
LONGEST_STEP = 0.05  # A greater change of hour is a cut, which must not be interpolated.

# The colours and the beams wait for the hour to move this far, which is half a pixel of a beam.
LIGHT_STEP = 1 / 800


@exposed
class RoomView(Node2D):
    """Every colour of the day is a key in the Cycle animation, whose time is the hour."""

    menu_hour = export_range(0.0, 1.0, default=0.5)

    def __init__(self) -> None:
        self.hour = -1.0  # From 0 at dusk through 1 at sunrise to 2 at the next dusk.
        self._lit_hour = -1.0
        self._night = 0

    def _ready(self) -> None:
        self.coffin: Coffin = self.get_node("Coffin")
        self._scenery: Node2D = self.get_node("Scenery")
        self._sky: SkyView = self.get_node("Scenery/Sky")
        self._moonbeams: Beams = self.get_node("Scenery/Moonbeams")
        self._sunbeams: Beams = self.get_node("Scenery/Sunbeams")
        self._obstacles: Obstacles | None = self.get_node_or_null("Scenery/Obstacles")
        self._cycle: AnimationPlayer = self.get_node("Cycle")
        self._stone = Shelf(self.get_node("Scenery/Stone"))
        self._cycle.play("cycle")
        self.show_menu()

    def lay_out(self, plan: Room) -> None:
        """Put the coffin and the windows' beams where the room's row has them."""
        self.coffin.position = Vector2(*plan.coffin.centre)
        self._moonbeams.fall_from(plan.windows)
        self._sunbeams.fall_from(plan.windows)
        self.hour = -1.0
        self.show_menu()
        self.get_node("Plan").show_plan(plan)

    def step_aside(self) -> None:
        """Rest unseen behind a run that brings its own room, until `show_menu`."""
        self.hide()
        self.process_mode = Node2D.PROCESS_MODE_DISABLED
        self._stone.put_away()

    def show_menu(self) -> None:
        """Put away whatever a run left behind."""
        self._stone.take_out()
        self.show()
        self.process_mode = Node2D.PROCESS_MODE_INHERIT
        self.coffin.reset()
        self.stain(Color.WHITE)
        self.show_night(self.menu_hour, 1)

    def show_night(self, progress: float, night: int = 1) -> None:
        """`progress` runs from 0 at dusk to 1 at sunrise; `night` gives the moon its phase."""
        self._show_moon(night)
        self._show_hour(clamp(progress, 0, 1))

    def show_day(self, progress: float) -> None:
        """`progress` runs from 0 at sunrise to 1 at dusk."""
        self._show_hour(hours.SUNRISE + clamp(progress, 0, 1))

    def stain(self, tint: Color, moon: Color = Color.WHITE) -> None:
        """Colour all the scenery, and the moon and its beams besides. White changes nothing."""
        self._scenery.modulate = tint
        self._sky.set_moon_color(moon)
        self._moonbeams.set_color(moon)

    def show_run(self, run: RunState) -> None:
        hour = hours.hour_of(run)
        # The beams of the coming night's moon fade in before that night begins.
        self._show_moon(run.night + 1 if hour > hours.SUNRISE else run.night)
        self._show_hour(hour)
        self.coffin.set_lit(run.coffin_lit)
        if self._obstacles:
            self._obstacles.show_run(run)

    def on_event(self, event: Event) -> None:
        match event:
            case LidOpened():
                self.coffin.open()
            case LidShut():
                self.coffin.shut()
            case CoffinRefused():
                self.coffin.rattle()

    def _show_hour(self, hour: float) -> None:
        if hour == self.hour:
            return
        jumped = abs(hour - self.hour) > LONGEST_STEP
        self.hour = hour
        self._sky.show_hour(hour)
        if jumped or abs(hour - self._lit_hour) >= LIGHT_STEP:
            self._lit_hour = hour
            # A player that reaches the end of its animation lets go of it.
            self._cycle.seek(min(hour, hours.DUSK - 1e-4), True)
            self._moonbeams.aim(hours.moon_travel(hour))
            self._sunbeams.aim(hours.sun_travel(hour))
        if jumped:
            self._scenery.reset_physics_interpolation()

    def _show_moon(self, night: int) -> None:
        if night != self._night:
            self._night = night
            lit, on_left = hours.moon_phase(night)
            self._sky.show_phase(lit, on_left)
            self._moonbeams.set_strength(NEW_MOON_BEAMS + (1 - NEW_MOON_BEAMS) * lit)
