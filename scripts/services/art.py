"""Finds the drawing or scene that a content row names, and says what to add if there is none."""

import re
from functools import cache
from typing import Any

from godot import ResourceLoader, load

from rules.core import ContentError

FIGURE_SCENE = "res://scenes/arena/figures/figure.tscn"
_SPRITE = re.compile(r"assets/sprites/(.+)\.\w+")
_REBUILD = ', and run "python3 dev.py assets --only art"'


class Art:
    """One kind of art. `{}` stands for the name in the row."""

    def __init__(self, *paths: str, source: str = "") -> None:
        """`paths` are in the order of looking. `source` is what someone must make.

        Unless it is given, that is the first path's scene, or the drawing behind its sprite.
        """
        self.paths = paths
        self.source = source or _SPRITE.sub(r"assets/raw/\1.svg", paths[0])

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


CROWD = Art("assets/sprites/blood_moon/crowd/{}.tres")
FIGURE = Art(
    "assets/sprites/cast/{}.tres",
    "assets/sprites/blood_moon/{}.tres",
    *CROWD.paths,
    "assets/sprites/daydream/{}.tres",
)
STILL = Art("assets/sprites/stills/{}.png", source=FIGURE.source)
POSTER = Art("assets/sprites/menu/{}.png")
RELIC = Art("assets/sprites/relics/{}.png")
ROOM_VIEW = Art("assets/sprites/blood_moon/rooms/{}.png")
LOOK = Art("scenes/modes/blood_moon/looks/{}.tscn", "scenes/modes/blood_moon/looks/plain.tscn")
PROP = Art("scenes/arena/figures/{}.tscn")
MARK = Art("scenes/arena/marks/{}.tscn")
MISSILE = Art("scenes/arena/missiles/{}.tscn")
ROOM = Art("scenes/arena/rooms/{}.tscn")


def make_figure(name: str) -> Any:
    """A `Figure` with the frames of that drawing."""
    frames, figure = FIGURE.load(name), load(FIGURE_SCENE).instantiate()
    figure.get_node("Facing/Body").sprite_frames = frames
    return figure


def make_prop(name: str) -> Any:
    return PROP.load(name).instantiate()
