from godot import export, exposed, load

from .hero import Hero

GOSSIP = load("res://tests/pythonscript/samples/gossip.gd")


@exposed
class Successor(Hero):
    rank = export(int, default=2)

    def _ready(self):
        super()._ready()
        self.calls.append("heir")
