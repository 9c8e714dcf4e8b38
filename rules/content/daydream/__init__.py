"""Daydream's cards, characters, boons, foes, acts and events, read from the TOML files here."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

from rules.content.daydream._cards import read_boons, read_cards, read_characters, read_happenings
from rules.content.daydream._foes import read_acts, read_foes
from rules.content.daydream._table import Table
from rules.modes.daydream import Content

__all__ = ["load_content", "read_content"]


@cache
def load_content() -> Content:
    """The content that ships with the game."""
    return read_content(lambda name: files(__name__).joinpath(name).read_bytes())


def read_content(read: Callable[[str], bytes]) -> Content:
    """Content from `read(file name)`, or a `DataError` that names the file, entry and field."""

    def file(name: str) -> Table:
        return Table.parse(f"{name}.toml", read)

    people = file("characters")
    cards = read_cards({owner: file(owner) for owner in (*people.names(), "shared")})
    characters = read_characters(people, cards)
    foes = read_foes(file("foes"), cards)
    return Content(
        cards,
        characters,
        read_boons(file("boons"), cards, characters),
        foes,
        read_acts(file("acts"), foes),
        read_happenings(file("happenings"), cards),
    )
