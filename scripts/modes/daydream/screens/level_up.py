"""A level-up: one boon of three, for the rest of the run."""

from godot import exposed, tr

from rules.modes.daydream import Run, glossary
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.screens.tile import Tile
from scripts.modes.daydream.slots import filled
from scripts.modes.daydream.wording import boon_tip, term_tip
from scripts.services.audio.audio import audio


@exposed
class LevelUpScreen(RunScreen):
    def _ready(self) -> None:
        self.tiles: list[Tile] = list(self.get_node("%Tiles").get_children())

    def show_run(self, run: Run) -> None:
        audio().play("level_up")
        self.get_node("%Title").text = tr("Level {level}").format(level=len(run.boons) + 2)
        self.prompt(tr("Choose a boon"), touch=tr("Tap a boon to read it, and again to take it"))
        owed = tr("Level-ups still to come: {count}").format(count=run.level_ups_owed - 1)
        self.get_node("%Owed").text = owed if run.level_ups_owed > 1 else ""
        for tile, boon in filled(self.tiles, run.boons_offered):
            tile.show_tip(boon_tip(run, boon))
            tile.tips = [term_tip(key) for key in glossary.terms_in(boon.effects)]
