"""The real game, which also prints what a test outside the engine needs to see of it."""

import json

from godot import Node, exposed


@exposed
class Watcher(Node):
    def _process(self, delta):
        game = self.get_node("Main")
        start = game.menu.entries["classic"].start
        seen = {
            "menu": game.menu.is_open,
            "start": tuple(start.get_global_rect().get_center()),
            "paused": self.get_tree().paused,
            "wary": game.get_node("InputGuard").is_wary,
        }
        if game.mode:
            run = game.mode.run
            seen |= {
                "cold_open": game.mode.cold_open is not None,
                "in_control": run.in_control,
                "ticks": run.ticks,
                "count": (run.count.x, run.count.y),
                "dash_charge": run.dash_charge,
                "enemies": [(enemy.x, enemy.y) for enemy in run.enemies],
                "kills": sum(run.tally.kills.values()),
            }
        print("@seen", json.dumps(seen))
