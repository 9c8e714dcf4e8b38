"""What every mode shares: ticks, dice, input frames, and careful reading of files."""

from rules.core.codec import UNSAVED, Between, Keyed, decode, digest_of, encode, require, saved
from rules.core.dice import MAX_SEED, Dice, Seed
from rules.core.frame import IDLE, InputFrame
from rules.core.reading import (
    ContentError,
    DataError,
    IllegalInputError,
    MissingContentError,
    NewerVersionError,
    check_header,
    parse_json,
    read_json,
)
from rules.core.timing import TICKS_PER_SECOND, round_half_up, ticks

__all__ = [
    "IDLE",
    "MAX_SEED",
    "TICKS_PER_SECOND",
    "UNSAVED",
    "Between",
    "ContentError",
    "DataError",
    "Dice",
    "IllegalInputError",
    "InputFrame",
    "Keyed",
    "MissingContentError",
    "NewerVersionError",
    "Seed",
    "check_header",
    "decode",
    "digest_of",
    "encode",
    "parse_json",
    "read_json",
    "require",
    "round_half_up",
    "saved",
    "ticks",
]
