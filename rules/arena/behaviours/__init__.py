"""What an enemy can do on every tick, which a row of `behaviours.toml` names after `do`."""

from rules.arena.behaviours.swing import Swing
from rules.arena.behaviours.throw import Throw
from rules.arena.behaviours.ward import Ward

BEHAVIOURS = (Swing, Throw, Ward)
