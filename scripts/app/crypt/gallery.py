"""A wall of niches, and a plaque about the chosen one. Only those in view hold a picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from godot import (
    ButtonGroup,
    Control,
    GridContainer,
    HBoxContainer,
    PackedScene,
    ScrollContainer,
    Vector2,
    export,
    exposed,
)

from rules.core import DataError
from rules.progress import Deed
from scripts.app.crypt.niche import Niche
from scripts.app.crypt.plaque import Plaque
from scripts.app.crypt.rows import empty
from scripts.modes.exhibit import Exhibit, Exhibits

# The most pieces that are laid out in so many columns, and the height of each niche in pixels.
WALLS = ((9, 3, 168), (16, 4, 128), (math.inf, 6, 88))


@dataclass(frozen=True, slots=True)
class Piece:
    kind: str
    key: str
    met: bool = True
    opener: Deed | None = None  # While it is locked.
    count: int = 1


def exhibits_of(mode: str, edition: int | None = None) -> Exhibits:
    """Each mode's are imported only when they are asked for."""
    module = import_module(f"scripts.modes.{mode.replace('-', '_')}.exhibits")
    exhibits: Exhibits = module.Exhibits(edition)
    return exhibits


@exposed
class Gallery(HBoxContainer):
    niche_scene = export(PackedScene)

    def __init__(self) -> None:
        self.pieces: Sequence[Piece] = ()
        self.niches: list[Niche] = []
        self._chosen: int | None = None

    def _ready(self) -> None:
        self.plaque: Plaque = self.get_node("%Plaque")
        self._wall: GridContainer = self.get_node("%Niches")
        self._scroll: ScrollContainer = self.get_node("%Scroll")
        self._scroll.get_v_scroll_bar().value_changed.connect(lambda _: self._hang_pictures())

    def show_pieces(self, exhibits: Exhibits, pieces: Sequence[Piece]) -> None:
        self._clear()
        self._exhibits, self.pieces, group = exhibits, pieces, ButtonGroup()
        self._wall.columns, height = next(wall for most, *wall in WALLS if len(pieces) <= most)
        for place, piece in enumerate(pieces):
            niche: Niche = self.niche_scene.instantiate()
            niche.custom_minimum_size = Vector2(niche.custom_minimum_size.x, height)
            niche.button_group = group
            niche.label(piece.key, piece.count, locked=piece.opener is not None)
            niche.focus_entered.connect(partial(self.choose, place))
            self._wall.add_child(niche)
            self.niches.append(niche)
        for _ in range(self._wall.columns - len(pieces)):
            gap = Control()  # Or a few niches would stretch across the whole wall.
            gap.size_flags_horizontal = Control.SIZE_EXPAND_FILL
            self._wall.add_child(gap)
        if pieces:
            self.choose(0)

    def choose(self, place: int) -> None:
        if place != self._chosen:
            self._chosen, piece = place, self.pieces[place]
            self.niches[place].button_pressed = True
            self.plaque.tell_of(self._find(piece), piece.key, piece.met, piece.opener)

    def _notification(self, what: int) -> None:
        hidden = what == Control.NOTIFICATION_VISIBILITY_CHANGED and not self.is_visible_in_tree()
        if hidden and self.niches:
            self._clear()

    def _clear(self) -> None:
        self.pieces, self.niches, self._chosen = (), [], None
        empty(self._wall)
        self._scroll.scroll_vertical = 0
        self.plaque.clear()

    def _find(self, piece: Piece) -> Exhibit | None:
        try:
            return self._exhibits.find(piece.kind, piece.key, piece.count)
        except DataError:  # It lacks a drawing, which its mode reports as a run begins.
            return None

    def _on_laid_out(self) -> None:
        self.call_deferred("_hang_pictures")  # A deferred connection would be called in the editor.

    def _hang_pictures(self) -> None:
        if not self.niches:
            return
        side, top = self.niches[0].size.y, self._scroll.scroll_vertical
        highest, lowest = top - 2 * side, top + self._scroll.size.y + side
        if len(self.niches) > 1 and self.niches[-1].position == self.niches[0].position:
            return  # They have not been laid out yet.
        for niche, piece in zip(self.niches, self.pieces, strict=True):
            in_view = highest < niche.position.y < lowest
            if in_view != niche.is_hung:
                niche.hang(self._find(piece) if in_view else None, piece.met)
