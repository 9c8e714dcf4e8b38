"""What the player chose last time, read from the save and the records, to offer it again."""

from rules.runs.options import Options, RunSummary
from scripts.services.profile import profile


def last_options(mode: str) -> Options:
    return next((options for options, _ in _past(mode)), Options())


def usual_ascension(mode: str, character: str) -> int:
    """The one that the character played last, or the next if that run was won."""
    past = [(options, run) for options, run in _past(mode) if options.character == character]
    if not past:
        return 0
    options, last = past[0]
    return options.ascension + any(run.outcome == "won" for _, run in past if run.is_same_run(last))


def _past(mode: str) -> list[tuple[Options, RunSummary]]:
    """Newest first. The daily hunt is nobody's choice."""
    runs = (profile().saved_run(mode), *profile().records(mode).recent)
    return [(run.options, run) for run in runs if run and run.options and not run.options.daily]
