"""Owns a night mode's simulation: steps it once a tick, and passes the results to the views."""

from collections.abc import Sequence
from typing import Protocol

from godot import Color, export, exposed

from rules.arena.events import Event, NightSurvived, Outcome, Phase, PhaseChanged, RunEnded
from rules.arena.run import Run
from rules.arena.state import RunState
from rules.core import ContentError, InputFrame
from rules.runs.session import Session
from scripts.arena.arena import Arena
from scripts.arena.rooms.room import RoomView
from scripts.modes.mode import Mode
from scripts.services import art
from scripts.services.audio.audio import audio
from scripts.services.input.controls import Controls
from scripts.ui.debrief import Debrief
from scripts.ui.hud import Hud


class View(Protocol):
    """Reads what lasts from the run. It needs an `on_event` too, or the group "no_events"."""

    def show_run(self, run: RunState) -> None: ...


@exposed
class NightRun(Mode):
    session: Session[Run] | None

    tint = export(Color, default=Color(1, 1, 1))  # Of the room's stone and sky.
    moon_color = export(Color, default=Color(1, 1, 1))

    def _ready(self) -> None:
        self.arena: Arena = self.get_node("Arena")
        self.hud: Hud = self.get_node("Hud")
        self.debrief: Debrief = self.get_node("Debrief")
        self.controls: Controls = self.get_node("Controls")
        self.set_physics_process(False)

    @property
    def run(self) -> Run:
        assert self.session is not None
        return self.session.run

    def _set_scene(self, hall: RoomView) -> None:
        self._backdrop = hall
        hall.show_menu()
        hall.stain(self.tint, self.moon_color)
        self.arena.hud = self.hud

    def _play(self) -> None:
        self._check_art()
        self._enter_room()
        views = [node for node in self.get_children() if node.is_in_group("views")]
        self.views: list[View] = views
        self._listeners = [view.on_event for view in views if not view.is_in_group("no_events")]
        self.pointer_changed.emit(self.run.ticks > 0)
        self.set_physics_process(True)
        if self.launch.resume:
            self._show([])
            if self.launch.attended and self.run.clock_runs:
                self.hud.settle()
                self.pause_wanted.emit()  # He may be surrounded: let the player look first.

    def _check_art(self) -> None:
        """Raises `ContentError` now for what would otherwise fail when it came on screen."""
        room = self.run.room
        if room.music and not audio().has_music(room.music):
            raise ContentError(f"the room {room.key!r} names music that is missing: {room.music!r}")
        art.FIGURE.find(self.run.vampire.figure)
        for breed in self.run.content.breeds.values():
            if breed.volley:
                art.MISSILE.find(breed.volley.missile)
            (art.CROWD if breed.in_crowd else art.FIGURE).find(breed.figure)
            art.STILL.find(breed.figure)
            if breed.in_crowd:
                continue
            if breed.mark:
                art.MARK.find(breed.mark)
            for weapon in breed.weapons:
                art.PROP.find(weapon.key)

    def _enter_room(self) -> None:
        self.room: RoomView = art.ROOM.load(self.run.room.scene).instantiate()
        self.room.add_to_group("views")
        self.add_child(self.room)
        self.move_child(self.room, 0)
        self.room.lay_out(self.run.room)
        self.room.stain(self.tint, self.moon_color)
        self._backdrop.step_aside()

    def _take_frame(self) -> InputFrame:
        return self.controls.take_frame(self.run.count.x, self.run.count.y)

    def _physics_process(self, delta: float) -> None:
        assert self.session is not None
        self._show(self.session.step(self._take_frame()))
        if self.is_done:
            self.set_physics_process(False)
            self.finished.emit()

    def _show(self, events: Sequence[Event]) -> None:
        for event in events:
            for listener in self._listeners:
                listener(event)
        run = self.run
        for view in self._views_due():
            view.show_run(run)
        for event in events:
            self._follow(event)

    def _views_due(self) -> list[View]:
        return self.views

    def _follow(self, event: Event) -> None:
        if isinstance(event, NightSurvived | RunEnded) or (
            isinstance(event, PhaseChanged) and self.run.outcome is not Outcome.STOPPED
        ):
            self.save()  # At once, and not at the debrief: quitting must not undo an ending.
        if isinstance(event, NightSurvived):
            self._tell_deeds()
        elif isinstance(event, PhaseChanged) and event.phase is not Phase.SLEEP:
            self.toast.hide()
        if isinstance(event, RunEnded):
            self.playing_changed.emit(False)
            audio().set_in_menu(True)
            self._open_debrief()
        elif isinstance(event, PhaseChanged) and event.phase is not Phase.RISE:
            self.pointer_changed.emit(True)

    def _open_debrief(self, onward: bool = False) -> None:
        self.debrief.open_for(self.run, self.new_best, onward, self.showing(self._gains()))
