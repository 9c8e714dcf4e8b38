"""Every sound the game can ask for, and how each one behaves. Their levels are in levels.py."""

from dataclasses import dataclass
from enum import Enum

from scripts.services.audio import chorus


class Kind(Enum):
    MUSIC = "music"
    GAMEPLAY = "gameplay"  # Frozen by pause; refused and discarded by menus.
    INTERFACE = "interface"  # Heard everywhere, a paused game included.


@dataclass(frozen=True, slots=True)
class Sound:
    kind: Kind = Kind.GAMEPLAY
    # File names without folder or suffix; the key itself when empty. An effect plays one of them,
    # chosen evenly. A piece of music plays all of them together, as stems.
    files: tuple[str, ...] = ()
    cents: int = 60  # Each play is detuned by up to this much, so that repeats do not drone.
    spread: float = 0.08  # Each play's level moves by up to this share.
    voices: int = 2  # One more than this at once cuts off the oldest.
    gap: int = 2  # Ticks that must pass between starts: copies that start together only add up.
    loops: bool = False
    takes_turns: bool = False  # Waits until the others marked so have ended.


def _music(*stems: str) -> Sound:
    return Sound(Kind.MUSIC, stems, cents=0, spread=0, voices=1, loops=True)


def _tuned(kind: Kind = Kind.GAMEPLAY, files: tuple[str, ...] = ()) -> Sound:
    """A sound with notes in it, which would be out of tune with the music if detuned."""
    return Sound(kind, files, cents=0, spread=0, voices=1)


def _takes(name: str, count: int) -> tuple[str, ...]:
    return tuple(f"{name}_{take}" for take in range(1, count + 1))


_MENU = Sound(Kind.INTERFACE, cents=25, spread=0.04)
_EVOLVED = Sound(cents=120, spread=0.12, voices=1, gap=20)

