"""What an enemy can do on every tick, by the name that `behaviours.toml` gives after `do`."""

from rules.arena.behaviours.swing import Swing
from rules.arena.behaviours.throw import Throw
from rules.arena.behaviours.ward import Ward
from rules.arena.breeds import Behaviour

BEHAVIOURS: dict[str, type[Behaviour]] = {"swing": Swing, "throw": Throw, "ward": Ward}
