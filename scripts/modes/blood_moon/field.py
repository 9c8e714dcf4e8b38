"""What Blood Moon puts on the floor one at a time: gifts, altars, bats, lanes and beams."""

from typing import Any

from godot import Node2D, Vector2, exposed

from rules.arena.events import Event
from rules.modes.blood_moon import dawn, events
from rules.modes.blood_moon.behaviours.bell import Bell
from rules.modes.blood_moon.entities import CrowdMember
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.arena import VIOLET, Arena
from scripts.arena.effects.effects import CRIMSON, GOLD
from scripts.modes.blood_moon.attacks.area import Area
from scripts.modes.blood_moon.attacks.looks import Looks
from scripts.modes.blood_moon.marks import SUNLESS
from scripts.modes.blood_moon.roster import Roster
from scripts.services.screen.screen import screen

LOOK_EVERY = 30  # Ticks between searches of the crowd for new bell-ringers.


@exposed
class Field(Node2D):
    def _ready(self) -> None:
        self.stands: Roster = self.get_node("Stands")
        self.flocks: Roster = self.get_node("Flocks")
        self.lanes: Roster = self.get_node("Lanes")
        self.sunbeams: Roster = self.get_node("Sunbeams")
        self._mists: Roster = self.get_node("Mists")
        self._bells: Roster = self.get_node("Bells")
        self._ringers: list[CrowdMember] = []
        self._rings: Looks = self.get_node("Rings")
        self._run: BloodMoonRun | None = None

    def attach(self, arena: Arena) -> None:
        self._effects, self._count = arena.effects, arena.count

    def show_run(self, run: BloodMoonRun) -> None:
        self._run = run
        fighting = run.clock_runs
        lasting: tuple[tuple[Roster, list[Any]], ...] = (
            (self.lanes, run.lanes if fighting else []),
            (self.sunbeams, [] if run.phase in SUNLESS else dawn.sunbeams(run)),
            (self._mists, run.mists),
        )
        for roster, items in lasting:
            if items or roster.views:
                roster.show_items(dict(enumerate(items)), run)
        if not fighting or run.clock % LOOK_EVERY == 0:
            self._ringers = [each for each in run.crowd if type(each.breed.behaviours[0]) is Bell]
        ringers = [each for each in self._ringers if fighting and each.hp and each.released]
        named: tuple[tuple[Roster, list[Any]], ...] = (
            (self.stands, run.stands),
            (self.flocks, run.flocks),
            (self._bells, ringers),
        )
        for roster, items in named:
            if items or roster.views:
                roster.show_items({item.id: item for item in items}, run)
        self._rings.advance(run.ticks)

    def on_event(self, event: Event) -> None:
        match event:
            case events.BellRung(x, y, radius):
                self._ring("rally", x, y, radius)
            case events.ShieldBlocked(x, y):
                self._effects.holy_burst(Vector2(x, y))
            case events.Scorched(_, x, y):
                self._count.flinch()
                self.get_node("Scorches").play(Vector2(x, y))
            case events.BatsSummoned(_, x, y):
                self._effects.smoke(Vector2(x, y))
            case events.RelicTaken(x=x, y=y) | events.RelicDropped(x=x, y=y):
                self._ring("gain", x, y, 120)
            case events.AltarUsed(x=x, y=y):
                self._effects.shockwave(Vector2(x, y + 24), CRIMSON, 1.2)
            case events.RelicBanished(x=x, y=y):
                self._effects.smoke(Vector2(x, y), True)
            case events.OmenTaken(x=x, y=y):
                self._ring("rally", x, y, 420)
            case events.MightGrew():
                self._effects.shockwave(self._count.feet, CRIMSON, 1.0)
            case events.Revived():
                self._count.roar()
                screen().flash(VIOLET, 0.35, 0.4)
            case events.BossRaged():
                screen().flash(GOLD, 0.3, 0.4)
                screen().shake(0.01, 0.5)

    def _ring(self, look: str, x: float, y: float, radius: float) -> None:
        if self._run:
            self._rings.play(look, Area(x, y, radius), self._run.ticks)
