"""What a source file describes, with the bounds and the default of each field.

The ledger digests a recipe's `repr`, so renaming or moving a field renders every sound again.
"""

from typing import Annotated, Literal, TypeVar

from rules.core.codec import Between
from rules.core.frozen import Frozen
from tools.sound.notation import Note

_T = TypeVar("_T")

LONGEST_EFFECT = 20  # Seconds.
MOST_ITEMS = 256  # In any list.

Several = Annotated[tuple[_T, ...], Between(0, MOST_ITEMS)]
Seconds = Annotated[float, Between(0, LONGEST_EFFECT)]
Hertz = Annotated[float, Between(20, 20_000)]
Shape = Literal["sine", "saw", "noise", "pulses", "crackle"]


class Played(Frozen):
    """Notes on one of the soundfont's instruments."""

    instrument: str
    notes: tuple[Note, ...]
    tempo: float
    swing: bool
    # The share of its written length for which a note is held.
    legato: Annotated[float, Between(0.1, 8)] = 0.95


class Wave(Frozen):
    """A synthesised sound. `pitch` and `band` glide through their values over its length."""

    shape: Shape
    length: Annotated[float, Between(0.005, LONGEST_EFFECT)]
    pitch: Several[Annotated[float, Between(1, 16_000)]] = ()
    partials: Several[Annotated[float, Between(0.25, 40)]] = ()
    rough: Annotated[float, Between(0, 1)] = 0.0
    band: Several[Hertz] = ()
    width: Annotated[float, Between(0.02, 6)] = 1.0
    formants: Several[Hertz] = ()
    tremolo: Several[Annotated[float, Between(0.1, 400)]] = ()
    attack: Annotated[float, Between(0.0001, LONGEST_EFFECT)] = 0.002
    hold: Seconds = 0.0
    decay: Annotated[float, Between(0.1, 20)] = 4.0


class Layer(Frozen):
    source: Played | Wave
    at: tuple[float, ...]
    gain: Annotated[float, Between(-60, 20)] = 0.0
    pan: Annotated[float, Between(-1, 1)] = 0.0
    drive: Annotated[float, Between(0, 20)] = 0.0
    lowpass: Annotated[float, Between(40, 20_000)] = 20_000.0
    highpass: Annotated[float, Between(20, 16_000)] = 20.0


class Recipe(Frozen):
    """One built file."""

    name: str
    is_music: bool
    layers: tuple[Layer, ...]
    loudness: float
    reverb: float
    wet: float
    loop: float  # Its length in seconds, or 0 for a sound that plays once.
    seed: str
    detune: float = 1.0
    cut: tuple[float, ...] = ()
    reverse: bool = False
