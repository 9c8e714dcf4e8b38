"""The twelve-bar chorus: each bar's chord, and the recordings that belong to it."""

from typing import NamedTuple

CHORDS = ("i", "i", "i", "i", "iv", "iv", "i", "i", "v", "iv", "i", "v")
TURNAROUND = (11, 12)
TAKES = 3

TEMPO = 108  # Beats a minute. Every Daydream score is written at this tempo.
BEAT = 60 / TEMPO
BAR = 4 * BEAT
PLACES = ("crossroads", "juke_joint", "night_train")


class Backing(NamedTuple):
    """One stem that is always heard and has the piece's name, and one for each chord."""

    bars: int  # Of the first. The others may be shorter, by whole bars.
    band: str  # What the chords' stems are named after.

    @property
    def stems(self) -> dict[str, str]:
        return {chord: f"{self.band}_{chord}" for chord in ("i", "iv", "v")}


BACKINGS = {
    "daydream": Backing(16, "daydream"),
    **{place: Backing(36, place) for place in PLACES},
    **{f"{place}_boss": Backing(24, "showdown") for place in PLACES},
}


def phrases(bar: int) -> tuple[str, ...]:
    """The harmonica's takes for a bar, counted from 1."""
    if not 1 <= bar <= len(CHORDS):
        raise ValueError(f"A chorus has bars 1 to {len(CHORDS)}, not {bar}")
    if bar in TURNAROUND:
        return tuple(f"harmonica_bar{bar}_{take}" for take in range(1, TAKES + 1))
    chord = CHORDS[bar - 1]
    # Half the chorus sits on the home chord, so it has twice the takes.
    takes = TAKES * 2 if chord == "i" else TAKES
    return tuple(f"harmonica_{chord}_{take}" for take in range(1, takes + 1))


def answers(hard_luck: float) -> tuple[str, ...]:
    """The guitar's takes, which grow fiercer with the share of Country's health that is gone."""
    mood = "easy" if hard_luck < 1 / 3 else "sore" if hard_luck < 2 / 3 else "fierce"
    return tuple(f"guitar_{mood}_{take}" for take in range(1, TAKES + 1))


# The recordings of each sound that belongs to the chorus.
FILES = {
    "harmonica": tuple(dict.fromkeys(name for bar in range(1, 13) for name in phrases(bar))),
    "guitar": (*answers(0), *answers(0.5), *answers(1)),
    **{key: (key, *backing.stems.values()) for key, backing in BACKINGS.items()},
}
