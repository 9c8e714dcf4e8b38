"""The deeds of every mode, read from `rules/content/deeds` and checked."""

from collections.abc import Callable, Collection, Mapping
from functools import cache

from rules.core import ContentError, DataError, require
from rules.core.codec import among
from rules.core.editions import Marks
from rules.core.tables import TableReader
from rules.progress.deed import Deed
from rules.progress.witness import RUN, Witness, witness_of
from rules.runs.progression import Lock, behind
from rules.runs.registry import MODES, mode_of


@cache
def deeds(mode: str | None = None) -> Mapping[str, Deed]:
    """One mode's, or all, in the order to show them. A bad table raises `ContentError`."""
    if mode is not None:
        return read_deeds(mode, mode_of(mode).library.read)
    rows: dict[str, Deed] = {}
    for deed in (deed for each in MODES for deed in deeds(each).values()):
        if (first := rows.setdefault(deed.key, deed)) is not deed:
            raise ContentError(f"{_place(deed)}: {file_of(first.mode)} has a row of this name too")
    return rows


def opener(mode: str, lock: str) -> Deed | None:
    """The deed that opens a lock."""
    return next((deed for deed in deeds(mode).values() if lock in deed.unlocks), None)


def collection(mode: str) -> dict[str, list[str]]:
    """The keys of all that a player can meet in the mode, by kind."""
    listing = mode_of(mode).listing()
    return {kind: listing[kind] for kind in witness_of(mode).collected}


def file_of(mode: str) -> str:
    return f"deeds/{mode.replace('-', '_')}.toml"


def read_deeds(mode: str, read: Callable[[str], bytes]) -> dict[str, Deed]:
    """This leaves the mode's own tables unread, so that a menu can count deeds at little cost."""
    try:
        rows = TableReader(read, Marks("deeds", 1, 1)).rows(file_of(mode), Deed, mode=mode)
        for deed in rows.values():
            _check_words(deed, witness_of(mode))
    except DataError as error:
        raise ContentError(str(error)) from None
    return rows


def check_fit(mode: str, rows: Mapping[str, Deed]) -> None:
    """Raise `ContentError` unless the deeds fit the mode's tables and can open all its locks."""
    entry = mode_of(mode)
    locks, listing, openers = entry.locks(), entry.listing(), dict[str, Deed]()
    try:
        for deed in rows.values():
            for kind, key in _named(deed):
                among(key, listing[kind], f"{_place(deed)}.needs")
            for lock in deed.unlocks:
                where = f"{_place(deed)}.unlocks"
                first = openers.setdefault(among(lock, locks, where), deed)
                require(first is deed, where, f"{first.key} opens {lock} too")
        for lock in locks:
            require(lock in openers, file_of(mode), f"no deed opens the lock {lock}")
        shut = dict(locks)
        while shut:
            still = {k: row for k, row in shut.items() if not in_reach(openers[k], shut, listing)}
            where = _place(openers[next(iter(shut))])
            require(still != shut, where, "it needs something that is missing or stays locked")
            shut = still
    except DataError as error:
        raise ContentError(str(error)) from None


def in_reach(deed: Deed, shut: Mapping[str, Lock], listing: Mapping[str, Collection[str]]) -> bool:
    """Whether these locks leave it all that it names, and enough values for its `each`."""
    if any(key in behind(shut, shut, kind) for kind, key in _named(deed)):
        return False
    kind = witness_of(deed.mode).names.get(deed.each)
    return not kind or len(set(listing[kind]) - behind(shut, shut, kind)) >= deed.goal


def _named(deed: Deed) -> list[tuple[str, str]]:
    kinds = witness_of(deed.mode).names
    asked = (need for need in deed.tests if need.test == "==" and need.fact in kinds)
    return [(kinds[need.fact], str(need.value)) for need in asked]


def _check_words(deed: Deed, witness: Witness) -> None:
    where = _place(deed)
    details = witness.moments[among(deed.when, witness.moments, f"{where}.when")]
    for fact in deed.facts:
        moment, counted, span = fact.partition(" in ")
        if counted:
            among(moment, witness.moments, where)
            among(span, (RUN, *witness.spans), where)
        else:
            among(fact, (*details, *witness.facts), where)
    worded = {*witness.names, *witness.words}
    require(deed.count not in worded, f"{where}.count", f"{deed.count} is not a number")
    for index, need in enumerate(deed.tests):
        at, wanted = f"{where}.needs[{index}]", "a name" if need.fact in worded else "a number"
        require(isinstance(need.value, str) == (need.fact in worded), at, f"expected {wanted}")
        if need.fact in witness.words:
            among(need.value, witness.words[need.fact], at)


def _place(deed: Deed) -> str:
    return f"{file_of(deed.mode)}: {deed.key}"
