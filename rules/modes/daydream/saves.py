"""A run as it is stored and hashed, and what version 1 did differently."""

from contextlib import suppress
from copy import deepcopy

from rules.core import digest_of, encode
from rules.core.formats import Format, Json
from rules.modes.daydream.journey import Journey


def _moves_by_key(snapshot: Json) -> Json:
    """Version 1 saved a foe's move as its position in edition 1's table."""
    from rules.content.daydream import load_content  # It imports this package.

    snapshot, kinds = deepcopy(snapshot), load_content(1).foes
    with suppress(LookupError, TypeError):  # There is no fight, or decoding will say what is wrong.
        for foe in snapshot["run"]["battle"]["foes"]:
            moves = dict(enumerate(kinds[foe["kind"]].moves)) if foe["kind"] in kinds else {}
            foe["move"] = moves.get(foe["step"], f"number {foe['step']}")
            del foe["step"]
    return snapshot


SNAPSHOTS = Format("count-dawn-daydream", (_moves_by_key,))


def digest(run: Journey) -> str:
    state = encode(run, run.edition)
    if run.edition == 1 and run.battle:  # Its digests were released with positions in them.
        for foe, stored in zip(run.battle.foes, state["battle"]["foes"], strict=True):
            stored["step"] = list(foe.kind.moves).index(stored.pop("move"))
    return digest_of(state)
