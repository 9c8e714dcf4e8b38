"""Reading the foes, and the acts that bring them together."""

from collections.abc import Collection, Mapping

from rules.content.daydream._table import Table
from rules.modes.daydream.model import Act, Encounter, FoeKind, FoeMove, Look, Tell
from rules.modes.daydream.state import MAX_FOES

_FIGURES = (
    "pilgrim",
    "huntress",
    "farmer",
    "pilgrim_captain",
    "garlic_captain",
    "huntress_captain",
    "priest",
)
_WEAPONS = ("spike", "pitchfork", "torch")
_AMOUNTS = ("damage", "block", "grit", "rally", "mend", "shaken", "hushed", "spoil")


def read_foes(file: Table, cards: Collection[str]) -> dict[str, FoeKind]:
    foes = {}
    for key, row in file.entries():
        moves = row.table("moves")
        names = moves.names()
        wounded = row.key("wounded", names, "")
        foes[key] = FoeKind(
            key,
            row.text("name"),
            row.key("figure", _FIGURES),
            row.key("weapon", _WEAPONS, ""),
            row.number("size", 100, 50, 130),
            row.number("health", low=1),
            tuple(_move(name, each, names, cards, file.values) for name, each in moves.entries()),
            tuple(map(names.index, row.keys("openings", names))) or (0,),
            names.index(wounded) if wounded else None,
            row.number("spikes", 0),
            row.number("vengeful", 0),
            row.flag("leader"),
        )
        for name, move in zip(names, foes[key].moves, strict=True):
            if move.tell and (len(move.then) > 1 or not foes[key].moves[move.then[0]].damage):
                moves.refuse(f"{name}.tell", "one attack must follow a warning")
    return foes


def _move(
    name: str, row: Table, names: list[str], cards: Collection[str], foes: Collection[str]
) -> FoeMove:
    following = (names.index(name) + 1) % len(names)
    return FoeMove(
        then=tuple(map(names.index, row.keys("then", names))) or (following,),
        times=row.number("times", 1, 1, 20),
        look=row.maybe("look", Look) or Look.SWING,
        junk=row.key("junk", cards, ""),
        copies=row.number("copies", 1, 1, 5),
        summon=row.key("summon", foes, ""),
        tell=row.maybe("tell", Tell),
        **{field: row.number(field, 0) for field in _AMOUNTS},
    )


def read_acts(file: Table, foes: Mapping[str, FoeKind]) -> tuple[Act, ...]:
    return tuple(
        Act(
            key,
            row.text("name"),
            row.number("health", low=1),
            row.number("damage", low=1),
            *(_encounters(row, pool, foes) for pool in ("openers", "fights", "elites", "bosses")),
        )
        for key, row in file.entries()
    )


def _encounters(row: Table, pool: str, foes: Mapping[str, FoeKind]) -> tuple[Encounter, ...]:
    encounters = []
    for number, names in enumerate(row.items(pool, needed=True)):
        where = f"{pool}[{number}]"
        if not isinstance(names, list) or not 1 <= len(names) <= MAX_FOES:
            row.refuse(where, f"expected a list of 1 to {MAX_FOES} foes")
        encounters.append(tuple(foes[row.among(where, name, foes)] for name in names))
    return tuple(encounters)
