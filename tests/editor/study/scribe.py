from godot import Node2D, export, exposed
from stats import Stats


@exposed
class Scribe(Node2D):
    stats = export(Stats)
