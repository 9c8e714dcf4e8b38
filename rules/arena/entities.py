"""Everyone and everything on the floor. Views read these and never change them.

A position is a figure's centre, in canvas pixels. A `..._left` field counts ticks down to 0.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from rules.arena.breeds import Breed, Missile, Weapon
from rules.arena.units import Amount, Axis, Coordinate, Share, Ticks
from rules.core import Between, saved
from rules.core.vectors import Point

MAX_WRATH = 100


@dataclass(slots=True)
class Count:
    x: Coordinate
    y: Coordinate
    hp: Amount
    wrath: Annotated[float, Between(0, MAX_WRATH)] = 0.0
    aim_x: Axis = 0.0
    aim_y: Axis = 1.0
    move_x: Axis = 0.0  # A share of full speed; in a dash, its direction.
    move_y: Axis = 0.0
    dash_left: Ticks = 0
    dash_cooldown_left: Ticks = 0
    strike_cooldown_left: Ticks = 0
    strike_pose_left: Ticks = 0
    strike_queued: bool = False
    strike_seeks: bool = False  # The queued or latest strike picks its own target.
    hurt_left: Ticks = 0  # He blinks, and cannot be hurt.
    dash_mercy_left: Ticks = 0

    @property
    def is_bat(self) -> bool:
        return self.dash_left > 0

    @property
    def moving(self) -> bool:
        return bool(self.move_x or self.move_y)

    @property
    def vulnerable(self) -> bool:
        return not (self.hurt_left or self.dash_mercy_left) and self.hp > 0


class Action(StrEnum):
    ENTERING = "entering"  # Standing in a doorway, fading in.
    WALKING = "walking"
    STANDING = "standing"
    SWINGING = "swinging"  # The blow lands when `action_ticks` is `weapon.hit_delay`.
    TRACKING = "tracking"  # The crosshair chases the Count.
    LOCKING = "locking"  # The crosshair is frozen.
    THROWING = "throwing"  # Between the shots of a volley.
    WARNING = "warning"  # The ward's whole circle shows, harmless.
    SWEEPING = "sweeping"  # The ward's edge is at `ward_radius`.


class Telegraph(StrEnum):
    SWING = "swing"
    GARLIC = "garlic"
    CROSSES = "crosses"
    WARD = "ward"


@dataclass(slots=True)
class Crosshair:
    x: Coordinate
    y: Coordinate
    held: Ticks = 0  # How long it has stayed on the Count.
    shots_thrown: Amount = 0


@dataclass(slots=True)
class Detour:
    """The way round the coffin or an obstacle."""

    corners: list[tuple[Coordinate, Coordinate]]
    closest: float  # The nearest it has come to the next corner.
    stalled: Ticks = 0


@dataclass(slots=True)
class Enemy:
    id: Amount
    breed: Breed
    weapon: Weapon | None
    x: Coordinate
    y: Coordinate
    hp: Amount
    max_hp: Annotated[int, Between(1, 10**12)]
    aim_x: Axis = 0.0
    aim_y: Axis = 1.0
    action: Action = Action.WALKING
    action_ticks: Ticks = 0
    action_length: Ticks = 0  # 0 for an action with no fixed end.
    door: Amount | None = None  # Its index in the room's doors, until it is released.
    opacity: Share = 1.0  # An entrant fades in...
    brightness: Share = 1.0  # ...and is 0, in full shade, up to the sill.
    rest_left: Ticks = 0  # Before the next swing, or the next aim.
    shove_left: Ticks = 0
    shove_x: Coordinate = 0.0  # The shove's opening speed.
    shove_y: Coordinate = 0.0
    crosshair: Crosshair | None = None
    empty_hand_left: Ticks = 0
    ward_left: Ticks = 0  # Before the next ward.
    ward_radius: Coordinate = 0.0
    ward_spent: bool = False
    detour: Detour | None = None
    went_round: bool = field(default=False, metadata=saved(name="rounded_coffin"))
    contact: Ticks = field(default=0, metadata=saved(name="coffin_contact"))  # With a solid...
    clear: Ticks = field(default=0, metadata=saved(name="coffin_clear"))  # ...and since then.
    least_hp: Amount = field(default=0, metadata=saved(since=2))  # No harm takes him below it.

    @property
    def released(self) -> bool:
        return self.door is None

    @property
    def action_progress(self) -> float:
        """From 0 to 1 through an action that has a fixed length."""
        return min(1.0, self.action_ticks / self.action_length) if self.action_length else 0.0

    @property
    def reach(self) -> float:
        """The distance at which it stops to swing."""
        weapon = self.weapon
        return ((self.breed.boss and weapon.boss_range) or weapon.range) if weapon else 0.0

    @property
    def blow_radius(self) -> float:
        return self.reach * self.weapon.lunge if self.weapon else 0.0

    @property
    def telegraph(self) -> tuple[Telegraph, float] | None:
        """The ring that closes on a boss before a special, and its progress from 0 to 1."""
        breed, weapon = self.breed, self.weapon
        if not breed.boss:
            return None
        if self.action is Action.WARNING:
            return Telegraph.WARD, self.action_progress
        if self.action is Action.LOCKING and breed.volley:
            garlic = breed.volley.missile is Missile.BULB
            return Telegraph.GARLIC if garlic else Telegraph.CROSSES, self.action_progress
        winding_up = self.action is Action.SWINGING and breed.steadfast
        if winding_up and weapon and self.action_ticks < weapon.hit_delay:
            return Telegraph.SWING, self.action_ticks / weapon.hit_delay
        return None

    @property
    def tally_key(self) -> str:
        """Its row in the debrief: a melee hunter's weapon, or anyone else's breed."""
        return self.weapon.key if self.weapon and not self.breed.boss else self.breed.counts_as

    def lose(self, health: int, now: int) -> None:
        self.hp = max(self.hp - health, min(self.hp, self.least_hp))

    def begin(self, action: Action, length: int = 0) -> None:
        self.action, self.action_ticks, self.action_length = action, 0, length

    def keep(self, action: Action) -> None:
        """Begin an open-ended action, unless it is already under way."""
        if self.action is not action:
            self.begin(action)


@dataclass(slots=True)
class Shot:
    id: Amount
    missile: Missile
    x: Coordinate
    y: Coordinate
    step_x: Coordinate  # Pixels a tick.
    step_y: Coordinate
    damage: Amount
    flight: Annotated[int, Between(1, 10_000)]  # Ticks until a bulb lands or a cross falls.
    age: Ticks = 0

    @property
    def progress(self) -> float:
        return self.age / self.flight

    @property
    def landing(self) -> Point:
        left = self.flight - self.age
        return self.x + self.step_x * left, self.y + self.step_y * left


@dataclass(slots=True)
class Bloodlet:
    id: Amount
    x: Coordinate
    y: Coordinate
    rest_x: Coordinate  # Where its scatter ends.
    rest_y: Coordinate
    scatter_left: Ticks = 0
    flight_left: Ticks = 0  # Once drawn in: ticks to the blood bar, from (x, y).
    worth: Amount = 1
