"""The build at a glance: an icon for each evolution, and for each relic with its rank."""

from collections import Counter

from godot import HFlowContainer, PackedScene, export, exposed

from rules.modes.blood_moon.run import BloodMoonRun
from scripts.services.art import RELIC


@exposed
class Badges(HFlowContainer):
    badge_scene = export(PackedScene)

    def show_build(self, run: BloodMoonRun) -> None:
        for badge in self.get_children():
            self.remove_child(badge)
            badge.queue_free()
        for evolution in run.evolutions:
            self._add(evolution.icon, 1, evolved=True)
        for relic, rank in Counter(run.relics).items():
            self._add(relic.icon, rank, evolved=False)

    def _add(self, icon: str, rank: int, evolved: bool) -> None:
        badge = self.badge_scene.instantiate()
        badge.texture = RELIC.load(icon)
        badge.get_node("Rank").text = str(rank) if rank > 1 else ""
        badge.get_node("Glow").visible = evolved
        self.add_child(badge)
