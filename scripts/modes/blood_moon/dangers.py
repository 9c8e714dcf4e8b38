"""The hazards on the floor. Each fills as its warning runs out, and flares when it strikes."""

from collections import defaultdict

from godot import exposed

from rules.arena.events import Event
from rules.modes.blood_moon import events
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.batch import UPRIGHT
from scripts.modes.blood_moon.attacks.area import Area
from scripts.modes.blood_moon.attacks.bands import Bands
from scripts.modes.blood_moon.attacks.looks import Looks
from scripts.modes.blood_moon.marks import feet_drop
from scripts.services.screen.screen import screen

FLARE = 14  # Ticks for which a hazard that does not linger is still seen, fading.
STRUCK = 2  # In place of how full it is: `band.gdshader` then leaves out the stripes and the rim.
LARGEST_MARK = 56  # The radius of the picture in its middle.
UNSET_MARK = 0.55  # Of that picture's size, while a hazard that will linger is only a warning.
HIS_HALF_WIDTH, HIS_HEIGHT = 50, 100  # He can hide a narrower hazard whose middle is in this box.
SNARE_RADIUS = 30  # Of the jaws round his feet.


@exposed
class Dangers(Looks):
    def _ready(self) -> None:
        self.areas: Bands = self.get_node("Areas")
        self.over_him: Bands = self.get_node("OverHim")
        self._run: BloodMoonRun | None = None
        self._flares: list[tuple[int, events.SunspotFlared]] = []
        self._drop = 0.0

    def on_event(self, event: Event) -> None:
        if isinstance(event, events.SunspotFlared) and (run := self._run):
            self._flares.append((run.ticks + FLARE, event))
            if not event.inner:
                self.play(event.look, Area(event.x, event.y + self._drop, event.radius), run.ticks)
            if not any(each.live and each.look == event.look for each in run.hazards):
                screen().shake(0.003, 0.1)

    def show_run(self, run: BloodMoonRun) -> None:
        if run is not self._run:
            self._run, self._drop = run, feet_drop(run)
        self.advance(run.ticks)
        if run.ticks % 2 and self.areas.shown == len(run.hazards) + len(self._flares) > 0:
            return  # They lie still and fill slowly, so every other tick is enough.
        if run.hazards or self._flares or run.snared_left or self.areas.shown or self._filled:
            self._show_hazards(run)

    def _show_hazards(self, run: BloodMoonRun) -> None:
        now, drop, pack = run.ticks, self._drop, UPRIGHT.pack
        self._flares = [(end, flare) for end, flare in self._flares if end > now]
        areas = [
            pack(
                1,
                flare.x,
                1,
                flare.y + drop,
                flare.inner,
                flare.radius,
                STRUCK,
                1.25 * (end - now) / FLARE,
            )
            for end, flare in self._flares
        ]
        marks: defaultdict[str, list[bytes]] = defaultdict(list)
        him, hidden = run.count, []
        for each in run.hazards if run.clock_runs else ():
            x, y = each.x, each.y + drop
            areas.append(pack(1, x, 1, y, each.inner, each.radius, each.progress, 1))
            if not each.inner:
                behind = abs(x - him.x) < HIS_HALF_WIDTH and 0 < him.y - each.y < HIS_HEIGHT
                if behind and each.radius < HIS_HALF_WIDTH:
                    hidden.append(areas[-1])
                size = min(each.radius, LARGEST_MARK)
                size *= UNSET_MARK if each.lingers and not each.live else 1
                age = each.warning - each.left + each.live * each.lingers
                marks[each.look].append(pack(size, x, size, y, 1, 0, age, each.left + each.lingers))
        if run.snared_left and run.clock_runs:
            at = SNARE_RADIUS, run.count.x, SNARE_RADIUS / 2, run.count.y + drop
            marks["snare"].append(pack(*at, 1, 0, FLARE, run.snared_left))
        self.areas.fill(areas)
        self.over_him.fill(hidden)
        self.show_lasting(marks)