SOUNDS: dict[str, Sound] = {
    "title": _music(),
    "night": _music(),
    "blood_moon": _music(),
    "chapel": _music(),
    "garden": _music(),
    "finale_inquisitor": _music(),
    "finale_abbess": _music(),
    "finale_huntmaster": _music(),
    **{key: _music(key, *each.stems.values()) for key, each in chorus.BACKINGS.items()},
    # The Count.
    "swing": Sound(files=("swing", "swing", "swing_reversed"), cents=220, spread=0.18),
    "hit": Sound(files=_takes("hit", 2), cents=180, spread=0.15, voices=3),
    "slurp": Sound(files=_takes("slurp", 3), cents=160, spread=0.1, voices=5, gap=1),
    "bat_loop": Sound(cents=0, spread=0, voices=1, loops=True),
    "bat_flutter": Sound(cents=260, spread=0.22, voices=5),
    "poof": Sound(cents=150),
    "hurt": Sound(cents=120, voices=1),
    "heal": Sound(cents=20, gap=12),
    "wrath_full": _tuned(),
    "roar": Sound(voices=1),
    "thunder": Sound(Kind.INTERFACE, _takes("thunder", 2), cents=150),  # The title has it too.
    "burn": Sound(voices=1),
    # The coffin and the clock.
    "lid_open": Sound(voices=1, takes_turns=True),
    "lid_shut": Sound(voices=1, takes_turns=True),
    "coffin_ready": _tuned(),
    "refuse": Sound(cents=30, voices=1, gap=10),
    "tick": Sound(cents=15, spread=0),
    "heartbeat": Sound(cents=0, spread=0, voices=1, loops=True),
    "final_seconds": _tuned(),
    "dawn": _tuned(),
    "victory": _tuned(),
    "defeat": _tuned(Kind.INTERFACE),  # Rings on into the debrief.
    # The hunters.
    "hunter_death": Sound(files=_takes("hunter_death", 3), cents=200, spread=0.15, voices=4, gap=3),
    "enemy_swing": Sound(cents=250, spread=0.2, gap=6),
    "boss_arrival": _tuned(),
    "boss_death": Sound(),
    "telegraph": Sound(gap=6),
    "lock": Sound(gap=6),
    "garlic_throw": Sound(cents=200, gap=4),
    "garlic": Sound(cents=200, voices=3, gap=4),
    "cross": Sound(cents=120, voices=3),
    "ward_charge": _tuned(),
    "ward": _tuned(),
    # Blood Moon.
    "war_horn": _tuned(),
    "sunbeams": _tuned(),
    "blast": Sound(cents=250, spread=0.15, gap=8),
    "zap": Sound(cents=250, spread=0.15, gap=8),
    "might": _tuned(),
    "bell": Sound(cents=10, gap=20),
    "shield": Sound(cents=200, spread=0.15, gap=5),
    "crossbow": Sound(cents=150, spread=0.15, voices=3, gap=4),
    "sizzle": Sound(cents=150, gap=12),
    "relic": _tuned(),
    "summon": Sound(voices=1),
    "boss_phase": _tuned(),
    "lash": Sound(cents=180, spread=0.15),
    "claws": Sound(cents=180, spread=0.15),
    "slash": Sound(cents=180, spread=0.15),
    "mist": Sound(cents=180, spread=0.15),
    "rats": Sound(cents=180, spread=0.15),
    "wolf": Sound(cents=180, spread=0.15),
    "conjure": Sound(cents=300, spread=0.15, gap=12),
    "impaler": _EVOLVED,
    "great_maw": _EVOLVED,
    "ossuary": _EVOLVED,
    "reaper": _EVOLVED,
    "maelstrom": _EVOLVED,
    "murder": _EVOLVED,
    "rat_tide": _EVOLVED,
    "bombardiers": _EVOLVED,
    "tempest": _EVOLVED,
    "hailstorm": _EVOLVED,
    "black_sun": Sound(cents=0, gap=36),
    "death_knell": _tuned(),
    "bat_wheel": _tuned(),
    "widow_web": _tuned(),
    "fusion": _tuned(),
    "altar": _tuned(),
    "omen": _tuned(),
    "choir": _tuned(),
    "peal": _tuned(),
    "entrance": _tuned(),
    "banish": Sound(voices=1),
    "snare": Sound(voices=1),
    "triumph": _tuned(Kind.INTERFACE),
    # Daydream.
    "harmonica": _tuned(files=chorus.ALL_PHRASES),
    "guitar": _tuned(files=chorus.ALL_ANSWERS),
    "stomp": Sound(cents=100),
    "card_draw": Sound(cents=200, spread=0.15, voices=3),
    "card_hover": Sound(cents=150, spread=0.15, gap=3),
    "card_play": Sound(cents=120),
    "card_discard": Sound(cents=200, spread=0.15, voices=3),
    "card_shuffle": Sound(voices=1),
    "card_exhaust": Sound(cents=120),
    "free_bar": _tuned(),
    "block": Sound(cents=100),
    "block_hit": Sound(cents=150),
    "buff": Sound(cents=20),
    "debuff": Sound(cents=40),
    "coin": Sound(cents=100, voices=3),
    "level_up": _tuned(),
    "prize": _tuned(),
    "inspired": _tuned(),
    "keepsake": _tuned(),
    "bottle": Sound(cents=100),
    "drink": Sound(cents=100, voices=1),
    "map_step": Sound(cents=150),
    "turn": _tuned(),
    "blues_win": _tuned(),
    "blues_lose": _tuned(Kind.INTERFACE),
    # Menus.
    "menu_move": _MENU,
    "menu_select": _MENU,
    "menu_back": _MENU,
    "menu_start": _tuned(Kind.INTERFACE),
    "notice": _MENU,
    "tally": _MENU,
    "type": Sound(Kind.INTERFACE, cents=250, spread=0.25),
}


def files_of(key: str) -> tuple[str, ...]:
    return SOUNDS[key].files or (key,)
