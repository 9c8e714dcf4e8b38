"""Remembers what a bot has worked out about a row of content."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_Row = TypeVar("_Row")
_T = TypeVar("_T")


def once_a_row(judge: Callable[[_Row], _T]) -> Callable[[_Row], _T]:
    """Unlike `functools.cache`, it tells apart rows with one key, such as two editions' cards."""
    known: dict[int, tuple[_Row, _T]] = {}  # Holding the row keeps its id its own.

    @wraps(judge)
    def remembered(row: _Row) -> _T:
        if id(row) not in known:
            known[id(row)] = row, judge(row)
        return known[id(row)][1]

    return remembered
