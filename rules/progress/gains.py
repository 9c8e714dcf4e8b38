"""What a run has brought the player, and what is nearest next, for its debrief."""

from rules.core.frozen import Frozen
from rules.progress.book import deeds, in_reach
from rules.progress.deed import Deed
from rules.progress.progress import Progress
from rules.runs.progression import Lock
from rules.runs.registry import mode_of

NEAREST = 3
_DRAW_OF_A_LOCK = 0.35  # A deed that opens something ranks as if it were this much further on.


class Near(Frozen):
    deed: Deed
    reached: int  # Of `deed.goal`, at the player's best.


class Gains(Frozen):
    earns: bool = True  # False for a bot, a replay, a late start or fast nights.
    deeds: tuple[Deed, ...] = ()  # Those that this run was the first to earn.
    locks: tuple[Lock, ...] = ()  # What they opened.
    ascension: int | None = None  # The one that its win opened for its character.
    met: int = 0  # How much it added to the collection.
    nearest: tuple[Near, ...] = ()


def nearest(progress: Progress, mode: str, most: int = NEAREST) -> tuple[Near, ...]:
    """The mode's deeds that are closest to done, but for those that need something locked."""
    shut, listing = progress.shut(mode), mode_of(mode).listing()
    left = (deed for deed in deeds(mode).values() if not progress.has(deed))
    near = [Near(deed, progress.reached(deed)) for deed in left if in_reach(deed, shut, listing)]

    def nearness(each: Near) -> float:
        return each.reached / each.deed.goal + _DRAW_OF_A_LOCK * bool(each.deed.unlocks)

    return tuple(sorted(near, key=nearness, reverse=True)[:most])
