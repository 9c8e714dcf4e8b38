"""What the sound build can refuse."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.core import DataError


class SoundError(DataError):
    """A fault that the user can put right. The message says where it is."""


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put `place` in front of any fault found inside the block."""
    try:
        yield
    except DataError as error:
        raise SoundError(f"{place}: {error}") from None
