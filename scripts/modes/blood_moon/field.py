"""All that Blood Moon puts on the floor but the crowd: gifts, bats, marks, beams and blasts."""

from itertools import pairwise
from typing import Any

from godot import Color, Node2D, ResourceLoader, Vector2, exposed, load

from rules.arena.events import Event, Phase
from rules.modes.blood_moon import dawn, events
from rules.modes.blood_moon.behaviours.bell import Bell
from rules.modes.blood_moon.entities import CrowdMember
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.arena import VIOLET, Arena
from scripts.arena.effects.effects import CRIMSON, GOLD
from scripts.modes.blood_moon.gift import SCHOOL_COLORS
from scripts.modes.blood_moon.marks import MARK_RADIUS
from scripts.modes.blood_moon.roster import Roster
from scripts.services.pool import Pool
from scripts.services.screen.screen import screen

LOOK_EVERY = 30  # Ticks between searches of the crowd for new bell-ringers.
BLAST_LOOK = "res://scenes/modes/blood_moon/blasts/{}.tscn"
_SUNLESS = (Phase.SLEEP, Phase.WON)


@exposed
class Field(Node2D):
    def _ready(self) -> None:
        self.gifts: Roster = self.get_node("Gifts")
        self.flocks: Roster = self.get_node("Flocks")
        self.lanes: Roster = self.get_node("Lanes")
        self.sunbeams: Roster = self.get_node("Sunbeams")
        self._sunspots: Roster = self.get_node("Sunspots")
        self._mists: Roster = self.get_node("Mists")
        self._bells: Roster = self.get_node("Bells")
        self._ringers: list[CrowdMember] = []
        self._blasts: Pool = self.get_node("Blasts")
        self._looks: dict[str, Pool] = {}
        self._links: Pool = self.get_node("Links")
        self._beacon: Node2D = self.get_node("Beacon")
        self._halo: Node2D = self.get_node("Beacon/Halo")
        self._marked: tuple[bool, float] | None = None
        self._run: BloodMoonRun | None = None

    def attach(self, arena: Arena) -> None:
        self._beacon.hide()
        self._effects, self._count = arena.effects, arena.count

    def show_run(self, run: BloodMoonRun) -> None:
        self._run = run
        fighting = run.clock_runs
        lasting: tuple[tuple[Roster, list[Any]], ...] = (
            (self.lanes, run.lanes if fighting else []),
            (self.sunbeams, [] if run.phase in _SUNLESS else dawn.sunbeams(run)),
            (self._sunspots, run.hazards if fighting else []),
            (self._mists, run.mists),
        )
        for roster, items in lasting:
            if items or roster.views:
                roster.show_items(dict(enumerate(items)), run)
        if not fighting or run.clock % LOOK_EVERY == 0:
            self._ringers = [each for each in run.crowd if type(each.breed.behaviours[0]) is Bell]
        ringers = [each for each in self._ringers if fighting and each.hp and each.released]
        named: tuple[tuple[Roster, list[Any]], ...] = (
            (self.gifts, run.gifts),
            (self.flocks, run.flocks),
            (self._bells, ringers),
        )
        for roster, items in named:
            if items or roster.views:
                roster.show_items({item.id: item for item in items}, run)
        self._follow_count(run)

    def on_event(self, event: Event) -> None:
        match event:
            case events.Blasted(look, x, y, radius):
                self._pool_of(look).play(Vector2(x, y), 0.0, radius / MARK_RADIUS)
            case events.LightningLeapt(path):
                for start, end in pairwise(path[: self._links.limit + 1]):
                    self._links.take().leap(Vector2(*start), Vector2(*end))
            case events.BellRung(x, y, radius):
                self._blast(x, y, radius, Color(1, 0.6, 0.2, 0.55))
            case events.ShieldBlocked(x, y):
                self._effects.holy_burst(Vector2(x, y))
            case events.SunspotFlared(x, y, _, radius):
                self._blast(x, y + self._feet_drop, radius, Color("fff3c4"))
                screen().shake(0.003, 0.1)
            case events.Scorched(_, x, y):
                self._count.flinch()
                self.get_node("Scorches").play(Vector2(x, y))
            case events.BatsSummoned(_, x, y):
                self._effects.smoke(Vector2(x, y))
            case events.RelicTaken(relic, _, x, y) if self._run:
                self._blast(x, y, 130, SCHOOL_COLORS[self._run.content.relics[relic].school])
            case events.RelicDropped(_, x, y):
                self._blast(x, y, 90, GOLD)
            case events.MightGrew():
                self._effects.shockwave(self._count.feet, CRIMSON, 1.0)
            case events.Revived():
                self._count.roar()
                screen().flash(VIOLET, 0.35, 0.4)
            case events.BossRaged():
                screen().flash(GOLD, 0.3, 0.4)
                screen().shake(0.01, 0.5)

    @property
    def _feet_drop(self) -> float:
        return self._count.feet.y - self._count.position.y

    def _follow_count(self, run: BloodMoonRun) -> None:
        """A pool of dark and a bright ring under him, so that no crowd can hide him."""
        if run.clock_runs:
            self._beacon.position = Vector2(run.count.x, run.count.y)
        marked = run.clock_runs, run.build.aura_radius
        if marked != self._marked:
            self._marked = self._beacon.visible, radius = marked
            self._halo.visible = radius > 0
            self._halo.scale = Vector2.ONE * (radius / MARK_RADIUS or 1.0)
            self._halo.process_mode = (
                Node2D.PROCESS_MODE_INHERIT if all(marked) else Node2D.PROCESS_MODE_DISABLED
            )
            self._beacon.reset_physics_interpolation()

    def _pool_of(self, look: str) -> Pool:
        """A relic's blast is the scene that has the name of its look, or else the plain one."""
        if look not in self._looks:
            pool = self._looks[look] = Pool()
            path = BLAST_LOOK.format(look)
            pool.scene = load(path) if ResourceLoader.exists(path) else self._blasts.scene
            pool.limit = self._blasts.limit
            self.add_child(pool)
        return self._looks[look]

    def _blast(self, x: float, y: float, radius: float, color: Color) -> None:
        self._blasts.play(Vector2(x, y), 0.0, radius / MARK_RADIUS).modulate = color
