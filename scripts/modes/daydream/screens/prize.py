"""After a captain or a boss: the spoils, and a choice of keepsakes."""

from godot import exposed, tr

from rules.modes.daydream import Run
from rules.modes.daydream.chart import Place
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.screens.tile import Tile
from scripts.modes.daydream.slots import filled
from scripts.modes.daydream.wording import loot_terms, loot_tip
from scripts.services.audio.audio import audio

UNVEIL_GAP = 0.16  # Seconds between one keepsake's coming to light and the next's.


@exposed
class PrizeScreen(RunScreen):
    def _ready(self) -> None:
        self.tiles: list[Tile] = list(self.get_node("%Tiles").get_children())

    def show_run(self, run: Run) -> None:
        audio().play("prize")
        is_boss = run.place is Place.BOSS
        foe = tr((run.met[-1] if run.met else run.boss)[0].name)
        self.get_node("%Title").text = tr("A standing ovation") if is_boss else tr("A prize")
        self.get_node("%Spoils").show_run(run)
        self.get_node("%Shower").emitting = is_boss
        touch = tr("Left behind by {foe}. Tap one to read it, and again to keep it.")
        words = tr("Left behind by {foe}. Keep one.")
        self.prompt(words.format(foe=foe), touch=touch.format(foe=foe))
        for place, (tile, item) in enumerate(filled(self.tiles, run.keepsakes_offered)):
            tile.show_tip(loot_tip(run, item))
            tile.get_node("Lines/Story").text = tr(item.story)
            tile.tips = loot_terms(item)
            tile.modulate.a = 0
            wait = tile.create_tween()
            wait.tween_interval(UNVEIL_GAP * place)
            wait.tween_callback(lambda tile=tile: tile.get_node("Unveil").play("unveil"))
