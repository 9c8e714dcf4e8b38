"""The build at a glance: an icon for each evolution, and for each relic with its rank."""

from collections import Counter

from godot import HFlowContainer, PackedScene, export, exposed

from rules.modes.blood_moon.run import BloodMoonRun
from scripts.services.art import RELIC


@exposed
class Badges(HFlowContainer):
    badge_scene = export(PackedScene)

    def show_build(self, run: BloodMoonRun) -> None:
        held = [(evolution.icon, 1, True) for evolution in run.evolutions]
        held += [(relic.icon, rank, False) for relic, rank in Counter(run.relics).items()]
        for _ in range(self.get_child_count(), len(held)):
            self.add_child(self.badge_scene.instantiate())
        badges = list(self.get_children())
        for badge, (icon, rank, evolved) in zip(badges, held, strict=False):
            badge.texture = RELIC.load(icon)
            badge.get_node("Rank").text = str(rank) if rank > 1 else ""
            badge.get_node("Glow").visible = evolved
        for spare in badges[len(held) :]:
            spare.free()
