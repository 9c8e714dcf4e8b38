"""The state of a run, and the questions that systems and views ask of it."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from rules.arena.content import Content, Difficulty, NightPlan, Powers, Vampire
from rules.arena.entities import Bloodlet, Count, Enemy, Shot
from rules.arena.events import Event, Outcome, Phase, PhaseChanged, Transfer
from rules.arena.room import Room
from rules.arena.tuning import Tuning
from rules.arena.units import Amount, Ticks
from rules.core import IDLE, TICKS_PER_SECOND, UNSAVED, Between, Dice, InputFrame, Seed, saved
from rules.core.codec import Decoder
from rules.runs.options import MAX_NIGHT

CLOCK_PHASES = (Phase.HUNT, Phase.BOSS_FIGHT, Phase.RETURN)
DEATHS = (Phase.KILLED, Phase.BURNED)


@dataclass(slots=True)
class Tally:
    """The run's totals. Every drop is on the floor, in flight, drunk or left behind."""

    kills: dict[str, Amount] = field(default_factory=dict)  # By `Enemy.tally_key`.
    blood_dropped: Amount = 0
    blood_drunk: Amount = 0  # Overflow included.
    blood_left_behind: Amount = 0
    damage_taken: Amount = 0
    last_wound: str = ""  # The `cause` of the latest `CountHurt`.
    dealt: dict[str, Amount] = field(default_factory=dict, metadata=saved(since=2))  # By source.


@dataclass(slots=True)
class Gate:
    """Who is waiting outside the doors."""

    spawn_left: Ticks = 0
    hunters: Amount = 0
    bosses: list[str] = field(default_factory=list)  # The keys of their spawns.
    boss_entered: bool = False
    last_door: Amount | None = None


@dataclass(slots=True, kw_only=True)
class RunState:
    mode: ClassVar[str]

    content: Content = field(metadata=UNSAVED, repr=False)
    tuning: Tuning = field(metadata=UNSAVED, repr=False, init=False)
    room: Room = field(metadata=UNSAVED, repr=False, init=False)
    vampire: Vampire = field(metadata=UNSAVED, repr=False, init=False)
    powers: Powers = field(metadata=UNSAVED, repr=False, init=False)
    plan: NightPlan = field(metadata=UNSAVED, repr=False, init=False)
    difficulty: Difficulty = field(metadata=UNSAVED, repr=False, default=Difficulty("", "", ""))
    # These three last for one tick.
    frame: InputFrame = field(metadata=UNSAVED, repr=False, default=IDLE)
    events: list[Event] = field(metadata=UNSAVED, repr=False, default_factory=list)
    unburied: bool = field(metadata=UNSAVED, repr=False, default=False)
    # For a view that shows damage numbers: each quiet wound of this tick, as (x, y, damage).
    shows_damage: bool = field(metadata=UNSAVED, repr=False, default=False)
    harmed: list[tuple[float, float, int]] = field(
        metadata=UNSAVED, repr=False, default_factory=list
    )

    seed: Seed
    edition: int = field(default=1, metadata=saved(since=2))
    room_key: str = field(default="hall", metadata=saved(since=2, name="room"))
    vampire_key: str = field(default="count", metadata=saved(since=2, name="vampire"))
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
        content = self.content
        self.tuning, self.plan = content.tuning, content.plan(self.night, self.fast)
        rows = Decoder({Room: content.rooms, Vampire: content.vampires})
        self.room = rows.look_up(Room, self.room_key, "state.room")
        self.vampire = rows.look_up(Vampire, self.vampire_key, "state.vampire")
        self.powers = self.vampire.powers

    @property
    def clock_runs(self) -> bool:
        return self.phase in CLOCK_PHASES

    @property
    def in_control(self) -> bool:
        """Whether input frames move the Count."""
        return self.phase in CLOCK_PHASES or self.phase is Phase.GIFTS

    @property
    def night_length(self) -> int:
        return self.plan.length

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
        """Whom each counts as, or for one still outside his spawn, such as "captain"."""
        inside = [enemy.breed.counts_as for enemy in self.enemies if enemy.breed.boss]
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

    def lineup(self) -> list[str]:
        """The spawns that tonight's full meter calls in."""
        return self.content.lineup(self.night, self.room_key)

    def everyone(self) -> list[Enemy]:
        """Every enemy in the room, entrants included."""
        return self.enemies

    def enemy_lists(self) -> tuple[list[Any], ...]:
        """The lists that hold them."""
        return (self.enemies,)

    def next_id(self) -> int:
        """Enemies, shots and bloodlets share one series, which never repeats within a run."""
        self.last_id += 1
        return self.last_id

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_ticks = phase, 0
        self.events.append(PhaseChanged(phase, self.night))
