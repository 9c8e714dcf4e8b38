"""Finds the drawing or scene that a content row names, and says what to add if there is none."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from godot import ResourceLoader, load

from rules.core import ContentError

FIGURE_SCENE = "res://scenes/arena/figures/figure.tscn"
_REBUILD = ', and run "python3 dev.py assets --only art"'


@dataclass(frozen=True, slots=True)
class Art:
    """One kind of art. `{}` stands for the name in the row."""

    paths: tuple[str, ...]  # Where it may be, in the order of looking.
    source: str  # What someone must make.

    @cache  # noqa: B019 - these last as long as the game, and looking is slow in a browser.
    def find(self, name: str) -> str:
        for path in self.paths:
            if ResourceLoader.exists(found := f"res://{path.format(name)}"):
                return found
        source = self.source.format(name)
        if source.endswith(".svg"):
            raise ContentError(f"there is no drawing for {name!r}: add {source}{_REBUILD}")
        raise ContentError(f"there is no scene for {name!r}: add {source}")

    def has(self, name: str) -> bool:
        return any(ResourceLoader.exists(f"res://{path.format(name)}") for path in self.paths)

    def load(self, name: str) -> Any:
        return load(self.find(name))


def _scene(path: str) -> Art:
    return Art((path,), path)


CROWD = Art(("assets/sprites/blood_moon/crowd/{}.tres",), "assets/raw/blood_moon/crowd/{}.svg")
FIGURE = Art(
    tuple(
        f"assets/sprites/{folder}/{{}}.tres"
        for folder in ("cast", "blood_moon", "blood_moon/crowd", "daydream")
    ),
    "assets/raw/cast/{}.svg",
)
STILL = Art(("assets/sprites/stills/{}.png",), FIGURE.source)
POSTER = Art(("assets/sprites/menu/{}.png",), "assets/raw/menu/{}.svg")
RELIC = Art(("assets/sprites/relics/{}.png",), "assets/raw/relics/{}.svg")
ROOM_VIEW = Art(("assets/sprites/blood_moon/rooms/{}.png",), "assets/raw/blood_moon/rooms/{}.svg")
LOOK = Art(
    ("scenes/modes/blood_moon/looks/{}.tscn", "scenes/modes/blood_moon/looks/plain.tscn"),
    "scenes/modes/blood_moon/looks/{}.tscn",
)
PROP = _scene("scenes/arena/figures/{}.tscn")
MARK = _scene("scenes/arena/marks/{}.tscn")
MISSILE = _scene("scenes/arena/missiles/{}.tscn")
ROOM = _scene("scenes/arena/rooms/{}.tscn")


def make_figure(name: str) -> Any:
    """A `Figure` with the frames of that drawing."""
    frames, figure = FIGURE.load(name), load(FIGURE_SCENE).instantiate()
    figure.get_node("Facing/Body").sprite_frames = frames
    return figure


def make_prop(name: str) -> Any:
    return PROP.load(name).instantiate()
