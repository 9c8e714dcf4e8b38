"""Which screen is up: one for the run's phase, and at most one sheet over it."""

from typing import Any

from godot import Control, Node, PackedScene, export, exposed, is_instance_valid, signal

from rules.modes.daydream import Phase, Run
from scripts.modes.daydream.focus_keeper import FocusKeeper
from scripts.modes.daydream.screens import piles
from scripts.modes.daydream.screens.piles import Pile
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.screens.top_bar import TopBar
from scripts.modes.daydream.tips import hide_tips

WIDEST = 1440  # On a wider screen the count and the buttons stay within a glance of the hand.


@exposed
class Screens(Control):
    character_select_scene = export(PackedScene)
    map_scene = export(PackedScene)
    battle_scene = export(PackedScene)
    reward_scene = export(PackedScene)
    level_up_scene = export(PackedScene)
    rest_scene = export(PackedScene)
    pedlar_scene = export(PackedScene)
    happening_scene = export(PackedScene)
    card_sheet_scene = export(PackedScene)
    debrief_scene = export(PackedScene)

    moved = signal(action=str, index=int, target=int)
    hurried = signal()

    def _ready(self) -> None:
        self._holder: Control = self.get_node("%Holder")
        self.top_bar: TopBar = self.get_node("%TopBar")
        self.current: RunScreen = self._holder.get_child(0)
        self.sheet: RunScreen | None = None
        self._run: Run | None = None
        self._phase: Phase | None = None
        self._focus_under_sheet: Control | None = None
        self.top_bar.map_wanted.connect(self._open_map)
        self.top_bar.deck_wanted.connect(lambda: self._open_pile("deck"))
        self.get_parent().resized.connect(self._fit)
        self._fit()

    def attach(self, keeper: FocusKeeper, dim: Control, veil: Control) -> None:
        self._keeper, self._dim, self._veil = keeper, dim, veil
        keeper.first_focus = lambda: (self.sheet or self.current).first_focus()

    def open(self, scene: PackedScene) -> Any:
        self.close_sheet()
        _discard(self.current)
        screen: RunScreen = scene.instantiate()
        self.current = screen
        self._holder.add_child(screen)
        screen.moved.connect(self.moved.emit)
        screen.cards_wanted.connect(self._open_pile)
        self._dim.create_tween().tween_property(self._dim, "self_modulate:a", screen.dim, 0.25)
        return screen

    def open_battle(self, run: Run) -> None:
        assert run.battle is not None
        self._run, self._phase = run, Phase.BATTLE
        screen = self.open(self.battle_scene)
        screen.set_up(run, run.battle)
        screen.hurried.connect(self.hurried.emit)
        self.top_bar.show_run(run)

    def show_run(self, run: Run) -> None:
        """Bring the screens up to date with a run that has settled."""
        stays = run is self._run and run.phase is self._phase
        if run.phase is Phase.BATTLE:
            if not stays:
                self.open_battle(run)
        elif not (stays and run.phase is Phase.PEDLAR):
            self.open(self._scene_for(run.phase))
        self._run, self._phase = run, run.phase
        self.top_bar.show_run(run)
        if asked := piles.asked(run):
            if run.battle:
                self.current.show_run(run)
            self._open_sheet(self.card_sheet_scene, asked)
        else:
            self.current.show_run(run)
            if self.sheet is None:
                self._keeper.refocus()

    def close_sheet(self) -> None:
        if self.sheet is None:
            return
        _discard(self.sheet)
        self.sheet = None
        self._veil.hide()
        self.current.process_mode = Node.PROCESS_MODE_INHERIT
        under = self._focus_under_sheet
        if under and is_instance_valid(under) and under.is_visible_in_tree():
            under.grab_focus(self._keeper.pointing)

    def _scene_for(self, phase: Phase) -> PackedScene:
        scenes: dict[Phase, PackedScene] = {
            Phase.MAP: self.map_scene,
            Phase.PICK: self.map_scene,  # Left blank, under the sheet that asks.
            Phase.REWARD: self.reward_scene,
            Phase.LEVEL_UP: self.level_up_scene,
            Phase.REST: self.rest_scene,
            Phase.PEDLAR: self.pedlar_scene,
            Phase.EVENT: self.happening_scene,
        }
        return scenes.get(phase, self.debrief_scene)

    def _open_map(self) -> None:
        self._open_sheet(self.map_scene, None)

    def _open_pile(self, name: str) -> None:
        if self._run:
            self._open_sheet(self.card_sheet_scene, piles.wanted(self._run, name))

    def _open_sheet(self, scene: PackedScene, pile: Pile | None) -> None:
        self.hurried.emit()
        asking = pile is not None and not pile.closes
        if self._run is None or (self.sheet and not asking):
            return
        self.close_sheet()
        self._focus_under_sheet = self.get_viewport().gui_get_focus_owner()
        self.get_viewport().gui_release_focus()
        self.current.process_mode = Node.PROCESS_MODE_DISABLED
        hide_tips(self, whatever_about=True)
        sheet = self.sheet = scene.instantiate()
        self._veil.get_child(0).add_child(sheet)
        self._veil.show()
        sheet.moved.connect(self.moved.emit)
        sheet.closed.connect(self.close_sheet)
        if pile is None:
            sheet.show_run(self._run)
        else:
            sheet.show_pile(self._run, pile)
        self._keeper.refocus()

    def _fit(self) -> None:
        spare = max(0.0, (self.get_parent().size.x - WIDEST) / 2)
        self.offset_left, self.offset_right = spare, -spare


def _discard(screen: RunScreen) -> None:
    """It may be the sender of the signal that is being answered, so it is freed later."""
    screen.hide()
    screen.process_mode = Node.PROCESS_MODE_DISABLED
    hide_tips(screen, whatever_about=True)
    screen.queue_free()
