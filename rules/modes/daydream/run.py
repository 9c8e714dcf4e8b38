"""The run's two questions: which moves are legal, and what follows from one."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from typing import ClassVar

from rules.core import Dice, encode
from rules.core.codec import among
from rules.core.formats import Json
from rules.modes.daydream import battle as fight
from rules.modes.daydream import mob, offers, rewards, saves, spoils
from rules.modes.daydream.chart import Place, draw_chart
from rules.modes.daydream.events import (
    HERO,
    ActBegan,
    CardPlayed,
    Event,
    FightBegan,
    FightEnded,
    FoeFell,
    Hurt,
)
from rules.modes.daydream.journey import Journey, Phase, Streams
from rules.modes.daydream.ladder import ascended
from rules.modes.daydream.model import Act, Content, Encounter, Gain, GainKind, Rule
from rules.modes.daydream.moves import LEAVE, Action, IllegalMoveError, Move, move_at
from rules.modes.daydream.state import Battle, Hero
from rules.modes.daydream.twelve_bar import FIRST_BAR, TWELVE_BAR, Chorus
from rules.modes.daydream.vocabulary import Bend


@dataclass(slots=True)
class Run(Journey):
    mode: ClassVar[str] = "daydream"

    @classmethod
    def begin(
        cls,
        content: Content,
        character: str,
        seed: int,
        chorus: Chorus = TWELVE_BAR,
        *,
        ascension: int = 0,
        locked: Iterable[str] = (),
    ) -> "Run":
        content = ascended(content, among(ascension, range(len(content.ladder) + 1), "ascension"))
        who, tuning = content.characters[character], content.tuning
        bar = FIRST_BAR if who.rule is Rule.TWELVE_BAR else None
        hero = Hero(who.health, who.health, bar, tuning.starting_coins, tuning.breath, tuning.hand)
        dice = Streams(*(Dice.seeded(seed, "daydream", each.name) for each in fields(Streams)))
        act = content.acts[0]
        run = cls(seed, who, hero, list(who.deck), dice, act, content=content, chorus=chorus)
        run.edition, run.ascension = content.edition, ascension
        run.locked = tuple(sorted({among(key, content.locks, "locked") for key in locked}))
        run.begin_act(act)
        return run

    @property
    def ticks(self) -> int:
        return self.moves

    @property
    def nights_survived(self) -> int:
        """Acts, which stand for nights wherever the modes are treated alike."""
        return self.tallies.bosses

    def snapshot(self) -> Json:
        """Plain JSON values from which the run carries on exactly."""
        return saves.SNAPSHOTS.stamped({"run": encode(self)})

    def report(self) -> Json:
        """What `--report` writes."""
        inspiration = {"inspiration": self.inspiration} if self.tuning.inspiration else {}
        ascension = {"ascension": self.ascension} if self.content.ladder else {}
        return {
            "mode": self.mode,
            "edition": self.edition,
            "seed": self.seed,
            "outcome": self.phase.value if self.over else "stopped",
            "nights_survived": self.nights_survived,
            "ticks": self.ticks,
            "digest": saves.digest(self),
            "character": self.character.key,
            "act": self.act_number,
            "level": self.level,
            "fights_won": self.tallies.fights_won,
            "cards_played": self.tallies.cards,
            **inspiration,
            **ascension,
        }

    def copy(self) -> "Run":
        """A run that can be played on without changing this one."""
        lists = {
            each.name: value[:]
            for each in fields(self)
            if isinstance(value := getattr(self, each.name), list)
        }
        twin = replace(self, **lists)  # type: ignore[arg-type]
        twin.dice, twin.tallies = deepcopy(self.dice), replace(self.tallies)
        twin.battle = self.battle.copy() if self.battle else None
        twin.hero = twin.battle.hero if twin.battle else self.hero.copy()
        return twin

    def legal_moves(self) -> list[Move]:
        """Never empty until the run is over."""
        if self.phase is Phase.BATTLE and self.battle:
            return fight.legal_moves(self.battle)
        if self.phase is Phase.MAP:
            return [move_at(Action.TRAVEL, lane) for lane in self.exits]
        if self.phase is Phase.REST:
            upgrades = [move_at(Action.UPGRADE, place) for place in self.pickable(GainKind.UPGRADE)]
            return [move_at(Action.HEAL), *upgrades]
        if self.phase is Phase.PEDLAR:
            return [*self._purchases(), LEAVE]
        choices = [move_at(Action.CHOOSE, index) for index in self._choices()]
        stuck = self.phase is Phase.EVENT and not choices
        optional = self.phase in (Phase.REWARD, Phase.PRIZE)
        return [*choices, LEAVE] if optional or stuck else choices

    def play(self, move: Move) -> list[Event]:
        """Make a legal move and say what happened, or raise `IllegalMoveError`."""
        battle = self.battle if self.phase is Phase.BATTLE else None
        if not (fight.is_legal(battle, move) if battle else move in self.legal_moves()):
            raise IllegalMoveError(
                f"{move.action} {move.index} at {move.target} is not legal during {self.phase}"
            )
        self.moves += 1
        self.events = []
        if battle:
            battle.events = self.events
            fight.make(battle, move)
            self._follow(battle)
        elif self.phase is Phase.MAP:
            self._travel(move.index)
        elif move.action in (Action.BUY, Action.BUY_CURIO, Action.REMOVE):
            self._trade(move)
        elif self.phase is Phase.PRIZE:
            spoils.take_prize(self, None if move == LEAVE else move.index)
        else:
            self._decide(move)
            self._move_on()
        return self.events

    step = play  # As a session calls it.

    def begin_act(self, act: Act) -> None:
        dice = Dice.seeded(self.seed, "daydream", "map", act.key)
        self.chart = draw_chart(self.tuning.map, dice)
        self.act, self.boss = act, dice.choice(act.bosses)
        self.route, self.met = [], []
        missing = self.hero.max_health - self.hero.health
        rewards.change_health(self, missing * self.tuning.act_heal_percent // 100)
        self.events.append(ActBegan(self.act_number))

    def begin_fight(self, encounter: Encounter) -> None:
        self.tallies.fights += 1
        self.met.append(encounter)
        if self.hero.bar is not None and not self.chorus.carries:
            self.hero.bar = FIRST_BAR
        shuffles = Dice.seeded(self.seed, "daydream", "shuffles", self.tallies.fights)
        dice = Dice.seeded(self.seed, "daydream", "foes", self.tallies.fights)
        foes = [mob.muster(kind, self.act, self.tuning, dice) for kind in encounter]
        battle = self.battle = Battle(self.act, self.boons[:], foes, shuffles, dice, self.deck[:])
        self.lend(battle)
        self.phase = Phase.BATTLE
        self.events.append(FightBegan(self.tallies.fights))
        fight.begin(battle)
        self._follow(battle)

    def lend(self, battle: Battle) -> None:
        """Give a fight the parts of the run that it works on."""
        battle.content, battle.chorus = self.content, self.chorus
        battle.hero, battle.events = self.hero, self.events
        battle.keepsakes = tuple(self.keepsakes)
        battle.rewire()
        if Bend.FREE_BAR in battle.bent:
            battle.chorus = replace(self.chorus, free=self.free_bars)

    def _choices(self) -> Iterable[int]:
        if self.phase is Phase.PICK:
            return self.pickable(self.picks[0])
        if self.phase is Phase.EVENT:
            choices = enumerate(self.seen[-1].choices)
            return [index for index, each in choices if rewards.can_choose(self, each)]
        if self.phase is Phase.REWARD:
            return range(len(self.cards_offered))
        if self.phase is Phase.PRIZE:
            return range(len(self.keepsakes_offered))
        return range(len(self.boons_offered) if self.phase is Phase.LEVEL_UP else 0)

    def _purchases(self) -> list[Move]:
        coins = self.hero.coins
        moves = [
            move_at(Action.BUY, index)
            for index, ware in enumerate(self.wares)
            if not ware.sold and ware.price <= coins
        ]
        room = len(self.tonics) < self.tuning.belt
        moves += [
            move_at(Action.BUY_CURIO, index)
            for index, curio in enumerate(self.curios)
            if not curio.sold and curio.price <= coins and (room or not curio.tonic)
        ]
        if self.can_remove and self.removal_price <= coins:
            moves += [move_at(Action.REMOVE, place) for place in self.pickable(GainKind.REMOVE)]
        return moves

    def _travel(self, lane: int) -> None:
        self.route.append(lane)
        if self.place is Place.REST:
            self.phase = Phase.REST
            for amount in self.bends(Bend.REST_TONIC):
                rewards.grant(self, Gain(GainKind.TONIC, amount))
        elif self.place is Place.PEDLAR:
            self.phase, self.wares, self.can_remove = Phase.PEDLAR, offers.wares(self), True
            self.curios = offers.curios(self)
        elif self.place is Place.EVENT:
            self.seen.append(offers.happening(self))
            self.phase = Phase.EVENT
        else:
            self.begin_fight(self.boss if self.place is Place.BOSS else self._encounter())

    def _encounter(self) -> Encounter:
        pool = self.act.openers if len(self.met) < self.tuning.opening_fights else self.act.fights
        if self.place is Place.ELITE:
            pool = self.act.elites
        return self.dice.encounters.choice([each for each in pool if each not in self.met] or pool)

    def _follow(self, battle: Battle) -> None:
        """Tally what just happened in the fight, and close it if it is over."""
        tallies, damage = self.tallies, 0
        for event in self.events:
            if type(event) is Hurt:
                if event.who != HERO:
                    damage += event.lost
            elif type(event) is FoeFell:
                tallies.foes += not event.fled
        tallies.damage += damage
        if self.events and type(played := self.events[0]) is CardPlayed:
            tallies.cards += 1
            tallies.free_cards += played.free
            tallies.breath_saved += played.cost - played.paid
            if damage > tallies.best_card:
                tallies.best_card = damage
        if battle.over:
            self.events.append(FightEnded(self.hero.health > 0, battle.turn))
            if self.hero.health:
                spoils.win(self, battle)
            else:
                self.phase = Phase.KILLED

    def _trade(self, move: Move) -> None:
        if move.action is Action.BUY:
            ware = self.wares[move.index]
            self.wares[move.index] = replace(ware, sold=True)
            rewards.grant(self, Gain(GainKind.COINS, -ware.price))
            rewards.add_card(self, ware.card)
        elif move.action is Action.BUY_CURIO:
            curio = self.curios[move.index]
            self.curios[move.index] = replace(curio, sold=True)
            rewards.grant(self, Gain(GainKind.COINS, -curio.price))
            if curio.keepsake:
                rewards.add_keepsake(self, curio.keepsake)
            if curio.tonic:
                rewards.add_tonic(self, curio.tonic)
        else:
            rewards.grant(self, Gain(GainKind.COINS, -self.removal_price))
            rewards.apply_pick(self, GainKind.REMOVE, move.index)
            self.can_remove, self.removals = False, self.removals + 1

    def _decide(self, move: Move) -> None:
        gains: tuple[Gain, ...] = ()
        if move.action is Action.LEAVE:
            skipped = self.bends(Bend.SKIP_HEALTH) if self.phase is Phase.REWARD else ()
            gains = tuple(Gain(GainKind.MAX_HEALTH, amount) for amount in skipped)
        elif move.action is Action.HEAL:
            rewards.change_health(self, self.rest_health)
        elif move.action is Action.UPGRADE:
            rewards.apply_pick(self, GainKind.UPGRADE, move.index)
            if self.bends(Bend.REST_BOTH):
                rewards.change_health(self, self.rest_health // 2)
        elif self.phase is Phase.PICK:
            rewards.apply_pick(self, self.picks.pop(0), move.index)
        elif self.phase is Phase.REWARD:
            rewards.add_card(self, self.cards_offered[move.index])
        elif self.phase is Phase.LEVEL_UP:
            self.boons.append(self.boons_offered[move.index])
            gains = self.boons[-1].gains
        else:
            gains = rewards.settle(self, self.seen[-1].choices[move.index])
        for gain in gains:
            rewards.grant(self, gain)

    def _move_on(self) -> None:
        """Settle what is owed, one screen at a time, and then go back to the map."""
        self.cards_offered, self.boons_offered, self.wares, self.curios = [], [], [], []
        self.picks = [purpose for purpose in self.picks if self.pickable(purpose)]
        if self.picks:
            self.phase = Phase.PICK
            return
        if self.level_ups_owed:
            self.boons_offered = offers.boons(self)
        self.phase = Phase.LEVEL_UP if self.boons_offered else Phase.MAP
        if self.phase is Phase.MAP and self.place is Place.BOSS:
            self.begin_act(self.content.acts[self.act_number])
