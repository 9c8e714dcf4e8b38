"""What the modes' root nodes share: how a run is started, saved, recorded and reported."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from godot import Control, Node2D, Texture2D, export, exposed, load, signal

from rules.core import ContentError
from rules.progress import Gains, Progress
from rules.runs.progression import Lock, Rung
from rules.runs.recording import Recording, load_recording
from rules.runs.registry import mode_of
from rules.runs.session import Session
from scripts.arena.rooms.room import RoomView
from scripts.modes.launch import Launch, LaunchError
from scripts.services.profile import profile
from scripts.ui.deeds.deed_toast import DeedToast
from scripts.ui.deeds.gains_page import Showing


@exposed
class Mode(Node2D):
    """One run. To play again, `Main` frees it and makes another.

    A mode gives its `key`, and shows a session in `_play`. It may ask a question first, in `_ask`.
    """

    key: ClassVar[str]  # In the rules' registry.

    crowded = export(bool, default=False)  # Its screen is so full that the pointer needs a ring.

    playing_changed = signal(playing=bool)  # True while there is something to pause.
    pointer_changed = signal(wanted=bool)
    pause_wanted = signal()
    restart_chosen = signal()
    menu_chosen = signal()
    finished = signal()  # A bot, a replay or `--nights` is done: quit the game.
    failed = signal(problem=str)  # What the player chose cannot start, for a fault in its content.

    def __init__(self) -> None:
        self.launch = Launch()
        self.session: Session[Any] | None = None
        self.new_best = False

    def _enter_tree(self) -> None:
        tree = self.get_tree()
        if self.get_parent() is tree.root:  # Run alone from the editor, it needs the rest.
            game = load("res://scenes/app/main.tscn").instantiate()
            game.launch = Launch(mode=self.key)
            tree.call_deferred("change_scene_to_node", game)

    def begin(self, launch: Launch, hall: RoomView, recording: Recording | None = None) -> None:
        """Called once, in the tree. Raises `LaunchError` or `DataError` if it cannot be done."""
        self.launch = launch
        self.toast: DeedToast = self.get_node("DeedToast")
        self._set_scene(hall)
        if launch.replay:
            recording, record = recording or load_recording(launch.replay), bool(launch.record)
            self._open(Session.replaying(recording, nights=launch.nights, record=record))
        elif launch.resume:
            if not self.resume():
                raise LaunchError(f"--continue: there is no saved {self.key} run that can be used")
        elif launch.bot or launch.headless or not self._ask():
            self._start_afresh()

    def choose(self, **options: Any) -> None:
        """Start with the player's answer to `_ask`: `choose(character="country")`."""
        self.launch = replace(self.launch, **options)
        try:
            self._start_afresh()
        except ContentError as error:
            self.failed.emit(str(error))

    def resume(self) -> bool:
        """Play on from the save. If there is one that cannot be used, the player has been told."""
        run = profile().resume(self.key)
        if run is not None:
            self.take_up(run)
        return run is not None

    def take_up(self, run: Any) -> None:
        """Play on from wherever this run stands."""
        launch = self.launch
        record = launch.record is not None
        self._open(Session(run, bot=launch.bot, nights=launch.nights, record=record))

    def save(self) -> None:
        """Keep the run for Continue, or put its ending on record. Any moment will do."""
        if self.session:
            self.new_best = profile().keep(self.session)

    def pause_page(self) -> Control | None:
        """A new page for the pause screen to show beside its buttons, and then to free."""
        return None

    def rules_in_force(self) -> Sequence[Rung]:
        """Those that the run's ascension adds."""
        if self.session is None:
            return ()
        options = self.session.options
        return mode_of(self.key).ladder(options.edition)[: options.ascension]

    def showing(self, gains: Gains) -> Showing:
        """What the debrief needs to show these gains."""
        ladder = mode_of(self.key).ladder()
        return Showing(
            gains,
            rung=ladder[gains.ascension - 1] if gains.ascension else None,
            pictures={lock.key: self._pictures_of(lock) for lock in gains.locks},
            ascends=bool(self._next_ascension(gains)),
        )

    def rematch(self) -> Launch:
        """How to play again: as this run began, which for a saved one is not as the flags say.

        It has what the run has opened, unless the launch named its locks.
        """
        launch = replace(self.launch, resume=False, replay=None)
        if self.session is None:
            return launch
        options = self.session.options
        ascension = self._next_ascension(self._gains()) or options.ascension
        return replace(launch.like(options), locked=launch.locked, ascension=ascension)

    @property
    def is_done(self) -> bool:
        """Whether it is time to quit. With no window, nobody could make the player's next move."""
        session = self.session
        if session is None:
            return False
        if session.finished or session.automatic or not self.launch.headless:
            return session.finished
        return session.run.over or self._waits_for_player()

    def _start_afresh(self) -> None:
        launch = self.launch
        options = launch.options()
        if launch.locked is None and not launch.has_everything_open:
            options = replace(options, locked=profile().progress().locked(self.key, launch.edition))
        self.take_up(mode_of(self.key).start(options))

    def _progress(self) -> Progress:
        """What a picker may offer."""
        return Progress(all_open=True) if self.launch.has_everything_open else profile().progress()

    def _gains(self) -> Gains:
        return profile().gains(self.session) if self.session else Gains(earns=False)

    def _next_ascension(self, gains: Gains) -> int | None:
        """The one that playing again climbs to. The daily hunt and an old edition have none."""
        daily = self.session and self.session.options.daily
        top = 0 if daily else len(mode_of(self.key).ladder(self.launch.edition))
        return gains.ascension if gains.ascension and gains.ascension <= top else None

    def _tell_deeds(self) -> None:
        """Call it in a lull between fights."""
        self.toast.tell(self._gains().deeds)

    def _open(self, session: Session[Any]) -> None:
        if not self.launch.stage:
            profile().follow(session)
        self.session = session
        self.playing_changed.emit(True)
        self.toast.pass_over(self._gains().deeds)  # A saved run's were told at the time.
        self._play()

    def _set_scene(self, hall: RoomView) -> None:
        """Called first, whether a run or a question follows."""

    def _ask(self) -> bool:
        """Open a screen that ends in `choose` or `resume`, unless the launch has its answer."""
        return False

    def _play(self) -> None:
        """Show `session`, and start to step it."""
        raise NotImplementedError

    def _pictures_of(self, lock: Lock) -> list[Texture2D]:
        """Of what a lock holds, the most telling first."""
        return []

    def _waits_for_player(self) -> bool:
        """Whether the run would stand still for ever without input."""
        return False
