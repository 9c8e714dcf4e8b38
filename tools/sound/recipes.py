"""What a source file describes, once it has been read and checked."""

from dataclasses import dataclass

from tools.sound.notation import Note


@dataclass(frozen=True, slots=True)
class Played:
    """Notes on one of the soundfont's instruments."""

    instrument: str
    notes: tuple[Note, ...]
    tempo: float
    swing: bool
    legato: float  # The share of its written length for which a note is held.


@dataclass(frozen=True, slots=True)
class Wave:
    """A synthesised sound. `pitch` and `band` glide through their values over its length."""

    shape: str
    length: float
    pitch: tuple[float, ...]
    partials: tuple[float, ...]
    rough: float
    band: tuple[float, ...]
    width: float
    formants: tuple[float, ...]
    tremolo: tuple[float, ...]
    attack: float
    hold: float
    decay: float


@dataclass(frozen=True, slots=True)
class Layer:
    source: Played | Wave
    at: tuple[float, ...]
    gain: float
    pan: float
    drive: float
    lowpass: float
    highpass: float


@dataclass(frozen=True, slots=True)
class Recipe:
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
