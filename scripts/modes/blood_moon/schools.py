"""The colour and the name of each school and rarity. Amber is danger's, and red is blood's."""

from godot import Color, tr

from rules.modes.blood_moon.relics import Rarity, School

SCHOOL_COLORS = {
    School.FANG: Color("f1f0ff"),
    School.WING: Color("38e0c4"),
    School.SWARM: Color("c992ff"),
    School.STORM: Color("62b8ff"),
    School.CRYPT: Color("b7c49a"),
}
RARITY_COLORS = {
    Rarity.COMMON: Color("c9b8ea"),
    Rarity.RARE: Color("7fd0ff"),
    Rarity.FABLED: Color("ffd76b"),
    Rarity.CURSED: Color("ff7d8c"),
}
OMEN_COLOR = Color("ffb020")
ALTAR_COLOR = Color("ff4d66")

_SCHOOLS = {
    School.FANG: "Fang",
    School.WING: "Wing",
    School.SWARM: "Swarm",
    School.STORM: "Storm",
    School.CRYPT: "Crypt",
}
_RARITIES = {
    Rarity.COMMON: "Common",
    Rarity.RARE: "Rare",
    Rarity.FABLED: "Fabled",
    Rarity.CURSED: "Cursed",
}


def school_name(school: School) -> str:
    return tr(_SCHOOLS[school])


def rarity_name(rarity: Rarity) -> str:
    return tr(_RARITIES[rarity])
