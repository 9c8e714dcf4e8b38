"""A whole run of Blood Moon: Classic's tick, with the horde's mechanics hung on its steps."""

from dataclasses import dataclass
from typing import Any

from rules.arena import doors, enemies, movement, shots, strike, ultimate, wounds
from rules.arena.events import Phase, Transfer
from rules.arena.figures import Bloodlet
from rules.core import Dice, InputFrame, ticks
from rules.modes.blood_moon import (
    crowd,
    dawn,
    feast,
    gifts,
    inquisitor,
    minions,
    powers,
    roles,
    waves,
)
from rules.modes.blood_moon.figures import BEAT, Inquisition, Lane
from rules.modes.blood_moon.soundness import check_horde
from rules.modes.blood_moon.state import HordeState

VICTORY = ticks(ms=7000)  # The scene plays this long before he is asked whether to go on.
GO_ON = InputFrame(summon=True)  # His two answers, as frames, so that a recording holds them.
RETIRE = InputFrame(ultimate=True)


@dataclass(kw_only=True)
class HordeRun(HordeState):
    @property
    def lanes(self) -> list[Lane]:
        """Every strip of floor that a bolt, a cross or a charge is about to take."""
        return roles.crossbow_lanes(self) + inquisitor.lanes(self)

    @property
    def awaits_answer(self) -> bool:
        """He has won, and the next frame may be `GO_ON` or `RETIRE`."""
        return self.phase is Phase.WON and self.phase_ticks >= VICTORY and not self.over

    def report(self) -> dict[str, Any]:
        return super().report() | {
            "difficulty": self.difficulty.key,
            "victorious": self.victorious,
            "might": self.might,
            "relics": [relic.key for relic in self.relics],
            "peak_crowd": self.peak_crowd,
        }

    def _check_sound(self) -> None:
        super()._check_sound()
        check_horde(self)

    def _attack(self, frame: InputFrame) -> None:
        if (victims := strike.step(self, frame)) is not None:
            powers.bite(self, victims)
        ultimate.step(self, frame)
        minions.step(self, frame)
        powers.step(self)

    def _bury(self) -> None:
        if not (self.harmed or self.events or self.clock % BEAT == 0):
            return  # Nobody was hurt, which spares a look at each of hundreds.
        # A bursting corpse can kill its neighbours, who may burst in their turn.
        while dead := [*wounds.bury(self, self.enemies), *wounds.bury(self, self.crowd)]:
            for enemy in dead:
                feast.spill(self, enemy)
                if enemy.breed.boss and not self._is_last_stand():
                    gifts.drop(self, enemy.x, enemy.y)
            powers.on_kills(self, dead)
        self.harmed = False

    def _be_hunted(self) -> None:
        for boss in self.enemies:
            if boss.breed.key == inquisitor.KEY and boss.released and inquisitor.step(self, boss):
                boss.action_ticks += 1
            else:
                enemies.take_turn(self, boss)
        waves.step(self)
        crowd.step(self)
        roles.work_crossbows(self)
        shots.step(self)
        if self.sunspots:
            inquisitor.flare_sunspots(self)
        dawn.step(self)
        doors.admit_bosses(self)
        if not self.count.hp:
            powers.cheat_death(self)
            self._bury()

    def _drink(self, bloodlet: Bloodlet) -> None:
        feast.drink(self, bloodlet.worth)

    def _summon_bosses(self) -> None:
        super()._summon_bosses()
        if self.horde.finale:
            self.gate.bosses.insert(0, inquisitor.KEY)

    def _check_objective(self) -> None:
        gifts.step(self)
        if self._is_last_stand() and not self.living_bosses:
            self._win()
        else:
            super()._check_objective()

    def _is_last_stand(self) -> bool:
        return self.phase is Phase.BOSS_FIGHT and self.night == self.content.last_night

    def _win(self) -> None:
        """The crowd stays where it is, for the victory scene to rout."""
        self.victorious = True
        self.nights_survived += 1
        self.count, self.ultimate_ticks = movement.halt(self.count), None
        self.shots, self.sunspots, self.mists, self.flocks = [], [], [], []
        self.enter(Phase.WON)

    def _clear_hall(self) -> None:
        super()._clear_hall()
        gifts.gather(self)
        self.crowd, self.queue, self.sunspots, self.mists, self.flocks = [], [], [], [], []
        self.inquisition = Inquisition()

    def _transfer(self) -> Transfer:
        return feast.rest(self)

    def _die(self, ending: Phase) -> None:
        scorched = self.tally.last_wound == dawn.CAUSE and not self.count.hp
        super()._die(Phase.BURNED if scorched else ending)

    def _wait(self, frame: InputFrame) -> None:
        if self.phase is Phase.GIFTS:
            movement.step(self, frame)
            gifts.step(self)
            self._offer_or_hunt()
        elif self.phase is not Phase.WON:
            super()._wait(frame)
        elif self.awaits_answer and frame == RETIRE:
            self._end()
        elif self.awaits_answer and frame == GO_ON:
            self.nights_survived -= 1  # Going to sleep credits the night that winning has.
            self._sleep()

    def _rise(self) -> None:
        super()._rise()
        self.take_stock()
        self.gifts_due = 1
        self.gift_dice = Dice.seeded(self.seed, "gifts", self.night)

    def _land(self) -> None:
        self.enter(Phase.GIFTS)
        self._offer_or_hunt()

    def _offer_or_hunt(self) -> None:
        if not self.gifts and self.gifts_due:
            gifts.offer(self)
        if not self.gifts:
            self.enter(Phase.HUNT)
