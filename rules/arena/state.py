"""The state of a run, and the questions that mechanics and views ask of it."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from rules.arena.events import Event, Outcome, Phase, PhaseChanged, Transfer
from rules.arena.figures import Amount, Bloodlet, Count, Enemy, Shot, Ticks
from rules.arena.hall import HallPlan
from rules.arena.kinds import Breed, Content, NightPlan, Powers
from rules.core import TICKS_PER_SECOND, UNSAVED, Between, Dice, Seed, saved

MAX_NIGHT = 9999
CLOCK_PHASES = (Phase.HUNT, Phase.BOSS_FIGHT, Phase.RETURN)
UNROLLED_CAPTAIN = "captain"  # Which Captain he is gets rolled only as he enters.


@dataclass(slots=True)
class Tally:
    """The run's totals. Every drop is on the floor, in flight, drunk or left behind."""

    kills: dict[str, Amount] = field(default_factory=dict)  # By `Enemy.tally_key`.
    blood_dropped: Amount = 0
    blood_drunk: Amount = 0  # Overflow included.
    blood_left_behind: Amount = 0
    damage_taken: Amount = 0
    last_wound: str = ""  # The `cause` of the latest `CountHurt`.


@dataclass(slots=True)
class Gate:
    """Who is waiting outside the doors."""

    spawn_left: Ticks = 0
    hunters: Amount = 0
    bosses: list[str] = field(default_factory=list)
    boss_entered: bool = False
    last_door: Amount | None = None


@dataclass(slots=True, kw_only=True)
class RunState:
    mode: ClassVar[str] = "classic"
    phases: ClassVar[frozenset[Phase]] = frozenset(Phase) - {Phase.GIFTS, Phase.WON}

    content: Content = field(metadata=UNSAVED, repr=False)
    hall: HallPlan = field(metadata=UNSAVED, repr=False)
    powers: Powers = field(metadata=UNSAVED, repr=False, init=False)
    plan: NightPlan = field(metadata=UNSAVED, repr=False, init=False)
    events: list[Event] = field(metadata=UNSAVED, repr=False, default_factory=list)

    seed: Seed
    edition: int = field(default=1, metadata=saved(since=2))
    fast: bool = False
    night: Annotated[int, Between(1, 10 * MAX_NIGHT)] = 1
    nights_survived: Amount = 0
    ticks: Ticks = 0
    phase: Phase = Phase.RISE
    phase_ticks: Ticks = 0
    clock: Ticks = 0  # Ticks of this night that have gone.
    over: bool = False  # The ending has played, and `step` does nothing more.

    count: Count
    blood: Amount = 0  # The meter.
    enemies: list[Enemy] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    bloodlets: list[Bloodlet] = field(default_factory=list)  # On the floor.
    flying: list[Bloodlet] = field(default_factory=list)  # On their way to the blood bar.
    ultimate_ticks: Ticks | None = None  # Since the cast, while it runs.
    transfer: Transfer | None = None  # While he sleeps.
    tally: Tally = field(default_factory=Tally)

    gate: Gate = field(default_factory=Gate)
    recent_kills: list[Ticks] = field(default_factory=list)
    hint_left: Ticks = 0
    last_id: Amount = 0
    spawn_dice: Dice
    blood_dice: Dice

    def __post_init__(self) -> None:
        self.powers = self.content.powers
        self.plan = self.content.plan(self.night)

    @property
    def clock_runs(self) -> bool:
        return self.phase in CLOCK_PHASES

    @property
    def in_control(self) -> bool:
        """Whether input frames move the Count."""
        return self.phase in CLOCK_PHASES or self.phase is Phase.GIFTS

    @property
    def night_length(self) -> int:
        return self.content.fast_night_length if self.fast else self.content.night_length

    @property
    def progress(self) -> float:
        """From 0 at dusk to 1 at sunrise."""
        return self.clock / self.night_length

    @property
    def seconds_left(self) -> int:
        """As the clock shows them: rounded up."""
        return -((self.clock - self.night_length) // TICKS_PER_SECOND)

    @property
    def seconds_survived(self) -> int:
        """Of this night."""
        return self.clock // TICKS_PER_SECOND

    @property
    def quota(self) -> int:
        return self.plan.blood_quota

    @property
    def coffin_lit(self) -> bool:
        return self.phase is Phase.RETURN

    @property
    def living_bosses(self) -> tuple[str, ...]:
        """Their breeds' keys, with those still outside; a Captain outside is just "captain"."""
        inside = [enemy.breed.key for enemy in self.enemies if enemy.breed.boss]
        return (*inside, *self.gate.bosses)

    @property
    def dash_charge(self) -> float:
        """From 0 as he dashes to 1 when he can again."""
        return max(0.0, 1 - self.count.dash_cooldown_left / self.powers.dash_cooldown)

    @property
    def strike_charge(self) -> float:
        return max(0.0, 1 - self.count.strike_cooldown_left / self.powers.strike_cooldown)

    @property
    def outcome(self) -> Outcome:
        if self.phase in (Phase.KILLED, Phase.BURNED, Phase.WON):
            return Outcome(self.phase.value)
        return Outcome.STOPPED

    def everyone(self) -> list[Enemy]:
        """Every enemy in the hall, entrants included."""
        return self.enemies

    def hp_of(self, breed: Breed) -> int:
        return breed.hp

    def bolt_damage(self, enemy: Enemy) -> int:
        """Nobody survives the Ultimate."""
        return enemy.hp

    def next_id(self) -> int:
        """Enemies, shots and bloodlets share one series, which never repeats within a run."""
        self.last_id += 1
        return self.last_id

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_ticks = phase, 0
        self.events.append(PhaseChanged(phase, self.night))
