"""The real game, which also prints where things are for a test outside the engine."""

import json

from godot import Node, exposed


@exposed
class Watcher(Node):
    def _process(self, delta):
        mode = self.get_node("Main").mode
        screen, run = mode.screens.current, mode.run
        if mode.playback.busy or self.get_node("Main/InputGuard").is_wary:
            return
        if run is None:
            places = screen.panels
        elif run.battle:
            attack = next(n for n, card in enumerate(run.battle.hand) if card.targeted)
            places = [screen.hand.slots[attack], screen.field.foes[0]]
        else:
            places = screen.open_stops
        seen = {
            "phase": run.phase if run else "select",
            "places": [tuple(each.get_global_rect().get_center()) for each in places],
            "bar": run and run.hero.bar,
            "damage": run and run.tallies.damage,
        }
        print("@seen", json.dumps(seen))
