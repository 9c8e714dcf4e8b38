"""Which screen is up: one for the run's phase, and at most one sheet over it."""

import gc
from collections.abc import Sequence
from typing import Any

from godot import Control, Node, PackedScene, export, exposed, is_instance_valid, signal

from rules.modes.daydream import Phase, Run
from rules.modes.daydream.events import Event, Outcome
from scripts.modes.daydream.focus_keeper import FocusKeeper
from scripts.modes.daydream.screens import piles
from scripts.modes.daydream.screens.piles import Pile
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.screens.top_bar import TopBar
from scripts.services.presence import set_present
from scripts.services.profile import profile

WIDEST = 1440  # On a wider screen the count and the buttons stay within a glance of the hand.


@exposed
class Screens(Control):
    # Under the name of each phase, and of each screen or sheet that belongs to none.
    scenes = export(dict[str, PackedScene])

    moved = signal(moves=list)
    hurried = signal()

    def _ready(self) -> None:
        self._holder: Control = self.get_node("%Holder")
        self.top_bar: TopBar = self.get_node("%TopBar")
        self.current: RunScreen = self._holder.get_child(0)
        self.sheet: RunScreen | None = None
        self.teaches = False  # Whether someone is playing who could learn from a first fight.
        self._run: Run | None = None
        self._phase: Phase | None = None
        self._focus_under_sheet: Control | None = None
        self._dim: Control = self.get_node("%Dim")
        self._veil: Control = self.get_node("%Veil")
        self._keeper: FocusKeeper = self.get_node("%FocusKeeper")
        self._keeper.first_focus = lambda: (self.sheet or self.current).first_focus()
        self._fit()

    def open(self, name: str) -> Any:
        self.close_sheet()
        if name in (Phase.MAP, Phase.PICK):
            gc.collect()  # A past fight's scripts refer to each other, and keep its art loaded.
        _discard(self.current)
        screen = self.current = self._add(name, self._holder)
        self._dim.create_tween().tween_property(self._dim, "self_modulate:a", screen.dim, 0.25)
        return screen

    def open_battle(self, run: Run) -> None:
        self._run, self._phase = run, Phase.BATTLE
        screen = self.open(Phase.BATTLE)
        screen.set_up(run, run.battle)
        if self.teaches and run.tallies.fights == 1 and not profile().settings.first_fight_seen:
            screen.teach()
        self.top_bar.show_run(run)

    def open_outcome(self, run: Run, outcome: Outcome, after: Sequence[Event]) -> None:
        """It belongs to no phase, and stays until the next `show_run`."""
        self._phase = None
        self.open("outcome").show_outcome(run, outcome, after)
        self.top_bar.show_run(run)
        self._keeper.refocus()

    def show_run(self, run: Run) -> None:
        """Bring the screens up to date with a run that has settled."""
        stays = run is self._run and run.phase is self._phase
        if run.phase is Phase.BATTLE:
            if not stays:
                self.open_battle(run)
        elif not (stays and run.phase is Phase.PEDLAR):
            self.open(run.phase)
        self._run, self._phase = run, run.phase
        self.top_bar.show_run(run)
        if run.phase is not Phase.PICK:  # Its map is left blank, under the sheet that asks.
            self.current.show_run(run)
        if asked := piles.asked(run):
            self.get_viewport().gui_release_focus()
            self.show_pile(asked)
        elif self.sheet is None:
            self._keeper.refocus()

    def show_pile(self, pile: Pile) -> None:
        self._open_sheet("cards").show_pile(self._run, pile)
        self._keeper.refocus()

    def close_sheet(self) -> None:
        if self.sheet is None:
            return
        _discard(self.sheet)
        self.sheet = None
        self._cover(False)
        under = self._focus_under_sheet
        if under and is_instance_valid(under) and under.is_visible_in_tree():
            under.grab_focus(self._keeper.pointing)
        else:
            self._keeper.refocus()

    def _on_sheet_wanted(self, name: str) -> None:
        """`name` is "map", "carried", or that of a pile of cards."""
        self.hurried.emit()
        if self._run is None or self.sheet or name == self._run.phase:
            return
        if name in (Phase.MAP, "carried"):
            self._open_sheet(name).show_run(self._run)
            self._keeper.refocus()
        else:
            self.show_pile(piles.wanted(self._run, name))

    def _add(self, name: str, holder: Node) -> RunScreen:
        screen: RunScreen = self.scenes[name].instantiate()
        holder.add_child(screen)
        screen.moved.connect(self.moved.emit)
        screen.hurried.connect(self.hurried.emit)
        screen.pause_wanted.connect(self.top_bar.pause_wanted.emit)
        screen.cards_wanted.connect(self._on_sheet_wanted)
        return screen

    def _open_sheet(self, name: str) -> Any:
        self.close_sheet()
        self._focus_under_sheet = self.get_viewport().gui_get_focus_owner()
        self.get_viewport().gui_release_focus()
        self._cover(True)
        sheet = self.sheet = self._add(name, self._veil.get_child(0))
        sheet.closed.connect(self.close_sheet)
        return sheet

    def _cover(self, covered: bool) -> None:
        """Under a sheet nothing can be pressed, focused or explained."""
        self._veil.visible = covered
        self.process_mode = Node.PROCESS_MODE_DISABLED if covered else Node.PROCESS_MODE_INHERIT
        self.focus_behavior_recursive = (
            Control.FOCUS_BEHAVIOR_DISABLED if covered else Control.FOCUS_BEHAVIOR_INHERITED
        )

    def _fit(self) -> None:
        spare = max(0.0, (self.get_parent().size.x - WIDEST) / 2)
        self.offset_left, self.offset_right = spare, -spare


def _discard(screen: RunScreen) -> None:
    """It may be the sender of the signal that is being answered, so it is freed later."""
    set_present(screen, False)
    screen.queue_free()
