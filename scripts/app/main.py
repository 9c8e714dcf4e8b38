"""The root of the game: reads the flags, and moves between the menu and one run at a time."""

import json
import sys
from dataclasses import replace
from functools import partial
from typing import cast

from godot import OS, Node, exposed, load, start

from rules.core import ContentError, DataError
from rules.core.writing import write_file
from rules.runs.options import Options
from rules.runs.recording import Recording, load_recording
from rules.runs.registry import mode_of, modes_with
from scripts.app import false_alarm, leftovers, stages
from scripts.app.command_line import read_flags
from scripts.app.crypt.crypt import DEEDS, Crypt
from scripts.app.menu.menu import Menu
from scripts.app.shell.shell import Shell
from scripts.arena.rooms.room import RoomView
from scripts.modes.launch import Launch, LaunchError
from scripts.modes.mode import Mode
from scripts.services import browser
from scripts.services.audio.audio import audio
from scripts.services.input.hints import hints
from scripts.services.packs.packs import packs
from scripts.services.profile import default_folder, profile
from scripts.services.screen.screen import screen
from scripts.ui.cursor import Cursor

CRYPT_SCENE = "res://scenes/app/crypt/crypt.tscn"
BAD_INPUT = 2  # The exit code for a flag, file or table that cannot be used.


def scene_of(mode: str) -> str:
    """It is loaded only when chosen, so that one mode's art costs the others no memory."""
    name = mode.replace("-", "_")
    return f"res://scenes/modes/{name}/{name}.tscn"


