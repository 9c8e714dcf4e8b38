"""Bots, which play the nights through the same input frames as a person."""

from rules.arena.bot import Bot
from rules.core import DataError
from rules.modes.blood_moon import bots as blood_moon
from rules.modes.classic.bots import Masher, Skilled

__all__ = ["BOTS", "Bot", "make_bot"]

BOTS: dict[str, dict[str, type[Bot]]] = {
    "classic": {"skilled": Skilled, "masher": Masher},
    "blood-moon": {
        "skilled": blood_moon.HordeSkilled,
        "masher": blood_moon.HordeMasher,
        "homebody": blood_moon.Homebody,
        "reveller": blood_moon.Reveller,
        "fang": blood_moon.FangBuild,
        "wing": blood_moon.WingBuild,
        "swarm": blood_moon.SwarmBuild,
        "storm": blood_moon.StormBuild,
    },
}


def make_bot(name: str, mode: str = "classic") -> Bot:
    bots = BOTS[mode]
    if name not in bots:
        raise DataError(f"unknown bot {name!r}: {mode} has {', '.join(bots)}")
    return bots[name]()
