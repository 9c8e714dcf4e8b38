"""Reads a line of music, such as `mf D5:1.5 E5:.5 F5:1 | [D4 A4]:3`. docs/sound.md has the key."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from tools.sound.errors import SoundError, within
from tools.sound.instruments import DRUMS

MOST_CHARACTERS = 50_000  # Of one line, with its $names written out.
MOST_NESTING = 8
MOST_NOTES = 20_000  # In one part.
SHORTEST = Fraction(1, 32)  # Beats.

DYNAMICS = {"pp": 40, "p": 54, "mp": 68, "mf": 82, "f": 98, "ff": 114}
OCTAVES = {"15mb": -24, "8vb": -12, "loco": 0, "8va": 12, "15ma": 24}
ACCENT = 16

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_TOKEN = re.compile(r"(?:\[[^\]]*\])?\S*")
_CHORD = re.compile(r"(\[[^\]]+\]|[\w#+-]+)([!'~<>^]*)(?::(\d{1,3}/[1-9]\d?|\d{0,3}\.?\d{1,4}))?")
_PITCH = re.compile(r"([A-G])([#b]?)(\d)")
_VOICE = re.compile(r"([1-9])(\+{0,3}|-{0,3})")


@dataclass(frozen=True, slots=True)
class Note:
    start: Fraction  # Beats.
    length: Fraction
    pitch: int  # MIDI's number.
    velocity: int
    marks: str = ""


@dataclass(frozen=True, slots=True)
class _Chord:
    """Whatever starts at one moment: a note, several, or none for a rest."""

    start: Fraction
    length: Fraction
    names: tuple[str, ...]
    velocity: int
    shift: int
    marks: str


class Harmony:
    """A section's chords, each written from the bass up. Other lines use its voices by number."""

    def __init__(self, text: str, beats: int) -> None:
        self.chords, self.length = _read(text, beats)
        self._starts = [chord.start for chord in self.chords]
        self._pitches = [
            [pitch_of(name) + chord.shift for name in chord.names] for chord in self.chords
        ]

    def voice(self, number: int, at: Fraction) -> int:
        pitches = self._pitches[bisect_right(self._starts, at) - 1]
        if number > len(pitches):
            raise SoundError(f"the harmony has no voice {number} at beat {at + 1}")
        return pitches[number - 1]


def pitch_of(name: str) -> int:
    if name in DRUMS:
        return DRUMS[name]
    if not (match := _PITCH.fullmatch(name)):
        raise SoundError(f"{name!r} is not a note")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _STEPS[letter] + {"#": 1, "b": -1, "": 0}[accidental]


def expand(text: str, lines: Mapping[str, str]) -> str:
    """Write out every `$name`."""
    size = 0

    def written_out(match: re.Match[str]) -> str:
        nonlocal size
        if match[1] not in lines:
            raise SoundError(f"there is no line called {match[1]!r}")
        size += len(lines[match[1]])
        if size > MOST_CHARACTERS:
            raise SoundError(f"a line may have at most {MOST_CHARACTERS} characters")
        return lines[match[1]]

    for _ in range(MOST_NESTING + 1):
        size = len(text)
        text, count = re.subn(r"\$(\w+)", written_out, text)
        if not count:
            return text
    raise SoundError(f"$names may be nested at most {MOST_NESTING} deep")


def read_phrase(text: str) -> list[Note]:
    """A line on its own, in bars of any length."""
    return _notes(_read(text, None)[0], None)


def read_part(text: str, beats: int, harmony: Harmony) -> list[Note]:
    """A line against a section's harmony, repeated until it fills the section."""
    if "hold" in text.split():
        return _held(text, harmony)
    chords, length = _read(text, beats)
    if harmony.length % length:
        bars, whole = length / beats, harmony.length / beats
        raise SoundError(f"its {bars} bars do not repeat evenly in the section's {whole}")
    _refuse_a_flood(chords, harmony.length // length)
    repeats = (length * time for time in range(harmony.length // length))
    return _notes([replace(c, start=c.start + at) for at in repeats for c in chords], harmony)


def _held(text: str, harmony: Harmony) -> list[Note]:
    """`mp hold 2 3 4`: those voices of the harmony, tied wherever they stay on one pitch."""
    notes: list[Note] = []
    voices = _read(text.replace("hold", ""), None)[0]
    _refuse_a_flood(voices, len(harmony.chords))
    for voice in voices:
        restated = [replace(voice, start=c.start, length=c.length) for c in harmony.chords]
        for _, same in groupby(_notes(restated, harmony), key=lambda note: note.pitch):
            first, *rest = same
            notes.append(replace(first, length=first.length + sum(n.length for n in rest)))
    return notes


def _refuse_a_flood(chords: Sequence[_Chord], times: int) -> None:
    if times * sum(len(chord.names) or 1 for chord in chords) > MOST_NOTES:
        raise SoundError(f"a part may have at most {MOST_NOTES} notes")


def _notes(chords: Sequence[_Chord], harmony: Harmony | None) -> list[Note]:
    notes = []
    for chord in chords:
        for name in chord.names:
            if harmony and (voice := _VOICE.fullmatch(name)):
                octaves = voice[2].count("+") - voice[2].count("-")
                pitch = harmony.voice(int(voice[1]), chord.start) + 12 * octaves
            else:
                pitch = pitch_of(name)
            velocity = chord.velocity + ACCENT * ("!" in chord.marks)
            notes.append(
                Note(chord.start, chord.length, pitch + chord.shift, velocity, chord.marks)
            )
    return notes


def _read(text: str, beats: int | None) -> tuple[list[_Chord], Fraction]:
    reader = _Reader()
    before = ""
    for number, bar in enumerate(filter(str.strip, text.split("|")), start=1):
        before = before if bar.strip() == "%" else bar
        with within(f"bar {number}"):
            start = reader.now
            for token in filter(None, _TOKEN.findall(before)):
                reader.take(token)
            if beats is not None and reader.now - start != beats:
                raise SoundError(f"it has {float(reader.now - start):g} beats, not {beats}")
    if not reader.chords:
        raise SoundError("there are no notes")
    return reader.chords, reader.now


class _Reader:
    """Length, loudness and octave each last until the line changes them."""

    def __init__(self) -> None:
        self.chords: list[_Chord] = []
        self.now = Fraction(0)
        self._length = Fraction(1)
        self._velocity = DYNAMICS["mf"]
        self._shift = 0

    def take(self, token: str) -> None:
        if token in DYNAMICS:
            self._velocity = DYNAMICS[token]
        elif token in OCTAVES:
            self._shift = OCTAVES[token]
        elif match := _CHORD.fullmatch(token):
            self._take_chord(*match.groups())
        else:
            raise SoundError(f"{token!r} is not a note")

    def _take_chord(self, what: str, marks: str, length: str | None) -> None:
        self._length = Fraction(length) if length else self._length
        if self._length < SHORTEST:
            raise SoundError(f"{what} is shorter than {SHORTEST} of a beat")
        if what != "_":
            names = () if what == "r" else tuple(what.strip("[]").split())
            for name in names:
                if not _VOICE.fullmatch(name):
                    pitch_of(name)  # Refused here, a wrong name is reported with its bar.
            chord = _Chord(self.now, self._length, names, self._velocity, self._shift, marks)
            self.chords.append(chord)
        elif self.chords:
            self.chords[-1] = replace(self.chords[-1], length=self.chords[-1].length + self._length)
        else:
            raise SoundError("a tie needs a note before it")
        self.now += self._length
