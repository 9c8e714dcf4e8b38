"""What a run is handed from `rules.content`, and the plan of a night that follows from it."""

from collections.abc import Mapping
from typing import Annotated

from rules.arena.breeds import Breed, Weapon
from rules.arena.formula import Formula, value_of, whole
from rules.arena.room import Room
from rules.arena.tuning import Tuning
from rules.arena.units import Coordinate, Factor, Period, Pixels, Positive, Share, Speed
from rules.core import TICKS_PER_SECOND, ticks
from rules.core.codec import Tables
from rules.core.frozen import Frozen, Row
from rules.core.tables import Angle, Duration, KeyOf, Words

STEADY_SPAWN = "hunter"  # The one that the spawner sends all night.
MOST_OF_A_SPAWN = 2500  # Of one spawn's bosses in a night, whatever its formula says.


class Powers(Frozen):
    """What a vampire can do."""

    max_hp: Positive
    speed: Speed
    radius: Pixels
    drop: Coordinate
    mercy: Period  # Invulnerable for this long after a hit.
    strike_damage: Positive
    strike_reach: Pixels  # Half the target's frame is added to it.
    strike_arc: Angle  # Either side of the aim.
    strike_cooldown: Period
    knockback: Pixels  # The speed at which a survivor starts to fly back.
    dash_speed: Speed
    dash_length: Period
    dash_mercy: Duration
    dash_cooldown: Period
    magnet: Pixels
    wrath_per_drop: Factor
    strike_width: Pixels = 0  # Either side of the aim: a strip that is struck as well as the wedge.


class Vampire(Row):
    name: Words
    text: Words
    figure: Words
    powers: Powers


class Spawn(Row):
    """A call for one enemy. Which of the breeds that name it comes is rolled at the door."""

    bosses: Formula = "0"  # How many of it the full meter calls in.
    thrower_chance: Share = 0
    rooms: tuple[Annotated[str, KeyOf("Room")], ...] = ()  # Every room, unless given.


class Difficulty(Row):
    name: Words
    text: Words
    numbers: Factor = 1.0  # Each of these multiplies the enemies'.
    health: Factor = 1.0
    damage: Factor = 1.0
    boss_damage: Factor = 1.0


class NightPlan(Frozen):
    """The tuning's formulas, worked out for one night. Times are ticks unless they are marked."""

    night: int
    size: float
    blood_quota: int
    length: int
    spawn_interval_ms: int
    alive_cap: int
    thrower_cap: int
    health: float
    damage: float
    boss_damage: float
    rest: int
    blood: Mapping[str, float]  # By breed.
    weights: Mapping[str, int]
    newcomers: tuple[Breed, ...]  # Those who have never come before tonight.


class Content(Frozen):
    edition: int
    tuning: Tuning
    rooms: Mapping[str, Room]
    vampires: Mapping[str, Vampire]
    weapons: Mapping[str, Weapon]
    breeds: Mapping[str, Breed]
    spawns: Mapping[str, Spawn]
    tables: Tables  # Every row by its class, for reading a save.

    def plan(self, night: int, fast: bool = False) -> NightPlan:
        nights, breeds = self.tuning.nights, self.breeds.values()
        names = {"night": night, "size": value_of(nights.size, night=night)}
        names["quota"] = quota = max(1, whole(nights.quota, **names))
        length = ticks(ms=whole(nights.length_ms, **names)) - nights.fast_saves * fast
        weights = {each.key: whole(each.weight, night=night) for each in breeds}
        return NightPlan(
            night=night,
            size=names["size"],
            blood_quota=quota,
            length=max(TICKS_PER_SECOND, length),
            spawn_interval_ms=whole(nights.spawn_interval_ms, **names),
            alive_cap=whole(nights.alive_cap, **names),
            thrower_cap=whole(nights.thrower_cap, **names),
            health=value_of(nights.health, **names),
            damage=value_of(nights.damage, **names),
            boss_damage=value_of(nights.boss_damage, **names),
            rest=whole(nights.rest, **names),
            blood={each.key: value_of(each.blood, **names) for each in breeds},
            weights=weights,
            newcomers=tuple(
                each
                for each in breeds
                if each.text and weights[each.key] and not whole(each.weight, night=night - 1)
            ),
        )

    def lineup(self, night: int, room: str) -> list[str]:
        """The spawns that the full meter calls in, in the order of their rows."""
        return [
            spawn.key
            for spawn in self.spawns.values()
            if room in (spawn.rooms or (room,))
            for _ in range(min(MOST_OF_A_SPAWN, whole(spawn.bosses, night=night)))
        ]
