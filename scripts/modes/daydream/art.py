"""Daydream's pictures, found by name."""

from godot import ResourceLoader, Texture2D, load


def _icon_path(name: str) -> str:
    return f"res://assets/sprites/cards_ui/{name}.png"


def icon(name: str) -> Texture2D:
    return _or_harmonica(_icon_path(name))


def picture(name: str) -> Texture2D:
    return _or_harmonica(f"res://assets/sprites/cards/{name}.png")


def portrait(character: str) -> Texture2D:
    return _or_harmonica(f"res://assets/sprites/daydream/portrait_{character}.png")


def _or_harmonica(path: str) -> Texture2D:
    """A new card can be played before anyone has drawn it."""
    texture: Texture2D = load(path if ResourceLoader.exists(path) else _icon_path("harmonica"))
    return texture
