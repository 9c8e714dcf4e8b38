"""Reads the TOML sources. Every fault is reported with its file, sound, part and bar."""

import re
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from rules.core.codec import Between, among
from rules.core.reading import parse_toml
from tools.sound import notation
from tools.sound.errors import SoundError, within
from tools.sound.fields import Fields
from tools.sound.instruments import INSTRUMENTS
from tools.sound.notation import MOST_NOTES, Harmony, Note
from tools.sound.recipes import (
    LONGEST_EFFECT,
    MOST_ITEMS,
    Layer,
    Played,
    Recipe,
    Seconds,
    Several,
    Shape,
    Wave,
)

MOST_BYTES = 200_000
LONGEST_MUSIC = 300  # Seconds.
TAKE_DETUNES = (1.0, 0.89, 1.13, 0.8, 1.24)

Line = Annotated[str, Between(0, MOST_BYTES)]
Tempo = Annotated[float, Between(20, 600)]
Items = Annotated[list[object], Between(1, MOST_ITEMS)]
Table = dict[str, object]


def read_folder(folder: Path) -> dict[str, tuple[Path, Recipe]]:
    """Every recipe by name, with the file that holds it."""
    found: dict[str, tuple[Path, Recipe]] = {}
    for path in sorted(folder.glob("*.toml")):
        with within(str(path)):
            for recipe in _read_file(path):
                if recipe.name in found:
                    raise SoundError(f"{recipe.name} is already in {found[recipe.name][0].name}")
                found[recipe.name] = (path, recipe)
    if not found:
        raise SoundError(f"{folder}: there are no .toml sources here")
    return found


def _read_file(path: Path) -> Iterator[Recipe]:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise SoundError(f"a source may have at most {MOST_BYTES} bytes")
        file = Fields(parse_toml(path.read_bytes()))
    except OSError as error:
        raise SoundError(str(error)) from None
    lines = file.take("lines", dict[str, Line], {})
    pieces, effects = file.take("music", Table, {}), file.take("effects", Table, {})
    file.finish()
    for name in (*pieces, *effects):
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
            raise SoundError(f"{name!r} cannot name a file: use up to 40 of a-z, 0-9 and _")
    for name, table in pieces.items():
        with within(f"music.{name}"):
            yield _music(name, Fields(table), lines)
    made: dict[str, Recipe] = {}
    for name, table in effects.items():
        with within(f"effects.{name}"):
            made |= {recipe.name: recipe for recipe in _effect(name, Fields(table), lines, made)}
    yield from made.values()


def _music(name: str, piece: Fields, lines: Mapping[str, str]) -> Recipe:
    tempo, swing = piece.take("tempo", Tempo), piece.take("swing", bool, False)
    beats = piece.take("beats", Annotated[int, Between(1, 16)])
    parts, sections = piece.take("parts", Table, {}), piece.take("sections", Table, {})
    notes: dict[str, list[Note]] = {part: [] for part in parts}
    now = Fraction(0)
    for title in piece.take("form", Items):
        if not isinstance(title, str) or title not in sections:
            raise SoundError(f"the form names {title!r}, which is not a section")
        with within(f"section {title}"):
            section = Fields(sections[title])
            with within("harmony"):
                harmony = Harmony(notation.expand(section.take("harmony", Line), lines), beats)
            if (now + harmony.length) * 60 / tempo > LONGEST_MUSIC:
                raise SoundError(f"music may last at most {LONGEST_MUSIC} seconds")
            for part in filter(section.__contains__, parts):
                with within(part):
                    text = notation.expand(section.take(part, Line), lines)
                    played = notation.read_part(text, beats, harmony)
                    notes[part] += [replace(note, start=note.start + now) for note in played]
            section.finish()
        now += harmony.length
    if not parts:
        raise SoundError("parts is missing")
    layers = []
    for part, table in parts.items():
        with within(f"part {part}"):
            fields = Fields(table)
            layers.append(_layer(fields, _played(fields, notes[part], tempo, swing), (0.0,)))
    return _recipe(name, piece, layers, is_music=True, loop=float(now) * 60 / tempo)


