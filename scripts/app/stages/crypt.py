"""The menu and the Crypt, for a newcomer, a player part of the way, and one who has done it all."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from random import Random

from rules.progress import Progress, collection, deeds
from rules.runs.options import Options, RunSummary
from rules.runs.registry import MODES, mode_of
from scripts.app.crypt.crypt import COLLECTION, DEEDS, RECORDS, Crypt
from scripts.app.main import Main
from scripts.app.stages import Stage, ticks
from scripts.services.profile import profile

EMPTY, PART_WAY, FULL = 0.0, 0.45, 1.0  # The share of everything that the player has.
DATE = "2026-11-04"
CLASSIC_RUNS = (
    RunSummary("classic", 31_102, 2, "killed", "", {"hunters": 41, "bosses": 2}, "2026-10-28"),
    RunSummary("classic", 1897, 11, "burned", "", {"hunters": 388, "bosses": 17}, "2026-10-29"),
    RunSummary("classic", 460_077, 4, "killed", "", {"blood": 2214}, "2026-10-30"),
    RunSummary("classic", 8514, 1, "stopped", "", {"hunters": 19, "bosses": 1}, "2026-10-31"),
    RunSummary("classic", 52, 9, "killed", "", {}, "2026-11-02", edition=2),
    RunSummary("classic", 977, 3, "burned", "", {}, "2026-11-03", 2, Options(977, 2, night=10)),
)


def _won_run(mode: str, score: int, sizes: dict[str, int], **chosen: str) -> RunSummary:
    rules, dice = mode_of(mode), Random(mode)
    options = rules.settle(replace(Options(40_417, ascension=3), **chosen))  # type: ignore[arg-type]
    listing = rules.listing()
    build = {
        kind: {key: dice.choice((1, 1, 2, 3)) if size > 9 else 1 for key in keys}
        for kind, size in sizes.items()
        for keys in [dice.sample(listing[kind], size)]
    }
    variant, edition = options.difficulty or options.character, rules.editions()[-1]
    return RunSummary(
        mode, options.seed, score, "won", variant, {}, DATE, edition, options, "", build
    )


def _come_so_far(share: float) -> None:
    profile().open(None)  # A stage must not leave its samples in a player's folder.
    if not share:
        return
    dice, progress = Random(1), Progress()
    for mode in MODES:
        rows = list(deeds(mode).values())
        earned = {deed.key: DATE for deed in dice.sample(rows, round(share * len(rows)))}
        best = {deed.key: dice.randrange(deed.goal) for deed in rows}
        characters = mode_of(mode).choices().get("character", ())
        won = dict.fromkeys(characters, len(mode_of(mode).ladder())) if share == FULL else {}
        progress = progress.joined(Progress(earned, best, won={mode: won}))
        met = {
            kind: frozenset({keys[0], *dice.sample(keys, round(share * len(keys)))})
            - progress.held_back(mode, kind).keys()
            for kind, keys in collection(mode).items()
        }
        progress = progress.joined(Progress(met={mode: met}))
    night = _won_run("blood-moon", 10, {"relics": 14, "evolutions": 2, "omens": 3}, room="chapel")
    dream = _won_run("daydream", 17, {"cards": 18, "keepsakes": 6, "boons": 4})
    for run in (*CLASSIC_RUNS, night, dream):
        profile().finish_run(replace(run, earns=False))
    for run in (night, dream):
        assert run.options
        progress = progress.joined(Progress(won={run.mode: {run.options.character: 3}}))
    profile().grant(progress)


def _menu(share: float, saves: bool = False) -> Stage:
    async def arrange(game: Main) -> None:
        _come_so_far(share)
        game.show_menu()
        for entry in game.menu.entries.values():
            entry.resume.visible = saves
        game.menu.get_node("%Controls").visible = not saves
        await ticks(100)

    return Stage(arrange)


Then = Callable[[Crypt], Awaitable[None]]


def _crypt(share: float, tab: int, mode: str, then: Then | None = None) -> Stage:
    async def arrange(game: Main) -> None:
        _come_so_far(share)
        crypt = game.open_crypt(tab)
        crypt.show_mode(mode)
        await ticks(3)
        if then:
            await then(crypt)
        await ticks(30)

    return Stage(arrange)


def _kind(share: float, mode: str, kind: str, place: int | None = 0) -> Stage:
    """With no place, the first that is locked is chosen."""

    async def choose(crypt: Crypt) -> None:
        crypt.collection.kinds.current_tab = list(collection(mode)).index(kind)
        await ticks(3)
        gallery = crypt.collection.gallery
        locked = (at for at, piece in enumerate(gallery.pieces) if piece.opener)
        gallery.niches[next(locked, 0) if place is None else place].grab_focus()

    return _crypt(share, COLLECTION, mode, choose)


async def _open_run(row: int, crypt: Crypt) -> None:
    crypt.records.run_chosen.emit(row)


async def _records(game: Main) -> None:
    """With `--data-dir`, that profile's own."""
    if not profile().records("classic").recent:
        _come_so_far(PART_WAY)
    game.open_crypt(RECORDS)
    await ticks(30)


STAGES = {
    "menu-part-way": _menu(PART_WAY),
    "menu-with-saves": _menu(FULL, saves=True),
    "crypt-empty": _crypt(EMPTY, DEEDS, "classic"),
    "crypt": _crypt(PART_WAY, DEEDS, "blood-moon"),
    "crypt-full": _crypt(FULL, DEEDS, "daydream"),
    "collection-empty": _crypt(EMPTY, COLLECTION, "classic"),
    "collection-bosses": _kind(FULL, "blood-moon", "bosses", -1),
    "collection-relics": _kind(PART_WAY, "blood-moon", "relics"),
    "collection-locked": _kind(PART_WAY, "blood-moon", "relics", None),
    "collection-cards": _kind(PART_WAY, "daydream", "cards"),
    "collection-keepsakes": _kind(FULL, "daydream", "keepsakes"),
    "collection-foes": _kind(FULL, "daydream", "foes", 10),
    "records-empty": _crypt(EMPTY, RECORDS, "classic"),
    "records": Stage(_records),
    "records-build": _crypt(PART_WAY, RECORDS, "blood-moon", partial(_open_run, 0)),
    "records-deck": _crypt(PART_WAY, RECORDS, "daydream", partial(_open_run, 0)),
    "records-old-run": _crypt(PART_WAY, RECORDS, "classic", partial(_open_run, 4)),
}
