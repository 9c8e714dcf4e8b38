"""The soundfont's presets, under the names that scores use."""

DRUM_BANK = 128

# Bank and program, as MuseScore General numbers them.
INSTRUMENTS = {
    "piano": (8, 0),
    "honky_tonk": (0, 3),
    "electric_piano": (0, 4),
    "harpsichord": (0, 6),
    "celesta": (0, 8),
    "glockenspiel": (0, 9),
    "music_box": (0, 10),
    "vibraphone": (0, 11),
    "tubular_bells": (0, 14),
    "church_bell": (8, 14),
    "drawbar_organ": (0, 16),
    "rock_organ": (0, 18),
    "organ": (0, 19),
    "soft_organ": (8, 19),
    "harmonica": (0, 22),
    "steel_guitar": (0, 25),
    "jazz_guitar": (0, 26),
    "overdrive_guitar": (0, 29),
    "upright_bass": (0, 32),
    "picked_bass": (0, 34),
    "violin": (0, 40),
    "cello": (0, 42),
    "contrabass": (0, 43),
    "tremolo_strings": (0, 44),
    "pizzicato": (0, 45),
    "harp": (0, 46),
    "timpani": (0, 47),
    "strings": (0, 48),
    "slow_strings": (0, 49),
    "choir": (0, 52),
    "soft_choir": (0, 53),
    "trombone": (0, 57),
    "muted_trumpet": (0, 59),
    "horns": (0, 60),
    "brass": (0, 61),
    "tenor_sax": (0, 66),
    "oboe": (0, 68),
    "bassoon": (0, 70),
    "clarinet": (0, 71),
    "banjo": (0, 105),
    "taiko": (0, 116),
    "rock_kit": (DRUM_BANK, 16),
    "brush_kit": (DRUM_BANK, 40),
    "orchestra_kit": (DRUM_BANK, 48),
}

# Semitones by which a preset plays sharp, measured over three octaves, and taken off again.
SHARP = {"organ": 0.08, "soft_organ": 0.07, "horns": 0.03}

DRUMS = {
    "kick": 36,
    "rim": 37,
    "snare": 38,
    "slap": 39,  # Of the brush kit, as is the swirl.
    "swirl": 40,
    "lowtom": 41,
    "hat": 42,
    "pedal": 44,
    "tom": 45,
    "hightom": 48,
    "crash": 49,  # Not in the orchestra kit, which has the cymbal.
    "ride": 51,
    "tambourine": 54,
    "cymbal": 57,
    "castanets": 85,
}