def _effect(
    name: str, effect: Fields, lines: Mapping[str, str], earlier: Mapping[str, Recipe]
) -> list[Recipe]:
    if "copy" in effect:
        original = earlier[among(effect.take("copy", str), earlier, "copy")]
        cut = effect.take("cut", Several[Seconds], ())
        if cut and (len(cut) != 2 or cut[0] >= cut[1]):
            raise SoundError("cut must be a start and a later end, in seconds")
        copy = replace(original, name=name, cut=cut, reverse=effect.take("reverse", bool, False))
        effect.finish()
        return [copy]
    takes = effect.take("takes", Annotated[int, Between(1, len(TAKE_DETUNES))], 1)
    phrases, tables = effect.take("phrases", Items, []), effect.take("layers", Items)
    loop = effect.take("loop", Seconds, 0.0)
    recipe = _recipe(name, effect, [], is_music=False, loop=loop)
    recipes = []
    for take in range(len(phrases) or takes):
        with within(f"phrase {take + 1}") if phrases else nullcontext():
            phrase = {"phrase": str(phrases[take])} if phrases else {}
            layers = tuple(_effect_layers(tables, {**lines, **phrase}))
        file = f"{name}_{take + 1}" if phrases or takes > 1 else name
        detune = 1.0 if phrases else TAKE_DETUNES[take]
        recipes.append(replace(recipe, name=file, seed=file, layers=layers, detune=detune))
    return recipes


def _effect_layers(tables: list[object], lines: Mapping[str, str]) -> Iterator[Layer]:
    for number, table in enumerate(tables, start=1):
        with within(f"layer {number}"):
            fields = Fields(table)
            source: Played | Wave
            if "notes" in fields:
                notes = notation.read_phrase(notation.expand(fields.take("notes", Line), lines))
                tempo = fields.take("tempo", Tempo, 60.0)
                source = _played(fields, notes, tempo, fields.take("swing", bool, False))
                if max(note.start + note.length for note in notes) * 60 / tempo > LONGEST_EFFECT:
                    raise SoundError(f"an effect may last at most {LONGEST_EFFECT} seconds")
            else:
                source = _wave(fields)
            yield _layer(fields, source, fields.take("at", Several[Seconds], ()) or (0.0,))


def _played(fields: Fields, notes: list[Note], tempo: float, swing: bool) -> Played:
    if not 0 < len(notes) <= MOST_NOTES:
        raise SoundError(f"it must play from 1 to {MOST_NOTES} notes, not {len(notes)}")
    transpose = fields.take("transpose", Annotated[int, Between(-36, 36)], 0)
    notes = [replace(note, pitch=note.pitch + transpose) for note in notes]
    if not all(0 <= note.pitch <= 127 for note in notes):
        raise SoundError("a note is too high or too low to play")
    played = fields.row(Played, notes=tuple(notes), tempo=tempo, swing=swing)
    if played.instrument not in INSTRUMENTS:
        known = ", ".join(INSTRUMENTS)
        raise SoundError(f"instrument must be one of {known}, not {played.instrument!r}")
    return played


def _wave(fields: Fields) -> Wave:
    wave = fields.row(Wave, shape=fields.take("wave", Shape))
    if wave.shape != "noise" and not wave.pitch:
        raise SoundError("pitch is missing")
    if wave.attack + wave.hold >= wave.length:
        raise SoundError("attack and hold leave no time to decay")
    return wave


def _layer(fields: Fields, source: Played | Wave, at: tuple[float, ...]) -> Layer:
    layer = fields.row(Layer, source=source, at=at)
    fields.finish()
    return layer


def _recipe(name: str, fields: Fields, layers: list[Layer], is_music: bool, loop: float) -> Recipe:
    loudness = fields.take("loudness", Annotated[float, Between(-40, -6)])
    reverb = fields.take("reverb", Annotated[float, Between(0, 8)], 0.0)
    wet = fields.take("wet", Annotated[float, Between(-40, 10)], -12.0)
    fields.finish()
    return Recipe(name, is_music, tuple(layers), loudness, reverb, wet, loop, seed=name)
