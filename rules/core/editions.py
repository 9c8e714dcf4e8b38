"""Editions as data: the marks that say what a table held in each edition of its mode.

    since = 2               The edition that brought this row.
    retired = 4             The first edition without it.
    before.3.damage = 25    The value that `damage` had until edition 3 changed it.
    before.3.without = ["when"]     Fields that it did not have until then.

Any table may carry them, however deep. In a file that several modes read, a mark names its mode,
as in `since.classic = 2` or `before.blood_moon.3.damage = 25`.
"""

from typing import Any

from rules.core.codec import inside, refuse, require
from rules.core.frozen import Frozen
from rules.core.reading import shown

_MARKS = ("since", "retired", "before")
_NEVER = 10**6


class Marks(Frozen):
    """Reads the marks for one edition of one mode."""

    mode: str  # As its folder of content is named.
    edition: int
    newest: int

    def apply(self, value: Any, where: str) -> Any:
        """A TOML value as this edition has it, with no marks left."""
        if isinstance(value, list):
            items = ((f"{where}[{i}]", each) for i, each in enumerate(value))
            return [self.apply(each, at) for at, each in items if self._has(each, at)]
        if not isinstance(value, dict):
            return value
        table = {name: each for name, each in value.items() if name not in _MARKS}
        for old in self._old_values(value.get("before", {}), inside(where, "before")):
            absent = ["without", *old.get("without", ())]
            table = {name: each for name, each in (table | old).items() if name not in absent}
        return {
            name: self.apply(each, inside(where, name))
            for name, each in table.items()
            if self._has(each, inside(where, name))
        }

    def _has(self, value: object, where: str) -> bool:
        if not isinstance(value, dict):
            return True
        since = self._number(value.get("since", 1), inside(where, "since"))
        retired = self._number(value.get("retired", {}), inside(where, "retired"))
        return since <= self.edition < retired

    def _number(self, mark: object, where: str) -> int:
        if isinstance(mark, dict):
            return self._number(mark[self.mode], where) if self.mode in mark else _NEVER
        if type(mark) is not int or not 1 <= mark <= self.newest:
            refuse(where, f"an edition that editions.toml lists (1 to {self.newest})", mark)
        return mark

    def _old_values(self, before: Any, where: str) -> list[dict[str, Any]]:
        """The changes to undo, the latest first."""
        require(isinstance(before, dict), where, "expected old values, as in before.2.damage = 5")
        if not any(name.isdecimal() for name in before):
            return self._old_values(before[self.mode], where) if self.mode in before else []
        changes = {}
        for name, old in before.items():
            sound = isinstance(old, dict) and isinstance(old.get("without", []), list)
            require(sound, where, f"{shown(name)} does not hold old values")
            changes[self._number(int(name[:9]) if name.isdecimal() else name, where)] = old
        return [changes[each] for each in sorted(changes, reverse=True) if each > self.edition]
