"""How a mode is presented wherever it can be chosen: its picture, and the player's progress."""

from godot import Texture2D, tr

from rules.core import DataError
from rules.progress import deeds
from scripts.app import run_words
from scripts.services.art import POSTER
from scripts.services.profile import profile


def poster(mode: str) -> Texture2D | None:
    texture: Texture2D | None = POSTER.load(mode) if POSTER.has(mode) else None
    return texture


def best(mode: str) -> str:
    records = profile().records(mode)
    if longest := max(records.best, key=lambda run: run.score, default=None):
        return tr("Best: {score}").format(score=run_words.score(longest))
    played = records.recent or profile().saved_run(mode)
    return tr("No best yet") if played else tr("Not yet played")


def deeds_done(mode: str) -> str:
    """Such as "5/14". A broken table is reported where the deeds are shown."""
    try:
        rows = deeds(mode).values()
    except DataError:
        return ""
    return f"{sum(map(profile().progress().has, rows))}/{len(rows)}"


def ascension_won(mode: str) -> int:
    """The highest, by any character."""
    return max(profile().progress().won.get(mode, {}).values(), default=0)
