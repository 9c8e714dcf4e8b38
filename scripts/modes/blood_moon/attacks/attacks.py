"""Everything that he does to the hunters: his strike, and each blast, beam, sweep and spirit."""

from collections import defaultdict
from itertools import pairwise

from godot import exposed

from rules.arena.events import Event, Struck
from rules.modes.blood_moon import events
from rules.modes.blood_moon.build import Build
from rules.modes.blood_moon.relics import Charm
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.batch import UPRIGHT
from scripts.modes.blood_moon.attacks.area import Area
from scripts.modes.blood_moon.attacks.looks import Looks
from scripts.services.screen.screen import screen

BODY = 24  # A strike is measured to a hunter's middle, and drawn to his far side.
BOLT = "bolt"  # The look of lightning that names none.
BOLT_HALF_WIDTH = 26
LONGEST_SHOWN = 2000  # Ticks of age or of life left: the most that a batch holds exactly.


@exposed
class Attacks(Looks):
    def __init__(self) -> None:
        super().__init__()
        self._run: BloodMoonRun | None = None
        self._build: Build | None = None

    def on_event(self, event: Event) -> None:
        if (run := self._run) is None:
            return
        match event:
            case Struck(x, y, aim_x, aim_y, hits):
                powers = run.powers
                shape = powers.strike_arc, powers.strike_width
                area = Area(x, y, powers.strike_reach + BODY, aim_x, aim_y, *shape)
                self.play(run.vampire.strike, area, run.ticks)
                if hits:
                    screen().shake(0.0016, 0.06)
            case events.Blasted(look, x, y, radius):
                self.play(look, Area(x, y, radius), run.ticks)
            case events.Beamed(look, x, y, aim_x, aim_y, length, half_width):
                self.play(look, Area(x, y, length, aim_x, aim_y, half_width=half_width), run.ticks)
            case events.Swept(look, x, y, aim_x, aim_y, radius, arc):
                self.play(look, Area(x, y, radius, aim_x, aim_y, arc), run.ticks)
            case events.Conjured(look, x, y):
                self.play(look, Area(x, y, BODY), run.ticks)
            case events.LightningLeapt(path, look):
                for start, end in pairwise(path):
                    self.play(look or BOLT, Area.between(start, end, BOLT_HALF_WIDTH), run.ticks)

    def show_run(self, run: BloodMoonRun) -> None:
        if run.build is not self._build:
            self._run, self._build = run, run.build
            self._prepare(run)
        self.advance(run.ticks)
        if run.spirits or self._filled:
            self._show_spirits(run)

    def _prepare(self, run: BloodMoonRun) -> None:
        """Read the art of each attack as he gains it, so that its first use does not stutter."""
        self.look(run.vampire.strike)
        charms: list[Charm] = [*dict.fromkeys(run.relics), *run.evolutions, *run.bonuses]
        for effects in (run.vampire.effects, *(charm.effects for charm in charms)):
            for effect in effects:
                if name := effect.spirit.key if effect.spirit else effect.look:
                    self.look(name)

    def _show_spirits(self, run: BloodMoonRun) -> None:
        instances: defaultdict[str, list[bytes]] = defaultdict(list)
        pack, kind = UPRIGHT.pack, None
        for each in run.spirits if run.clock_runs else ():
            if each.kind is not kind:  # They are conjured in packs.
                kind = each.kind
                add, is_ring, lasts = (
                    instances[kind.key].append,
                    self.look(kind.key).bands,
                    kind.lasts,
                )
            left, radius = each.left, each.radius
            if is_ring:
                add(pack(1, each.x, 1, each.y, each.inner, radius, 0, min(1, left / 12)))
            else:
                age = (lasts - left) % LONGEST_SHOWN
                add(pack(radius, each.x, radius, each.y, each.aim_x, each.aim_y, age, left))
        self.show_lasting(instances)
