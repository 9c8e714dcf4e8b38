"""Still pictures of what a player chooses among, and of what a lock holds."""

from godot import AtlasTexture, Rect2, Texture2D

from rules.arena.room import Room
from rules.modes.blood_moon.content import BloodMoonContent
from rules.runs.progression import Lock
from scripts.services import art


def _portrait(figure: str) -> Texture2D:
    """From the whole sheet, because a still is too small to be held up as a prize."""
    still: AtlasTexture = art.FIGURE.load(figure).get_frame_texture("idle_down", 0).duplicate()
    still.margin = Rect2()  # Only the standing figure.
    return still


def view(room: Room) -> Texture2D | None:
    return art.ROOM_VIEW.load(room.scene) if art.ROOM_VIEW.has(room.scene) else None


def _middle_of(picture: Texture2D | None) -> Texture2D | None:
    """A part that is twice as wide as it is tall."""
    if picture is None:
        return None
    (width, height), part = picture.get_size(), AtlasTexture()
    part.atlas, part.region = picture, Rect2(width / 2 - height, 0, 2 * height, height)
    return part


def of_lock(content: BloodMoonContent, lock: Lock) -> list[Texture2D]:
    held = lock.holds.get
    pictures = [
        *(_portrait(content.vampires[key].figure) for key in held("characters", ())),
        *(_middle_of(view(content.rooms[key])) for key in held("rooms", ())),
        *(art.RELIC.load(content.relics[key].icon) for key in held("relics", ())),
        *(art.RELIC.load(content.evolutions[key].icon) for key in held("evolutions", ())),
    ]
    return [picture for picture in pictures if picture]
