"""The second choice before a Blood Moon run: who hunts, where, and at which ascension."""

from itertools import pairwise

from godot import (
    ButtonGroup,
    CanvasLayer,
    Control,
    PackedScene,
    export,
    exposed,
    signal,
    tr,
)

from rules.arena.room import Room
from rules.modes.blood_moon.content import BloodMoonContent
from rules.modes.blood_moon.run import BloodMoonRun
from rules.progress import Progress, opener
from rules.progress.witness import witness_of
from rules.runs.options import Options
from scripts.modes.blood_moon.start import pictures
from scripts.modes.blood_moon.start.choice_tile import ChoiceTile
from scripts.modes.last_choice import last_options, usual_ascension
from scripts.services import art
from scripts.services.audio.audio import audio
from scripts.services.input.hints import TOUCH, hints
from scripts.ui.ladder.ascension_chooser import AscensionChooser

MODE = BloodMoonRun.mode


def how_the_sun_comes(room: Room) -> str:
    if room.sun_disc:
        return tr("At dawn a disc of sun wanders the floor.")
    if room.sun_edge:
        return tr("At dawn the sun comes over the wall.")
    return tr("At dawn a beam falls from each window.")


def _chosen(tiles: dict[str, ChoiceTile]) -> str:
    return next(key for key, tile in tiles.items() if tile.plate.button_pressed)


@exposed
class VampirePicker(CanvasLayer):
    chosen = signal(character=str, room=str, ascension=int)
    declined = signal()

    vampire_scene = export(PackedScene)
    room_scene = export(PackedScene)

    def _ready(self) -> None:
        self._root: Control = self.get_node("Root")
        self._root.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.
        self.chooser: AscensionChooser = self.get_node("%Chooser")
        self.vampires: dict[str, ChoiceTile] = {}
        self.rooms: dict[str, ChoiceTile] = {}

    def open(self, content: BloodMoonContent, progress: Progress, difficulty: str) -> None:
        self._content = content
        self._tops = {
            key: progress.top_ascension(MODE, key, content.edition) for key in content.vampires
        }
        self._wanted = {key: usual_ascension(MODE, key) for key in content.vampires}
        self.chooser.visible = any(self._tops.values())
        self._warn_if_no_climb(difficulty)
        for key, vampire in content.vampires.items():
            tile = self.vampires[key] = self.vampire_scene.instantiate()
            self.get_node("%Vampires").add_child(tile)
            tile.describe(key, tr(vampire.name), tr(vampire.text), art.STILL.load(vampire.figure))
            tile.chosen.connect(self._offer_ladder)
        for key, room in content.rooms.items():
            tile = self.rooms[key] = self.room_scene.instantiate()
            self.get_node("%Rooms").add_child(tile)
            tile.describe(key, tr(room.name), how_the_sun_comes(room), pictures.view(room))
            tile.plate.focus_neighbor_bottom = self.get_node("%Begin").get_path()
            tile.chosen.connect(self._lead_up_to)
        last = last_options(MODE)
        self._offer(self.vampires, "characters", progress, last.character)
        self._offer(self.rooms, "rooms", progress, last.room)
        self._root.show()
        self.get_node("%Begin").grab_focus(hints().device == TOUCH)

    def _offer(
        self, tiles: dict[str, ChoiceTile], kind: str, progress: Progress, last: str
    ) -> None:
        group, free = ButtonGroup(), []
        locks = progress.held_back(MODE, kind)
        for key, tile in tiles.items():
            tile.join(group)
            if deed := key in locks and opener(MODE, locks[key].key):
                tile.lock(tr(deed.text), progress.reached(deed), deed.goal)
            else:
                free.append(key)
        plates = [tiles[key].plate for key in free]
        for left, right in pairwise([*plates, plates[0]]):  # Left and right keep to the row.
            left.focus_neighbor_right, right.focus_neighbor_left = right.get_path(), left.get_path()
        tiles[last if last in free else free[0]].plate.button_pressed = True

    def _warn_if_no_climb(self, difficulty: str) -> None:
        note = self.get_node("%Note")
        climbs = witness_of(MODE).climbs(Options(difficulty=difficulty))
        note.visible = self.chooser.visible and not climbs
        name = tr(self._content.difficulties[difficulty].name)
        note.text = tr("A win on {difficulty} opens no ascension.").format(difficulty=name)

    def _offer_ladder(self, key: str) -> None:
        name, opened = tr(self._content.vampires[key].name), self._content.ladder[: self._tops[key]]
        self.chooser.offer(name, opened, self._wanted[key])

    def _lead_up_to(self, room: str) -> None:
        """The chooser is taller than the buttons beside it, and would count as above them."""
        for button in ("%Back", "%Begin"):
            self.get_node(button).focus_neighbor_top = self.rooms[room].plate.get_path()

    def _on_ascension_stepped(self, ascension: int) -> None:
        self._wanted[_chosen(self.vampires)] = ascension

    def _begin(self) -> None:
        character, room = _chosen(self.vampires), _chosen(self.rooms)
        self._close()
        audio().play("menu_start")
        self.chosen.emit(character, room, self.chooser.ascension)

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
