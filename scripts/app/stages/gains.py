"""A player's progress at the start and the end of a run: locks, ascensions and deeds."""

from dataclasses import replace
from functools import partial
from itertools import islice

from rules.progress import Deed, Gains, Progress, deeds, opener
from rules.progress.gains import nearest
from rules.runs.registry import mode_of
from scripts.app.main import Main
from scripts.app.stages import Stage, blood_moon, classic, daydream, menus, ticks
from scripts.modes.blood_moon.blood_moon import BloodMoon
from scripts.modes.daydream.daydream import Daydream
from scripts.modes.daydream.screens.character_select import CharacterSelect
from scripts.modes.daydream.screens.debrief import DebriefScreen
from scripts.modes.launch import Launch
from scripts.modes.night_run import NightRun
from scripts.services.profile import profile

ARRIVED = 170  # Ticks for every card of a debrief to come in.


def _openers(mode: str, places: tuple[int, ...]) -> list[Deed]:
    locks = list(mode_of(mode).locks())
    return [deed for place in places if (deed := opener(mode, locks[place]))]


def _part_way(mode: str, done: list[Deed]) -> Progress:
    best = {key: deed.goal * 3 // 5 for key, deed in deeds(mode).items()}
    return Progress(earned={deed.key: "2026-10-31" for deed in done}, best=best)


async def _before_a_run(mode: str, opened: int, won: dict[str, int], game: Main) -> None:
    """With the first few locks open, and with these ascensions won."""
    profile().open(None)  # A stage must not leave its samples in a player's folder.
    done = _openers(mode, tuple(range(opened)))
    profile().grant(replace(_part_way(mode, done), won={mode: won}))
    game.play(Launch(mode=mode, from_menu=True))
    await ticks(10, drawn=0)
    if isinstance(game.mode, BloodMoon):
        game.mode.difficulty_picker.get_node("%Normal/Plate").pressed.emit()
        choosers = {"count": game.mode.vampire_picker.chooser}
    else:
        assert isinstance(game.mode, Daydream)
        select = game.mode.screens.current
        assert isinstance(select, CharacterSelect)
        choosers = select.choosers
    for character, highest in won.items():
        for _ in range(highest + 1):
            choosers[character].higher.pressed.emit()
    await ticks(30)


async def _paused(read: bool, game: Main) -> None:
    await ticks(30, drawn=0)
    game.shell.pause()
    if read:
        game.shell.get_node("%PauseScreen/%Ascension").pressed.emit()
    await ticks(10)


async def _toast(game: Main) -> None:
    await classic.STAGES["day"].arrange(game)
    assert game.mode
    game.mode.toast.tell([next(iter(deeds("classic").values()))])
    await ticks(30)


def _debrief(
    base: Stage, locks: tuple[int, ...] = (), plain: int = 0, ascension: int | None = None
) -> Stage:
    """Another stage's debrief, as if its run had opened those locks and done `plain` deeds more."""

    async def arrange(game: Main) -> None:
        await base.arrange(game)
        mode = game.mode
        assert mode is not None
        done = _openers(mode.key, locks)
        opened = tuple(mode_of(mode.key).locks()[key] for deed in done for key in deed.unlocks)
        done += islice((deed for deed in deeds(mode.key).values() if not deed.unlocks), plain)
        near = nearest(_part_way(mode.key, done), mode.key)
        showing = mode.showing(Gains(True, tuple(done), opened, ascension, nearest=near))
        if isinstance(mode, NightRun):
            if ascension:  # A whole run has met every hunter.
                hunters = (key for key, row in mode.run.content.breeds.items() if not row.boss)
                mode.run.tally.kills |= dict.fromkeys(hunters, 90)
            mode.debrief.open_for(mode.run, bool(done), bool(ascension), showing)
        else:
            assert isinstance(mode, Daydream) and isinstance(mode.screens.current, DebriefScreen)
            mode.screens.current.show_progress(showing)
        await ticks(ARRIVED if done else 90)

    return Stage(arrange, base.launch)


STAGES = {
    "locked-vampires": Stage(partial(_before_a_run, "blood-moon", 1, {})),
    "ascension": Stage(partial(_before_a_run, "blood-moon", 5, {"count": 2})),
    "first-dream": Stage(partial(_before_a_run, "daydream", 0, {})),
    "daydream-ascension": Stage(partial(_before_a_run, "daydream", 3, {"wanderer": 4})),
    "ascension-paused": Stage(partial(_paused, False), Launch("blood-moon", ascension=3)),
    "ascension-rules": Stage(
        partial(_paused, True), Launch("daydream", character="country", ascension=10)
    ),
    "deed-toast": Stage(_toast, classic.STAGES["day"].launch),
    "deed-done": _debrief(menus.STAGES["debrief"], plain=2),
    "next-deeds": _debrief(blood_moon.STAGES["fallen"]),
    "vampire-opened": _debrief(blood_moon.STAGES["fallen"], locks=(0, 1, 2)),
    "ascension-opened": _debrief(blood_moon.STAGES["triumph"], (7,), plain=4, ascension=1),
    "cards-opened": _debrief(daydream.STAGES["daydream-won"], (0, 2), plain=1, ascension=1),
    "next-dreams": _debrief(daydream.STAGES["daydream-lost"]),
}
