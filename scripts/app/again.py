"""How a recorded run began. This needs no engine."""

from collections.abc import Collection

from rules.runs.options import Options, RunSummary
from rules.runs.registry import mode_of


def keys_in(variant: str, known: Collection[str]) -> list[str]:
    """A variant is keys joined by underscores, and a known key may have underscores of its own."""
    found, rest = [], variant
    while rest:
        fitting = (key for key in known if f"{rest}_".startswith(f"{key}_"))
        found.append(max(fitting, key=len, default=rest.partition("_")[0]))
        rest = rest[len(found[-1]) + 1 :]
    return found


def options_to_repeat(run: RunSummary) -> Options:
    """A record with no options still names its difficulty or character. Raises `DataError`."""
    mode = mode_of(run.mode)
    if run.options:
        return mode.settle(run.options)
    named = {key: name for name, rows in mode.choices(run.edition).items() for key in rows}
    chosen = {named[key]: key for key in keys_in(run.variant, named) if key in named}
    return mode.settle(Options(run.seed, run.edition, **chosen))  # type: ignore[arg-type]
