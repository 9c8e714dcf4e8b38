"""What a mode offers to a player's progress: content that begins locked, and a ladder."""

from collections.abc import Collection, Mapping

from rules.core import require
from rules.core.codec import among
from rules.core.frozen import Row
from rules.core.tables import Words

MAX_ASCENSION = 10


class Lock(Row):
    """A vampire, a room or a batch of content, which a deed opens."""

    name: Words
    holds: Mapping[str, tuple[str, ...]]  # Keys, under the kinds that `Mode.listing` names.


class Rung(Row):
    """One named rule of the ladder. Ascension N plays by the first N."""

    name: Words
    text: Words


def check_locks(locks: Mapping[str, Lock], listing: Mapping[str, Collection[str]]) -> None:
    """Refuse a lock that holds something which the mode lacks, or which another lock holds."""
    held: set[tuple[str, str]] = set()
    for lock in locks.values():
        where = f"locks.toml: {lock.key}.holds"
        for kind, keys in lock.holds.items():
            among(kind, listing, where)
            for key in keys:
                among(key, listing[kind], f"{where}.{kind}")
                require((kind, key) not in held, f"{where}.{kind}", f"{key} is locked twice")
                held.add((kind, key))


def behind(locks: Mapping[str, Lock], locked: Collection[str], kind: str) -> frozenset[str]:
    """The keys of one kind that the `locked` locks hold back."""
    return frozenset(key for each in locked for key in locks[each].holds.get(kind, ()))
