"""Owns a Daydream run: makes each move, saves it, and passes the events to the screens."""

from collections.abc import Sequence

from godot import Color, Texture2D, export, exposed

from rules.modes.daydream import Action, Move, Phase, Run
from rules.modes.daydream.entry import MODE
from rules.modes.daydream.events import DeckChanged, Event, FightBegan, Outcome
from rules.runs.progression import Lock
from rules.runs.session import Session
from scripts.arena.rooms.room import RoomView
from scripts.modes.daydream import art
from scripts.modes.daydream.backdrop import Backdrop
from scripts.modes.daydream.focus_keeper import FocusKeeper
from scripts.modes.daydream.playback import Playback
from scripts.modes.daydream.screens import piles
from scripts.modes.daydream.screens.character_select import CharacterSelect
from scripts.modes.daydream.screens.debrief import DebriefScreen
from scripts.modes.daydream.screens.deck_changes import DeckChanges
from scripts.modes.daydream.screens.outcome import OutcomeScreen
from scripts.modes.daydream.screens.screens import Screens
from scripts.modes.daydream.sounds import cue_music, sound
from scripts.modes.mode import Mode
from scripts.services.audio.audio import audio
from scripts.services.profile import profile

WATCHING_PACE = 0.45  # Seconds between the moves of a bot or a replay that someone can see.
# Seconds that a change to the deck is held up, if the card was just taken and if it is news.
GLANCE, READING = 0.7, 2.2
FIRST_LIGHT, LAST_LIGHT = 0.24, 0.8  # The part of the day that the acts pass through.


@exposed
class Daydream(Mode):
    key = MODE.key
    session: Session[Run] | None

    tint = export(Color, default=Color(0.92, 0.78, 1.0))

    def _ready(self) -> None:
        self.screens: Screens = self.get_node("%Screens")
        self.playback: Playback = self.get_node("%Playback")
        self.keeper: FocusKeeper = self.get_node("%FocusKeeper")
        self.backdrop: Backdrop = self.get_node("%Backdrop")
        self.run: Run | None = None
        self._idle = 0.0
        self._deck_changes: DeckChanges = self.get_node("%DeckChanges")
        self.set_process(False)

    def _set_scene(self, hall: RoomView) -> None:
        self._hall = hall
        self.playback.instant = self.launch.headless
        self._on_hall_covered(False)
        audio().music("daydream")
        self.pointer_changed.emit(True)

    def _ask(self) -> bool:
        if self.launch.character:
            return False
        content = MODE.library.load(self.launch.edition)
        art.check(content)
        screen: CharacterSelect = self.screens.open("character_select")
        screen.show_choices(content, profile().saved_run(MODE.key))
        screen.offer_ladders(content, self._progress(), self.launch.ascension)
        screen.character_chosen.connect(lambda key, n: self.choose(character=key, ascension=n))
        screen.continue_chosen.connect(self._continue)
        screen.closed.connect(self.menu_chosen.emit)
        self.keeper.refocus()
        return True

    def _continue(self) -> None:
        if not self.resume():
            self._ask()

    def _play(self) -> None:
        assert self.session is not None
        self.run = self.session.run
        art.check(self.session.run.content)
        self.screens.teaches = not (self.session.automatic or self.launch.stage)
        self.set_process(self.session.automatic or self.launch.headless)
        self._on_settled()

    def _waits_for_player(self) -> bool:
        return True

    def make(self, *moves: Move) -> None:
        """The one way in for players. With no move, a bot or a replay makes its own."""
        session = self.session
        assert session is not None
        phase = session.run.phase
        events = session.step(moves[0] if moves else None)
        for pick in moves[1:]:  # If chance has taken that card meanwhile, the rules ask again.
            if session.run.picks and pick in session.run.legal_moves():
                events = [*events, *session.step(pick)]
        self.save()  # At once: quitting as the hero falls must not undo the defeat.
        action = session.last_input and session.last_input.action
        if action is Action.TRAVEL:
            audio().play("map_step")
        self.screens.close_sheet()
        self.screens.current.on_move()
        if events and isinstance(events[0], Outcome):
            self._tell(session.run, events[0], events[1:])
            return
        changed = any(isinstance(event, DeckChanged) for event in events)
        taken = phase is Phase.REWARD or action is Action.BUY
        self.playback.play(events, self._show, linger=changed * (GLANCE if taken else READING))

    def _tell(self, run: Run, outcome: Outcome, after: Sequence[Event]) -> None:
        for event in after:
            sound(run, event)
        self.screens.open_outcome(run, outcome, after)
        self.screens.current.closed.connect(self._on_settled)

    def _process(self, delta: float) -> None:
        """Lets a bot or a replay move."""
        self._idle = 0.0 if self.playback.busy else self._idle + delta
        session = self.session
        telling = isinstance(self.screens.current, OutcomeScreen)
        pace = 0 if self.playback.instant else READING if telling else WATCHING_PACE
        if session is None or self._idle < pace:
            return
        self._idle = 0.0
        if telling:
            self._on_settled()
        elif not self.is_done:
            self.make()
        else:
            self.set_process(False)
            self.finished.emit()

    def _on_moved(self, rows: Sequence[tuple[str, int, int]]) -> None:
        moves = [Move(Action(action), index, target) for action, index, target in rows]
        session = self.session
        if session is None or session.automatic or self.playback.busy:
            return
        if moves[0] not in session.run.legal_moves():
            audio().play("refuse")
        elif not self.screens.sheet and (pile := piles.asked_after(session.run, moves[0])):
            self.screens.show_pile(pile)
        else:
            self.make(*moves)

    def _on_hall_covered(self, whole: bool) -> None:
        if whole:
            self._hall.step_aside()
        else:
            self._hall.show_menu()
            self._hall.stain(self.tint)
            self._hall.show_day(FIRST_LIGHT)

    def _show(self, event: Event) -> float:
        run = self.run
        assert run is not None
        if isinstance(event, FightBegan) and run.battle:
            cue_music(run)
            self.toast.hide()
            self.screens.open_battle(run)
        if isinstance(event, DeckChanged):
            self._deck_changes.hold_up(run, event)
        sound(run, event)
        self.screens.top_bar.on_event(event)
        return self.screens.current.on_event(event)

    def _on_settled(self) -> None:
        run = self.run
        assert run is not None
        day = (run.act_number - 1 + len(run.route) / len(run.chart)) / len(run.content.acts)
        self._hall.show_day(FIRST_LIGHT + (LAST_LIGHT - FIRST_LIGHT) * day)
        at_once = self.playback.instant or bool(self.launch.stage)
        self.backdrop.show_place(run.act.setting, at_once=at_once)
        cue_music(run)
        self._deck_changes.put_away()
        self.screens.show_run(run)
        if isinstance(debrief := self.screens.current, DebriefScreen):
            self.playing_changed.emit(False)
            self.toast.hide()
            debrief.show_best(self.new_best)
            debrief.show_progress(self.showing(self._gains()))
            debrief.restart_chosen.connect(self.restart_chosen.emit)
            debrief.closed.connect(self.menu_chosen.emit)
        elif run.phase is not Phase.BATTLE:
            self._tell_deeds()

    def _pictures_of(self, lock: Lock) -> list[Texture2D]:
        return art.of_lock(MODE.library.load(), lock)
