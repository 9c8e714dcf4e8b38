"""A deed, as a row of content: the moment at which it is judged, and what must then be true."""

import operator
import re
from collections.abc import Callable
from dataclasses import field
from typing import Annotated, Any, NamedTuple

from rules.core import Between, require
from rules.core.frozen import Row
from rules.core.tables import Words

Value = int | str
Facts = Callable[[str], Value | None]  # By name. None is a fact that nobody can know.

MAX_GOAL = 1_000_000
MOST_KEYS = 5000  # In any one table or list of a player's progress.
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    "<=": operator.le,
}
_NEED = re.compile(r"([a-z_]+(?: in [a-z]+)?) ([=!<>]=) ([0-9]{1,9}|[a-z][a-z0-9_]*)")


class Need(NamedTuple):
    """Written as `health <= 5`, `dash in night == 0` or `room == chapel`."""

    fact: str
    test: str
    value: Value

    @classmethod
    def parse(cls, text: str) -> "Need | None":
        if match := _NEED.fullmatch(text):
            return cls(match[1], match[2], int(match[3]) if match[3].isdecimal() else match[3])
        return None

    def holds(self, facts: Facts) -> bool:
        found = facts(self.fact)
        return type(found) is type(self.value) and _TESTS[self.test](found, self.value)


class Deed(Row):
    """`docs/content/deeds.md` explains each field."""

    mode: str
    name: Words
    text: Words
    when: str
    needs: Annotated[tuple[str, ...], Between(0, 8)] = ()
    count: str = ""  # The fact that must reach the goal at one moment...
    each: str = ""  # ...or the one that must take so many different values, over any runs.
    goal: Annotated[int, Between(1, MAX_GOAL)] = 1
    unlocks: tuple[str, ...] = ()  # Keys of the mode's locks.
    tests: tuple[Need, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tests", tuple(filter(None, map(Need.parse, self.needs))))

    def check(self) -> None:
        for index, text in enumerate(self.needs):
            where, need = f"needs[{index}]", Need.parse(text)
            require(need, where, 'expected a test such as "health <= 5" or "dash in night == 0"')
            ordered = need and need.test in (">=", "<=") and isinstance(need.value, str)
            require(not ordered, where, "only a number can be more or less")
        require(not (self.count and self.each), "each", "a deed has count or each, not both")
        require(not self.each or self.goal <= MOST_KEYS, "goal", f"each stops at {MOST_KEYS}")
        require(self.goal == 1 or self.count or self.each, "goal", "it needs count or each")

    @property
    def facts(self) -> list[str]:
        """All that it asks about."""
        return [*(need.fact for need in self.tests), *filter(None, (self.count, self.each))]

    def measure(self, facts: Facts) -> Value | None:
        """What its moment comes to: how far toward the goal, or one value of `each`, or None."""
        if not all(need.holds(facts) for need in self.tests):
            return None
        return facts(fact) if (fact := self.count or self.each) else 1
