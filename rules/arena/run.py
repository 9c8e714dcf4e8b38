"""A whole run of Classic: a seed and its input frames in, events out."""

from dataclasses import dataclass
from typing import Any, Self

from rules.arena import blood, doors, enemies, movement, shots, strike, timeline, ultimate, wounds
from rules.arena.events import (
    CoffinRefused,
    CountDied,
    Event,
    LidOpened,
    LidShut,
    NightSurvived,
    PanicStarted,
    Phase,
    PhaseChanged,
    RunEnded,
    SecondPassed,
    Transfer,
)
from rules.arena.figures import Bloodlet, Count
from rules.arena.hall import HallPlan
from rules.arena.kinds import Breed, Content, Weapon
from rules.arena.soundness import check_sound
from rules.arena.state import MAX_NIGHT, Gate, RunState
from rules.core import (
    TICKS_PER_SECOND,
    DataError,
    Dice,
    InputFrame,
    decode,
    digest_of,
    encode,
    ticks,
)
from rules.core.codec import Tables
from rules.core.formats import Format, only_new_fields

SNAPSHOTS = Format("count-dawn-run", (only_new_fields,))
PANIC_SECONDS = 10
HINT_PAUSE = ticks(ms=2500)
_ENDINGS = {Phase.KILLED: timeline.KILLED, Phase.BURNED: timeline.BURNED}


