"""Mixes a recipe's layers, and brings the result to its stated loudness.

Each layer is measured and levelled first, so a `gain` is decibels of loudness against the other
layers, whatever the instrument or the wave.
"""

import zlib

import numpy as np

from tools.sound import dsp, soundfont, synth
from tools.sound.dsp import Samples
from tools.sound.errors import SoundError
from tools.sound.recipes import Layer, Played, Recipe

CEILING = -2.5  # dBFS. Vorbis overshoots, and so does the engine's resampler.
INAUDIBLE = -48  # dB below its peak at which a sound's tail is cut.


def render(recipe: Recipe) -> Samples:
    mix = np.zeros((0, 2 if recipe.is_music else 1))
    for number, layer in enumerate(recipe.layers):
        for time, at in enumerate(map(dsp.frames, layer.at)):
            dice = np.random.default_rng([zlib.crc32(recipe.seed.encode()), number, time])
            audio = render_layer(layer, recipe, dice)
            if at + len(audio) > len(mix):
                mix = np.pad(mix, ((0, at + len(audio) - len(mix)), (0, 0)))
            mix[at : at + len(audio)] += audio
    if recipe.reverb >= 0.05:
        mix = dsp.reverberated(mix, recipe.reverb, recipe.wet)
    mix = dsp.wrapped(mix, max(dsp.frames(recipe.loop), 1)) if recipe.loop else _trimmed(mix)
    if recipe.cut:
        mix = mix[dsp.frames(recipe.cut[0]) : dsp.frames(recipe.cut[1])]
        if len(mix) < dsp.frames(0.01):
            raise SoundError("the cut leaves nothing")
        mix = _faded(mix, 0.01, 0.35)
    if recipe.reverse:
        mix = _faded(_trimmed(mix, -30)[::-1], 0.01, 0.01)
    return _mastered(mix, recipe)


def render_layer(layer: Layer, recipe: Recipe, dice: np.random.Generator) -> Samples:
    if isinstance(layer.source, Played):
        audio = soundfont.perform(layer.source, dice)
    else:
        audio = synth.synthesise(layer.source, recipe.detune, dice)
    if not audio.any():
        raise SoundError("a layer is silent")
    if not recipe.is_music:
        audio = audio.mean(axis=1, keepdims=True)
    if layer.drive:
        audio = np.tanh(layer.drive * audio / np.abs(audio).max())
    audio = dsp.passband(
        np.pad(audio, ((0, dsp.frames(0.03)), (0, 0))), layer.highpass, layer.lowpass
    )
    if recipe.is_music:
        audio = _panned(audio, layer.pan)
    audio /= np.abs(audio).max()
    return audio * dsp.linear(layer.gain - _measure(audio, recipe))


def _panned(audio: Samples, pan: float) -> Samples:
    """Centre the instrument, which the soundfont may have placed, and then move it."""
    power = np.sqrt(np.mean(audio**2, axis=0))
    return np.asarray(audio / np.maximum(power, power.max() / 4) * np.sqrt([1 - pan, 1 + pan]))


def _measure(audio: Samples, recipe: Recipe) -> float:
    return dsp.loudness(audio) if recipe.is_music else dsp.punch(audio)


def _trimmed(audio: Samples, below: float = INAUDIBLE) -> Samples:
    level = np.abs(audio).max(axis=1)
    end = np.flatnonzero(level >= level.max() * dsp.linear(below))[-1]
    return _faded(audio[: end + 1], 0.0005, 0.02)


def _faded(audio: Samples, rise: float, fall: float) -> Samples:
    time = np.arange(len(audio)) / dsp.RATE
    fall = min(fall, time[-1] / 2 + 1e-9)
    return np.asarray(audio * np.minimum(np.minimum(time / rise, time[::-1] / fall), 1)[:, None])


def _mastered(audio: Samples, recipe: Recipe) -> Samples:
    for _ in range(2):  # Limiting takes a little loudness, which the second pass gives back.
        audio = audio * dsp.linear(recipe.loudness - _measure(audio, recipe))
        audio = dsp.limited(audio, CEILING, reach=0.012 if recipe.is_music else 0.003)
    return audio
