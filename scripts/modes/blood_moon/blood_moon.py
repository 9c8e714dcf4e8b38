"""Blood Moon's root: a night run with its choices before it and a victory after."""

from collections.abc import Sequence
from dataclasses import replace

from godot import (
    Control,
    PackedScene,
    RenderingServer,
    Texture2D,
    Vector2,
    Vector4,
    export,
    exposed,
)

from rules.arena.events import Event, Phase
from rules.content.blood_moon import load_content
from rules.core import InputFrame
from rules.modes.blood_moon import bats
from rules.modes.blood_moon.entities import BEAT
from rules.modes.blood_moon.run import GO_ON, BloodMoonRun
from rules.progress import deeds
from rules.runs.progression import Lock
from scripts.modes.blood_moon.attacks.numbers import DamageNumbers
from scripts.modes.blood_moon.crowd import Crowd
from scripts.modes.blood_moon.dusk.dusk import Dusk
from scripts.modes.blood_moon.sheet.build_sheet import BuildSheet
from scripts.modes.blood_moon.start import pictures
from scripts.modes.blood_moon.start.difficulty_picker import DifficultyPicker
from scripts.modes.blood_moon.start.vampire_picker import VampirePicker
from scripts.modes.blood_moon.thinning import Thinning
from scripts.modes.night_run import NightRun, View
from scripts.services import art
from scripts.services.audio.audio import audio
from scripts.services.profile import profile

ABOVE_SPARKS = 35  # Biting a crowd throws up enough of them to hide him.
FEET_OVERHANG = 12  # Pixels that his feet can stand below the floor, and so its marks too.
SPARKS_DEPTH = -27  # Added to their z_index, it puts a hit's sparks under the dangers and bosses.
FAINTEST = 0.7  # As he blinks. Any fainter, and he is lost in the crowd.


@exposed
class BloodMoon(NightRun):
    key = BloodMoonRun.mode

    sheet_scene = export(PackedScene)
    # From the middle of the screen's top edge. On the wall it would be over the fight.
    clock_place = export(Vector2, default=Vector2(242, 36))
    clock_size = export(float, default=0.8)

    def _ready(self) -> None:
        super()._ready()
        self.crowd: Crowd = self.get_node("Crowd")
        self.difficulty_picker: DifficultyPicker = self.get_node("DifficultyPicker")
        self.vampire_picker: VampirePicker = self.get_node("VampirePicker")
        self.dusk: Dusk = self.get_node("Dusk")
        self.numbers: DamageNumbers = self.get_node("DamageNumbers")
        self._profile = profile()
        for view in ("Beacon", "Field", "Finale", "Victory"):
            self.get_node(view).attach(self.arena)
        self.arena.count.z_index = ABOVE_SPARKS
        self.arena.count.faintest = FAINTEST
        self.hud.clock.hang(self.clock_place, self.clock_size)
        self._summon_shown = -1.0
        self._quick_views: list[View] = []  # Until all have been shown a resumed run.
        self._thinning = Thinning()

    @property
    def run(self) -> BloodMoonRun:
        run = super().run
        assert isinstance(run, BloodMoonRun)
        return run

    def pause_page(self) -> Control | None:
        if self.session is None:
            return None
        sheet: BuildSheet = self.sheet_scene.instantiate()
        sheet.show_build(self.run)
        return sheet

    def _ask(self) -> bool:
        launch = self.launch
        if launch.difficulty or launch.daily or not launch.from_menu:
            return False
        deeds(self.key)  # A bad table must fail here, and not between the two pickers.
        self.hud.hide()
        self.pointer_changed.emit(True)
        self.difficulty_picker.open()
        return True

    def _play(self) -> None:
        self.hud.show()
        super()._play()
        floor = self.run.room.floor
        walls = Vector4(floor.left, floor.top, floor.right, floor.bottom + FEET_OVERHANG)
        RenderingServer.global_shader_parameter_set("room_floor", walls)
        for pool in ("Impacts", "Sprays"):
            self.arena.effects.get_node(pool).z_index = SPARKS_DEPTH
        if art.FIGURE.has(self.run.vampire.dash):
            self.arena.count.dash_as(self.run.vampire.dash)
        slow = (self.room, self.get_node("BloodMoonHud"), self.get_node("Victory"))
        self._quick_views = [view for view in self.views if view not in slow]

    def _views_due(self) -> list[View]:
        """While the clock runs, the slow ones are shown once a beat, off the crowd's own tick."""
        off_beat = self.run.clock_runs and self.run.clock % BEAT != BEAT // 2
        return self._quick_views if off_beat and self._quick_views else self.views

    def _waits_for_player(self) -> bool:
        return self.run.phase is Phase.GIFTS or self.run.awaits_answer

    def _on_difficulty_chosen(self, difficulty: str, daily: bool) -> None:
        self.launch = replace(self.launch, difficulty=difficulty, daily=daily)
        content = load_content(self.launch.edition)
        if daily or len(content.vampires) == len(content.rooms) == 1:
            self.choose()  # The daily hunt is the same for everyone.
        else:
            self.vampire_picker.open(content, self._progress(), difficulty)

    def _on_vampire_chosen(self, character: str, room: str, ascension: int) -> None:
        self.choose(character=character, room=room, ascension=ascension)

    def _pictures_of(self, lock: Lock) -> list[Texture2D]:
        return pictures.of_lock(load_content(), lock)

    def _check_art(self) -> None:
        super()._check_art()
        content = self.run.content
        for row in (
            *content.relics.values(),
            *content.evolutions.values(),
            *content.omens.values(),
        ):
            art.RELIC.find(row.icon)

    def _take_frame(self) -> InputFrame:
        return self.dusk.steer(super()._take_frame(), self.run)

    def _show(self, events: Sequence[Event]) -> None:
        run = self.run
        run.shows_damage = self._profile.settings.damage_numbers
        if run.shows_damage:
            self.numbers.show_hits(events, run.ticks)
        if run.shows_damage or self.numbers.shown:
            self.numbers.advance(run.ticks)
        if events:
            self.crowd.take_casualties(events)
            events = self._thinning.kept(events, run.ticks)
        super()._show(events)
        charge = min(1.0, run.count.wrath / bats.cost(run))
        if charge != self._summon_shown:
            self._summon_shown = charge
            self.controls.show_button("summon", offered=True, charge=charge)
        if run.awaits_answer and not self.debrief.is_open and not self._is_automatic():
            self.playing_changed.emit(False)
            self.hud.leave()
            self._open_debrief(onward=True)

    def _on_finale_heralded(self) -> None:
        if self.get_node("Finale/Herald").visible:
            self.hud.settle()  # The banner would name him a second time, over the fight.

    def _on_fusion_shown(self) -> None:
        if self.is_node_ready():
            self.dusk.show_heading(not self.get_node("Fusion").visible)

    def _is_automatic(self) -> bool:
        return self.session is not None and self.session.automatic

    def _go_on(self) -> None:
        assert self.session is not None
        self.debrief.close()
        self.playing_changed.emit(True)
        audio().set_in_menu(False)
        self._show(self.session.step(GO_ON))
