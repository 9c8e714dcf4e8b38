"""Plays notes on the soundfont, by way of a MIDI file and FluidSynth."""

import math
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import mido
import numpy as np

from tools.sound.dsp import RATE, Samples
from tools.sound.errors import SoundError
from tools.sound.instruments import DRUM_BANK, INSTRUMENTS, SHARP
from tools.sound.notation import Note
from tools.sound.recipes import Played

DEBIAN_SOUNDFONT = "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3"
HOW_TO_INSTALL = (
    "On Debian or Ubuntu: sudo apt-get install fluidsynth musescore-general-soundfont-small. "
    "Elsewhere, or without root: put fluidsynth on PATH (conda-forge and Homebrew have it), "
    "and set SOUNDFONT to a copy of MuseScore_General.sf3"
)
RING = 4.0  # Seconds left after the last note for it to die away.
LOOSENESS = 0.004  # Seconds by which a note may be late; players are not clocks.
STACCATO = 0.45
_DRUM_CHANNEL = 9
_CHANNELS = range(8)  # Notes take turns, since a bend moves everything on its channel.


def find_tools() -> tuple[str, str]:
    program, font = shutil.which("fluidsynth"), os.environ.get("SOUNDFONT", DEBIAN_SOUNDFONT)
    if program is None:
        raise SoundError(f"rendering notes needs fluidsynth. {HOW_TO_INSTALL}")
    if not Path(font).is_file():
        raise SoundError(f"there is no soundfont at {font}. {HOW_TO_INSTALL}")
    return program, font


def perform(played: Played, dice: np.random.Generator) -> Samples:
    """The part alone, in stereo, with no reverb."""
    program, font = find_tools()
    with tempfile.TemporaryDirectory() as folder:
        score, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        _midi(played, dice).save(score)
        options = f"-niq -R 0 -C 0 -g 0.5 -r {RATE} -T raw -O float -E little"
        settings = ("-o", "synth.dynamic-sample-loading=1", "-o", "synth.default-soundfont=")
        command = [program, *options.split(), *settings, "-F", str(raw), font, str(score)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        samples = np.fromfile(raw, "<f4") if raw.exists() else np.zeros(0)
    if result.returncode or not samples.any():
        said = " ".join(result.stderr.split())[-300:] or "are its notes out of range?"
        raise SoundError(f"fluidsynth made no sound for the {played.instrument}: {said}")
    return samples.astype(np.float64).reshape(-1, 2)


def _midi(played: Played, dice: np.random.Generator) -> mido.MidiFile:
    bank, preset = INSTRUMENTS[played.instrument]
    channels = [_DRUM_CHANNEL] if bank == DRUM_BANK else _CHANNELS
    timed: list[tuple[float, mido.Message]] = []
    for channel in channels:
        if bank != DRUM_BANK:
            timed.append(
                (0, mido.Message("control_change", channel=channel, control=0, value=bank))
            )
        timed.append((0, mido.Message("program_change", channel=channel, program=preset)))
    for number, note in enumerate(sorted(played.notes, key=lambda note: note.start)):
        timed += _messages(note, played, channels[number % len(channels)], dice)
    timed.sort(key=lambda pair: pair[0])
    timed.append((timed[-1][0] + RING, mido.Message("control_change", control=123)))
    track, now = mido.MidiTrack(), 0
    for seconds, message in timed:
        track.append(message.copy(time=round(seconds * 1000) - now))
        now = round(seconds * 1000)
    # At MIDI's default tempo, this makes a tick one millisecond.
    return mido.MidiFile(type=0, ticks_per_beat=500, tracks=[track])


def _seconds(beat: Fraction, played: Played) -> float:
    if played.swing and beat % 1 == Fraction(1, 2):
        beat += Fraction(1, 6)
    return float(beat) * 60 / played.tempo


def _messages(
    note: Note, played: Played, channel: int, dice: np.random.Generator
) -> Iterator[tuple[float, mido.Message]]:
    start = _seconds(note.start, played)
    length = _seconds(note.start + note.length, played) - start
    length *= STACCATO if "'" in note.marks else played.legato
    start += dice.uniform(0, LOOSENESS)
    velocity = int(np.clip(note.velocity + dice.integers(-4, 5), 1, 127))
    bends = np.arange(0, length, 0.01) if set(note.marks) & set("<>^~") else [0.0]
    for time in bends:
        semitones = _bend(note.marks, float(time), length) - SHARP.get(played.instrument, 0)
        wheel = int(np.clip(4096 * semitones, -8192, 8191))
        yield start + float(time), mido.Message("pitchwheel", channel=channel, pitch=wheel)
    yield start, mido.Message("note_on", channel=channel, note=note.pitch, velocity=velocity)
    yield start + length, mido.Message("note_off", channel=channel, note=note.pitch)


def _bend(marks: str, time: float, length: float) -> float:
    """Semitones away from the written note, `time` seconds into it."""
    bend = 0.0
    if "<" in marks:  # Scooped up from below.
        bend -= max(1 - time / min(0.14, length * 0.6), 0)
    if ">" in marks:  # Let fall at the end.
        bend -= 2 * max(1 - (length - time) / min(0.25, length * 0.5), 0) ** 2
    if "^" in marks:  # Curled upward: the blue note.
        bend += 0.7 * time / length
    if "~" in marks:
        bend += 0.22 * min(time / 0.35, 1) * math.sin(2 * math.pi * 5.4 * time)
    return bend