@dataclass(slots=True, kw_only=True)
class Run(RunState):
    @classmethod
    def start(
        cls,
        content: Content,
        hall: HallPlan,
        seed: int,
        night: int = 1,
        fast: bool = False,
        **more: Any,
    ) -> Self:
        if not 1 <= night <= MAX_NIGHT:
            raise DataError(f"night: expected a whole number from 1 to {MAX_NIGHT}, found {night}")
        return cls(
            content=content,
            hall=hall,
            seed=seed,
            night=night,
            fast=fast,
            count=Count(*hall.floor.centre, content.powers.max_hp),
            spawn_dice=Dice.seeded(seed, "spawns", night),
            blood_dice=Dice.seeded(seed, "blood", night),
            **more,
        )

    @classmethod
    def restore(
        cls, content: Content, hall: HallPlan, state: object, more: Tables | None = None
    ) -> Self:
        """The run whose snapshot had this `state`, or a `DataError`."""
        tables: Tables = {Breed: content.breeds, Weapon: content.weapons, **(more or {})}
        run = decode(cls, state, tables, "state", content=content, hall=hall)
        run._check_sound()
        return run

    def snapshot(self) -> dict[str, Any]:
        """Plain JSON values from which the run carries on exactly. Any tick will do."""
        return SNAPSHOTS.stamped({"mode": self.mode, "state": encode(self)})

    def digest(self) -> str:
        return digest_of(encode(self, self.edition))

    def report(self) -> dict[str, Any]:
        return {
            "mode": self.mode,
            "edition": self.edition,
            "seed": self.seed,
            "outcome": self.outcome.value,
            "nights_survived": self.nights_survived,
            "ticks": self.ticks,
            "digest": self.digest(),
            "night": self.night,
            "hp": self.count.hp,
            "blood_drunk": self.tally.blood_drunk,
            "kills": dict(sorted(self.tally.kills.items())),
        }

    def step(self, frame: InputFrame) -> list[Event]:
        """Play one tick. The frame is ignored, not kept for later, unless he is in control."""
        self.events = []
        if self.over:
            return self.events
        if not self.ticks and self.phase is Phase.RISE:
            self.events += [PhaseChanged(Phase.RISE, self.night), LidOpened()]
        self.ticks += 1
        self.phase_ticks += 1
        if self.clock_runs:
            self._play(frame)
        else:
            self._wait(frame)
        return self.events

    def _check_sound(self) -> None:
        check_sound(self)

    def _play(self, frame: InputFrame) -> None:
        movement.step(self, frame)
        if self._enters_coffin():
            self._sleep()
            return
        self._attack(frame)
        self._bury()
        self._be_hunted()
        if not self.count.hp:
            self._die(Phase.KILLED)
            return
        for bloodlet in blood.step(self):
            self._drink(bloodlet)
        self._check_objective()
        if self.clock_runs:
            self._run_clock()

    def _attack(self, frame: InputFrame) -> None:
        for enemy in strike.step(self, frame) or ():
            wounds.wound(self, enemy, self.powers.strike_damage, self.powers.knockback)
        ultimate.step(self, frame)

    def _bury(self) -> None:
        for enemy in wounds.bury(self, self.enemies):
            blood.spill(self, enemy, blood.drops_of(self, enemy))

    def _be_hunted(self) -> None:
        enemies.step(self)
        shots.step(self)
        doors.step(self)

    def _drink(self, bloodlet: Bloodlet) -> None:
        blood.drink(self, bloodlet.worth)

    def _summon_bosses(self) -> None:
        doors.summon_bosses(self)

    def _check_objective(self) -> None:
        if self.phase is Phase.HUNT and self.blood >= self.quota:
            self._summon_bosses()
            doors.admit_bosses(self)
            self.enter(Phase.BOSS_FIGHT if self.living_bosses else Phase.RETURN)
        elif self.phase is Phase.BOSS_FIGHT and not self.living_bosses:
            self.enter(Phase.RETURN)

    def _run_clock(self) -> None:
        self.clock += 1
        if self.clock % TICKS_PER_SECOND == 0:
            self.events.append(SecondPassed(self.seconds_left))
            if self.seconds_left == PANIC_SECONDS:
                self.events.append(PanicStarted())
        if self.clock >= self.night_length:
            self._die(Phase.BURNED)

    def _enters_coffin(self) -> bool:
        self.hint_left = max(0, self.hint_left - 1)
        count, powers = self.count, self.powers
        if not self.hall.coffin.touches(count.x, count.y + powers.drop, powers.radius):
            return False
        if not self.coffin_lit and not self.hint_left:
            self.hint_left = HINT_PAUSE
            self.events.append(CoffinRefused(self.quota - self.blood, self.living_bosses))
        return self.coffin_lit

    def _sleep(self) -> None:
        as_bat = self.count.is_bat
        self._clear_hall()
        self.count = count = movement.halt(self.count)
        self.transfer = self._transfer()
        self.nights_survived += 1
        self.enter(Phase.SLEEP)
        self.events.append(NightSurvived(self.night, self.transfer, count.x, count.y, as_bat))
        self.events.append(LidOpened())

    def _transfer(self) -> Transfer:
        return blood.transfer_overnight(self)

    def _clear_hall(self) -> None:
        for bloodlet in blood.clear(self):
            self._drink(bloodlet)
        self.enemies, self.shots, self.recent_kills = [], [], []
        self.gate, self.hint_left, self.ultimate_ticks = Gate(), 0, None

    def _die(self, ending: Phase) -> None:
        self.count, self.ultimate_ticks = movement.halt(self.count), None
        self.enter(ending)
        self.events.append(CountDied(self.outcome))

    def _wait(self, frame: InputFrame) -> None:
        if self.phase is Phase.RISE:
            if self.phase_ticks >= timeline.RISE:
                self.events.append(LidShut())
                self._land()
        elif self.phase is Phase.SLEEP:
            if self.phase_ticks == timeline.HOME_FLIGHT:
                self.events.append(LidShut())
            elif self.phase_ticks >= timeline.SLEEP:
                self._rise()
        elif self.phase_ticks >= _ENDINGS[self.phase]:
            self._end()

    def _rise(self) -> None:
        self.night += 1
        self.plan = self.content.plan(self.night)
        self.clock, self.transfer = 0, None
        self.count = Count(*self.hall.floor.centre, self.count.hp, self.count.wrath)
        # Fresh dice each night: a seed sends the same hunters however the last night went.
        self.spawn_dice = Dice.seeded(self.seed, "spawns", self.night)
        self.blood_dice = Dice.seeded(self.seed, "blood", self.night)
        self.enter(Phase.RISE)
        self.events.append(LidOpened())

    def _land(self) -> None:
        doors.wind_spawner(self)
        self.enter(Phase.HUNT)

    def _end(self) -> None:
        self.over = True
        self.events.append(RunEnded(self.outcome))
