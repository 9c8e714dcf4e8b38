"""The main menu, laid over the live hall. It only says what was chosen."""

from collections.abc import Callable
from functools import partial

from godot import (
    OS,
    AnimationPlayer,
    CanvasLayer,
    Control,
    Label,
    PackedScene,
    export,
    exposed,
    signal,
)

from rules.runs.options import RunSummary
from rules.runs.registry import MODES
from scripts.app.menu.credits import Credits
from scripts.app.menu.mode_entry import ModeEntry
from scripts.app.menu.problem_page import ProblemPage
from scripts.app.menu.replace_prompt import ReplacePrompt
from scripts.app.menu.tagline import Tagline
from scripts.app.menu.title import Title
from scripts.app.shell.sheet import Sheet
from scripts.arena.shelf import Shelf
from scripts.services.audio.audio import audio
from scripts.services.input.hints import hints
from scripts.services.presence import set_present
from scripts.services.profile import profile


@exposed
class Menu(CanvasLayer):
    entry_scene = export(PackedScene)

    mode_chosen = signal(mode=str)  # As `--mode` spells it.
    continue_chosen = signal(mode=str)
    daily_chosen = signal()
    retry_chosen = signal()  # What `show_problem` told of may have been mended.
    settings_chosen = signal()
    crypt_chosen = signal()
    quit_chosen = signal()

    def _ready(self) -> None:
        self.is_open = False
        self._new_run: Callable[[], object] | None = None  # While the player is asked about it.
        self._root: Control = self.get_node("Root")
        self._shelf = Shelf(self._root)
        self._page: Control = self.get_node("%Page")
        self._title: Title = self.get_node("%Title")
        self._tagline: Tagline = self.get_node("%Tagline")
        self._controls: Label = self.get_node("%Controls")
        self._credits: Credits = self.get_node("%CreditsPage")
        self._prompt: ReplacePrompt = self.get_node("%ReplacePrompt")
        self._problem: ProblemPage = self.get_node("%ProblemPage")
        self.entries = {mode: self._add_entry(at, mode) for at, mode in enumerate(MODES)}
        self._fade: AnimationPlayer = self.get_node("Fade")
        self.get_node("%Quit").visible = not OS.has_feature("web")
        hints().changed.connect(self._write_controls)
        profile().replaced.connect(self._refresh)
        if self.get_parent() == self.get_tree().root:  # The scene is being run alone.
            self.open()
        else:
            set_present(self, False)

    def open(self) -> None:
        self._shelf.take_out()
        self.is_open = True
        self._refresh()
        self._set_usable(True)
        self._turn_to(self._page)
        set_present(self, True)
        self._write_controls()
        self._title.restart()
        self._tagline.restart()
        self._fade.play("in")
        self.entries[MODES[0]].start.grab_focus()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._set_usable(False)
            self._fade.play("out")
        elif not self.visible:
            self._shelf.put_away()

    def show_credits(self) -> None:
        self._turn_to(self._credits)
        self._credits.open()

    def start(self, mode: str, new_run: Callable[[], object]) -> None:
        """Begin a run, but ask first if it would take the place of a saved one."""
        self._new_run = new_run
        if saved := profile().saved_run(mode):
            self.ask_about(saved)
        else:
            self._begin()

    def ask_about(self, saved: RunSummary) -> None:
        self._asked_about = saved.mode
        self._turn_to(self._prompt)
        self._prompt.open(saved)

    def show_problem(self, problem: str) -> None:
        self._turn_to(self._problem)
        self._problem.open(problem)

    def _add_entry(self, place: int, mode: str) -> ModeEntry:
        """The first stands in the middle, and the others to its right and left in turn."""
        entry: ModeEntry = self.entry_scene.instantiate()
        row: Control = self.get_node("%Modes")
        row.add_child(entry)
        row.move_child(entry, -1 if place % 2 else 0)
        entry.offer(mode)
        entry.start.pressed.connect(lambda: self.start(mode, partial(self.mode_chosen.emit, mode)))
        entry.resume.pressed.connect(lambda: self._continue(mode))
        return entry

    def _refresh(self) -> None:
        if not self.is_open:
            return  # It would load the pictures, and will be asked again as it opens.
        for entry in self.entries.values():
            entry.refresh()
        self._controls.visible = not any(entry.resume.visible for entry in self.entries.values())

    def _turn_to(self, shown: Control) -> None:
        for page in (self._page, self._credits, self._prompt, self._problem):
            page.visible = page is shown

    def _begin(self) -> None:
        audio().play("menu_start")
        if self._new_run:
            self._new_run()

    def _continue(self, mode: str) -> None:
        audio().play("menu_start")
        self.continue_chosen.emit(mode)

    def _on_prompt_continued(self) -> None:
        self._continue(self._asked_about)

    def _on_prompt_closed(self) -> None:
        self._turn_to(self._page)
        Sheet.give_focus(self.entries[self._asked_about].start)

    def _on_credits_closed(self) -> None:
        self._turn_to(self._page)
        self.get_node("%Credits").grab_focus()

    def _on_faded(self, _animation: str) -> None:
        if not self.is_open:
            set_present(self, False)
            self._shelf.put_away()

    def _set_usable(self, usable: bool) -> None:
        """While it fades, a second click must not begin a second run."""
        self._title.set_process(usable)
        self._tagline.set_process(usable)
        self._root.mouse_behavior_recursive = (
            Control.MOUSE_BEHAVIOR_INHERITED if usable else Control.MOUSE_BEHAVIOR_DISABLED
        )
        self._root.focus_behavior_recursive = (
            Control.FOCUS_BEHAVIOR_INHERITED if usable else Control.FOCUS_BEHAVIOR_DISABLED
        )

    def _write_controls(self) -> None:
        moving, fighting, rest = hints().control_lines()
        self._controls.text = f"{moving}  ·  {fighting}\n{rest}"
