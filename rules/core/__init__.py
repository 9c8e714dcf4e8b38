"""What every mode shares: ticks, dice, input frames, and careful reading of JSON."""

from rules.core.codec import UNSAVED, Between, Keyed, decode, digest_of, encode
from rules.core.dice import MAX_SEED, Dice, Seed
from rules.core.frame import IDLE, InputFrame
from rules.core.reading import DataError, NewerVersionError, check_header, parse_json, read_json
from rules.core.timing import TICKS_PER_SECOND, round_half_up, ticks

__all__ = [
    "IDLE",
    "MAX_SEED",
    "TICKS_PER_SECOND",
    "UNSAVED",
    "Between",
    "DataError",
    "Dice",
    "InputFrame",
    "Keyed",
    "NewerVersionError",
    "Seed",
    "check_header",
    "decode",
    "digest_of",
    "encode",
    "parse_json",
    "read_json",
    "round_half_up",
    "ticks",
]
