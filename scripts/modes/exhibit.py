"""What a mode hands to the Crypt to show one piece of its content."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from godot import Color, Control, Vector2

from scripts.arena.figures.figure import Figure
from scripts.services.art import make_figure

PLAIN = Color("c9b8ea")
GRAND = Color("ffd76b")
FIGURE_ROOM, TALLEST = 196, 150  # Pixels. The rest is for a raised weapon, and a shadow.
MOST_ZOOM = 2.2


@dataclass(frozen=True, slots=True)
class Exhibit:
    """Its words are translated. Only `lines` is BBCode, and none of it is from a player's files."""

    name: str
    sort: str  # Such as its school and rarity.
    picture: str  # The path of a small texture, which is loaded only while it is in view.
    color: Color = PLAIN
    numbers: Sequence[tuple[str, str]] = ()  # A label and its value.
    lines: Sequence[str] = ()
    # Hangs the thing itself below a point, and returns the height that it needs.
    stand: Callable[[Control], float] | None = None
    is_painting: bool = False  # Its picture is opaque, and fills a frame.


class Exhibits(Protocol):
    """The class of this name in `scripts/modes/KEY/exhibits.py`."""

    def __init__(self, edition: int | None) -> None: ...

    def find(self, kind: str, key: str, count: int = 1) -> Exhibit | None:
        """`kind` is as `Mode.listing` names it. `count` is a rank, or a number of copies."""


def as_text(words: str) -> str:
    """BBCode that shows exactly these words."""
    return words.replace("[", "[lb]")


def stand_figure(stand: Control, name: str, holding: str = "", mark: str = "") -> float:
    figure: Figure = make_figure(name)
    stand.add_child(figure)
    if holding:
        figure.hold(holding)
    zoom = min(MOST_ZOOM, TALLEST / (figure.feet - figure.top))
    figure.scale = Vector2(zoom, zoom)
    figure.position = Vector2(0, FIGURE_ROOM - 16 - figure.feet * zoom)
    if mark:
        figure.crown(mark)
    return FIGURE_ROOM
