"""Owns a Daydream run: makes each move, saves it, and passes the events to the screens."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from godot import Color, export, exposed

from rules.content.daydream import load_content
from rules.modes.daydream import Action, Move, Phase, Run, report, restore, snapshot
from rules.modes.daydream.bots import BOTS, Bot
from rules.modes.daydream.chart import ROWS
from rules.modes.daydream.events import DeckChanged, Event, FightBegan
from rules.modes.daydream.recording import Recording
from rules.modes.daydream.snapshot import MODE
from rules.runs.recording import load_replay_data
from scripts.arena.hall.hall import Hall
from scripts.modes.daydream.focus_keeper import FocusKeeper
from scripts.modes.daydream.playback import Playback
from scripts.modes.daydream.screens.character_select import CharacterSelect
from scripts.modes.daydream.screens.debrief import DebriefScreen
from scripts.modes.daydream.screens.screens import Screens
from scripts.modes.daydream.sounds import sound
from scripts.modes.daydream.wording import stomp_of
from scripts.modes.launch import Launch, LaunchError
from scripts.modes.mode import Mode
from scripts.services.audio.audio import audio
from scripts.services.profile import profile
from scripts.services.storage.records import RunSummary

WATCHING_PACE = 0.45  # Seconds between the moves of a bot or a replay that someone can see.
FIRST_LIGHT, LAST_LIGHT = 0.24, 0.8  # The part of the day that the acts pass through.


@exposed
class Daydream(Mode):
    tint = export(Color, default=Color(0.92, 0.78, 1.0))

    def _ready(self) -> None:
        self.screens: Screens = self.get_node("%Screens")
        self.playback: Playback = self.get_node("%Playback")
        self.keeper: FocusKeeper = self.get_node("%FocusKeeper")
        self.run: Run | None = None
        self._recording: Recording | None = None
        self._bot: Bot | None = None
        self._script: Iterator[Move] | None = None
        self._idle = 0.0
        self._saved_at = 0
        self._new_best = self._by_chance = False
        self.screens.attach(self.keeper, self.get_node("%Dim"), self.get_node("%Veil"))
        self.screens.moved.connect(self._on_moved)
        self.screens.hurried.connect(self.playback.hurry)
        self.playback.settled.connect(self._on_settled)
        self.set_process(False)

    def begin(self, launch: Launch, hall: Hall) -> None:
        self.launch, self._hall, content = launch, hall, load_content()
        if launch.bot and launch.bot not in BOTS:
            raise LaunchError(f"--bot: unknown bot {launch.bot!r}; there are {', '.join(BOTS)}")
        self._bot = BOTS[launch.bot]() if launch.bot else None
        self.playback.instant = launch.headless
        hall.set_tint(self.tint)
        hall.show_day(FIRST_LIGHT)
        audio().music("daydream")
        self.pointer_changed.emit(True)
        if launch.replay:
            recording = Recording.from_data(content, load_replay_data(launch.replay))
            self._script = iter(recording.moves)
            self.take_up(recording.begin(content))
        elif launch.resume:
            if not self._resume():
                raise LaunchError(f"--continue: there is no saved {MODE} run")
        elif launch.character or launch.bot or launch.headless:
            self._start(launch.character or next(iter(content.characters)))
        else:
            self._ask_who()

    def take_up(self, run: Run) -> None:
        """Play on from wherever this run stands."""
        self.run, self._recording, self._saved_at = run, Recording.of(run), run.moves
        self.playing_changed.emit(True)
        self.set_process(self._bot is not None or self._script is not None)
        self._on_settled()

    def make(self, move: Move) -> None:
        """The one way in for players, bots and replays."""
        run = self.run
        assert run is not None and self._recording is not None
        self._by_chance = run.phase in (Phase.EVENT, Phase.LEVEL_UP)
        events = run.play(move)
        self._recording.moves.append(move)
        if run.over:  # At once: quitting as the hero falls must not undo the defeat.
            self._new_best = profile().finish_run(self._summary(run))
        self.save()
        if move.action is Action.TRAVEL:
            audio().play("map_step")
        self.screens.current.on_move()
        self.screens.close_sheet()
        self.playback.play(events, self._show)

    def save(self) -> None:
        run = self.run
        # A run with no move yet must not replace an older one's save.
        if run and not run.over and run.moves != self._saved_at:
            saved = profile().save_run(self._summary(run), snapshot(run))
            self._saved_at = run.moves if saved else self._saved_at

    def report(self) -> dict[str, Any] | None:
        return report(self.run) if self.run else None

    def write_recording(self, path: Path) -> None:
        if self._recording:
            text = json.dumps(self._recording.to_data(), separators=(",", ":"))
            path.write_text(text + "\n", encoding="utf-8")

    def _process(self, delta: float) -> None:
        """Lets a bot or a replay move."""
        self._idle = 0.0 if self.playback.busy else self._idle + delta
        run = self.run
        if run is None or self._idle < (0 if self.playback.instant else WATCHING_PACE):
            return
        self._idle, move = 0.0, None
        if not run.over and run.tallies.bosses < (self.launch.nights or len(run.content.acts)):
            move = self._bot.choose(run) if self._bot else next(self._script or iter(()), None)
        if move:
            self.make(move)
        else:
            self.set_process(False)
            self.finished.emit()

    def _ask_who(self) -> None:
        screen: CharacterSelect = self.screens.open(self.screens.character_select_scene)
        screen.show_saved(profile().saved_run(MODE))
        screen.character_chosen.connect(self._start)
        screen.continue_chosen.connect(lambda: None if self._resume() else self._ask_who())
        screen.closed.connect(self.menu_chosen.emit)
        self.keeper.refocus()

    def _start(self, character: str) -> None:
        self.take_up(Run.begin(load_content(), character, self.launch.pick_seed()))

    def _resume(self) -> bool:
        run = profile().load_run(MODE, lambda data: restore(load_content(), data))
        if run:
            self.take_up(run)
        return run is not None

    def _on_moved(self, action: str, index: int, target: int) -> None:
        move, automatic = Move(Action(action), index, target), self._bot or self._script
        if self.run and not (automatic or self.playback.busy) and move in self.run.legal_moves():
            self.make(move)

    def _show(self, event: Event) -> float:
        run = self.run
        assert run is not None
        if isinstance(event, FightBegan) and run.battle:
            self.screens.open_battle(run)
        if isinstance(event, DeckChanged) and self._by_chance:
            self.get_node("%Showcase").hold_up(run.content.cards[event.card], stomp_of(run))
        sound(run, event)
        self.screens.top_bar.on_event(event)
        return self.screens.current.on_event(event)

    def _on_settled(self) -> None:
        run = self.run
        assert run is not None
        day = (run.act_number - 1 + len(run.route) / ROWS) / len(run.content.acts)
        self._hall.show_day(FIRST_LIGHT + (LAST_LIGHT - FIRST_LIGHT) * day)
        self.screens.show_run(run)
        if isinstance(debrief := self.screens.current, DebriefScreen):
            self.playing_changed.emit(False)
            debrief.show_best(self._new_best)
            debrief.restart_chosen.connect(self.restart_chosen.emit)
            debrief.closed.connect(self.menu_chosen.emit)

    def _summary(self, run: Run) -> RunSummary:
        tallies = run.tallies
        counts = {"hunters": tallies.foes, "bosses": tallies.bosses, "cards": tallies.cards}
        outcome = run.phase.value if run.over else "stopped"
        return RunSummary(MODE, run.seed, tallies.fights_won, outcome, run.character.key, counts)
