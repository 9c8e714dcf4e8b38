"""Words for a saved or finished run of any mode. Each is empty where it has nothing to say."""

from contextlib import suppress

from godot import tr

from rules.core import DataError
from rules.runs.options import RunSummary
from rules.runs.registry import mode_of
from scripts.app.again import keys_in


def line(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))


def score(run: RunSummary) -> str:
    if mode_of(run.mode).scored_in == "fights":
        words = tr("1 fight") if run.score == 1 else tr("{count} fights")
    else:
        words = tr("1 night") if run.score == 1 else tr("{count} nights")
    return words.format(count=run.score)


def score_caption(mode: str) -> str:
    return tr("Fights won") if mode_of(mode).scored_in == "fights" else tr("Nights survived")


def outcome(run: RunSummary) -> str:
    known = {"killed": tr("Slain"), "burned": tr("Burned"), "won": tr("Won")}
    return known.get(run.outcome) or tr("Left unfinished")


def seed(run: RunSummary) -> str:
    return tr("Seed {seed}").format(seed=run.seed)


def variant(run: RunSummary) -> str:
    """Such as "Hard, Endless". An unknown key is shown as it is."""
    names = {"daily": tr("Daily"), "endless": tr("Endless")}
    with suppress(DataError):  # Records can be read whatever has become of the content.
        for rows in mode_of(run.mode).choices(run.edition).values():
            names |= {key: tr(row.name) for key, row in rows.items()}
    return ", ".join(names.get(key, key) for key in keys_in(run.variant, names))


def cast(run: RunSummary) -> str:
    """Who played, and where, as far as the variant does not say."""
    with suppress(DataError):
        choices = mode_of(run.mode).choices(run.edition)
        chosen = ((rows, getattr(run.options, name, "")) for name, rows in choices.items())
        said = keys_in(run.variant, [key for rows in choices.values() for key in rows])
        return line(*(tr(rows[key].name) for rows, key in chosen if key in rows.keys() - said))
    return ""


def kind(run: RunSummary) -> str:
    return line(variant(run), ascension(run), late_start(run), edition(run))


def ascension(run: RunSummary) -> str:
    return tr("Ascension {number}").format(number=run.ascension) if run.ascension else ""


def late_start(run: RunSummary) -> str:
    if not (run.options and run.late):
        return ""
    return tr("From night {night}").format(night=run.options.night)


def edition(run: RunSummary) -> str:
    with suppress(DataError):
        if mode_of(run.mode).editions() == [run.edition]:
            return ""
    return tr("Edition {number}").format(number=run.edition)