@exposed
class Main(Node):
    def __init__(self) -> None:
        self.launch: Launch | None = None  # Set before `_ready`, it replaces the command line.
        self.mode: Mode | None = None

    def _enter_tree(self) -> None:
        # On a phone that is held upright, it pauses the game before this node is ready.
        self.shell: Shell = self.get_node("Shell")

    def _ready(self) -> None:
        self.hall: RoomView = self.get_node("Hall")
        self.menu: Menu = self.get_node("Menu")
        self.cursor: Cursor = self.get_node("Cursor")
        try:
            self._flags = self._last_launch = self.launch or read_flags()
        except SystemExit:
            browser.ask("refused")  # So early, the page would hear of no exit.
            raise
        packs().when_ready(self._flags.mode, self._start, can_go_back=False)

    def _start(self) -> None:
        try:
            self._obey(self._flags)
        except (LaunchError, DataError) as error:
            about = f"{self._flags.replay}: " if self._flags.replay else ""
            self._fail(f"{about}{error}")
        except Exception:
            if not self._flags.attended:  # Nobody is there to close a game that did not start.
                self.get_tree().quit(1)
            raise

    def _obey(self, flags: Launch) -> None:
        if flags.stage == "list":
            print(*sorted(stages.by_name()), sep="\n")
            self.quit()
            return
        profile().open(flags.data_dir or (default_folder() if flags.attended else None))
        self.shell.attended = flags.attended
        if flags.touch:
            hints().force_touch()
        audio().editor_allowed |= flags.audio_editor
        is_shared = flags.locked is not None  # As in every link that the Crypt copies.
        if flags.stage:
            start(stages.perform(stages.find(flags.stage), self, flags))
        elif flags.replay:
            recording = load_recording(flags.replay)
            recorded = recording.mode.key
            if flags.mode not in (None, recorded):
                raise LaunchError(f"it is a {recorded} run, not {flags.mode}")
            self.play(replace(flags, mode=recorded), recording)
        elif flags.mode and flags.resume and flags.attended and profile().saved_run(flags.mode):
            self._try_to_play(flags)
        elif flags.mode and flags.attended and is_shared and profile().saved_run(flags.mode):
            self.show_menu()  # Another person's link must not cost this one a run.
            self.menu.start(flags.mode, partial(self.play, flags))
        elif flags.mode:
            self.play(flags)
        else:
            self.show_menu()

    def show_menu(self) -> None:
        if left := self._leave_mode():
            left.free()  # Now, so that its art and the menu's are never in memory together.
            del left
            leftovers.sweep(self.get_tree().root)
        self.hall.show_menu()
        self.menu.open()
        self.cursor.set_wanted(True)
        self.shell.tab.note_menu()
        audio().set_in_menu(True)
        audio().music("title")

    def play(self, launch: Launch, recording: Recording | None = None) -> None:
        """`recording` is that of `launch.replay`, if it has been read already."""
        if left := self._leave_mode():
            left.queue_free()  # Later, so that playing again need not read its art again.
        self.menu.close()
        audio().set_in_menu(False)
        audio().music("title")
        self._last_launch = launch
        try:
            rules = mode_of(launch.mode)
            rules.library.load(launch.edition)  # A bad table must fail here, not in some screen.
            self._add_mode(rules.key).begin(launch, self.hall, recording)
        except ContentError as error:
            if not launch.attended:
                raise
            self._show_problem(str(error))

    def open_crypt(self, tab: int = DEEDS) -> Crypt:
        crypt = cast(Crypt, self.shell.open_sheet(CRYPT_SCENE))
        crypt.play, crypt.tabs.current_tab = self._ask_and_play, tab
        return crypt

    def quit(self) -> None:
        self.get_tree().quit()

    def _exit_tree(self) -> None:
        self._keep_run()
        if not OS.is_debug_build():
            false_alarm.filter_until_exit()

    def _add_mode(self, key: str) -> Mode:
        mode: Mode = load(scene_of(key)).instantiate()
        self.mode = mode
        self.hall.add_sibling(mode)
        self.cursor.set_ringed(mode.crowded)
        mode.playing_changed.connect(self.shell.set_playing)
        mode.pointer_changed.connect(self.cursor.set_wanted)
        mode.pause_wanted.connect(self.shell.pause)
        # Deferred, because each of these frees the mode that is sending it.
        mode.restart_chosen.connect(self._restart, Node.CONNECT_DEFERRED)
        mode.menu_chosen.connect(self.show_menu, Node.CONNECT_DEFERRED)
        mode.failed.connect(self._show_problem, Node.CONNECT_DEFERRED)
        mode.finished.connect(self.quit)
        return mode

    def _on_mode_chosen(self, mode: str) -> None:
        self._play_when_ready(self._flags.chosen_in_menu(mode))

    def _on_daily_chosen(self) -> None:
        today = self._flags.chosen_in_menu(modes_with("daily")[0]).like(Options(daily=True))
        self._ask_and_play(replace(today, seed=None, edition=None))

    def _ask_and_play(self, launch: Launch) -> None:
        """Close any sheet, and ask first if the run would take the place of a saved one."""
        self.shell.resume()
        self.menu.start(str(launch.mode), partial(self._play_when_ready, launch))

    def _play_when_ready(self, launch: Launch) -> None:
        packs().when_ready(launch.mode, partial(self._try_to_play, launch))

    def _on_continue_chosen(self, mode: str) -> None:
        self._play_when_ready(replace(self._flags.chosen_in_menu(mode), resume=True))

    def _on_retry_chosen(self) -> None:
        self._try_to_play(self._last_launch)

    def _try_to_play(self, launch: Launch) -> None:
        try:
            self.play(launch)
        except LaunchError:
            self.show_menu()  # The save cannot be used, and the profile has told the player why.

    def _show_problem(self, problem: str) -> None:
        print(f"count-dawn: {problem}", file=sys.stderr)
        self.show_menu()
        self.menu.show_problem(problem)

    def _on_pause_changed(self, paused: bool) -> None:
        self.get_tree().paused = paused
        self.shell.pause_screen.lay_beside(self.mode.pause_page() if paused and self.mode else None)
        if paused:
            self.shell.pause_screen.offer_rules(self.mode.rules_in_force() if self.mode else ())
            self._on_backgrounded()

    def _on_backgrounded(self) -> None:
        if self.mode:
            self.mode.save()

    def _restart(self) -> None:
        if self.mode:
            self.play(self.mode.rematch())

    def _leave_mode(self) -> Mode | None:
        """Take the mode out of the tree, and return it for the caller to free."""
        if (left := self.mode) is None:
            return None
        self._keep_run()
        self.shell.set_playing(False)
        self.remove_child(left)
        self.mode = None
        self.cursor.set_ringed(False)
        audio().discard_effects()
        screen().clear()
        return left

    def _keep_run(self) -> None:
        """Save the run, and write the recording and the report that the flags ask for."""
        if self.mode is None or self.mode.session is None:
            return
        self.mode.save()
        flags, session = self._flags, self.mode.session
        try:
            if flags.record and (recording := session.recording):
                recording.save(flags.record)
            if flags.report:
                report = session.run.report()
                self.shell.tab.note_report(report)
                write_file(flags.report, json.dumps(report, indent=2) + "\n")
        except OSError as error:
            self._fail(f"{error.filename or 'a file'} could not be written: {error.strerror}")
        if mismatch := session.mismatch:
            self._fail(f"{flags.replay}: {mismatch}")

    def _fail(self, problem: str) -> None:
        print(f"count-dawn: {problem}", file=sys.stderr)
        browser.ask("refused")
        self.get_tree().quit(BAD_INPUT)
