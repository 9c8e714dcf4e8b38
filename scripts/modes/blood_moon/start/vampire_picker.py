"""The second choice before a Blood Moon run: who hunts, and where."""

from collections.abc import Mapping

from godot import (
    AtlasTexture,
    ButtonGroup,
    CanvasLayer,
    Control,
    InputEvent,
    PackedScene,
    Rect2,
    Texture2D,
    Vector2,
    export,
    exposed,
    signal,
    tr,
)

from rules.arena.room import Room
from rules.modes.blood_moon.content import BloodMoonContent
from scripts.modes.blood_moon.start.choice_tile import ChoiceTile
from scripts.services import art
from scripts.services.audio.audio import audio
from scripts.services.input.hints import TOUCH, hints

PAGE_HEIGHT = 708.0


def how_the_sun_comes(room: Room) -> str:
    if room.sun_disc:
        return tr("At dawn a disc of sun wanders the floor.")
    if room.sun_edge:
        return tr("At dawn the sun comes over the wall.")
    return tr("At dawn a beam falls from each window.")


def _portrait(figure: str) -> Texture2D:
    portrait: AtlasTexture = art.FIGURE.load(figure).get_frame_texture("idle_down", 0).duplicate()
    portrait.margin = Rect2()  # Only the standing figure.
    return portrait


@exposed
class VampirePicker(CanvasLayer):
    chosen = signal(character=str, room=str)
    declined = signal()

    vampire_scene = export(PackedScene)
    room_scene = export(PackedScene)

    def _ready(self) -> None:
        self._root: Control = self.get_node("Root")
        self._root.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.
        self.vampires: dict[str, ChoiceTile] = {}
        self.rooms: dict[str, ChoiceTile] = {}

    def open(self, content: BloodMoonContent, locked: Mapping[str, str]) -> None:
        """`locked` says, by a vampire's or a room's key, what would unlock it."""
        for key, vampire in content.vampires.items():
            tile = self.vampires[key] = self.vampire_scene.instantiate()
            self.get_node("%Vampires").add_child(tile)
            tile.describe(key, tr(vampire.name), tr(vampire.text), _portrait(vampire.figure))
        for key, room in content.rooms.items():
            tile = self.rooms[key] = self.room_scene.instantiate()
            self.get_node("%Rooms").add_child(tile)
            view = art.ROOM_VIEW.load(room.scene) if art.ROOM_VIEW.has(room.scene) else None
            tile.describe(key, tr(room.name), how_the_sun_comes(room), view)
        for tiles in (self.vampires, self.rooms):
            group = ButtonGroup()
            for key, tile in tiles.items():
                tile.join(group)
                if key in locked:
                    tile.lock(locked[key])
            next(t for key, t in tiles.items() if key not in locked).plate.button_pressed = True
        self._root.show()
        self.get_node("%Begin").grab_focus(hints().device == TOUCH)

    def _unhandled_input(self, event: InputEvent) -> None:
        if self._root.visible and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self._go_back()

    def _fit_page(self) -> None:
        """Large text must not push the buttons off the screen."""
        page: Control = self.get_node("Root/Page")
        page.scale = Vector2.ONE * (PAGE_HEIGHT / max(PAGE_HEIGHT, page.size.y))

    def _begin(self) -> None:
        character, room = (
            next(key for key, tile in tiles.items() if tile.plate.button_pressed)
            for tiles in (self.vampires, self.rooms)
        )
        self._close()
        audio().play("menu_start")
        self.chosen.emit(character, room)

    def _go_back(self) -> None:
        self._close()
        audio().play("menu_back")
        self.declined.emit()

    def _close(self) -> None:
        """The tiles go, so that the vampires who were not chosen cost no memory."""
        self._root.hide()
        for tiles in (self.vampires, self.rooms):
            for tile in tiles.values():
                tile.queue_free()
            tiles.clear()
