"""Play a career from an empty profile, to see how soon its deeds are earned and its locks open."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice
from random import Random
from typing import Any

from rules.progress import Deed, Progress, opener
from rules.progress.book import in_reach
from rules.runs.flags import OneLineParser, whole_number
from rules.runs.options import Options
from rules.runs.registry import MODES, mode_of
from rules.runs.session import Session
from rules.runs.simulate import on_every_core
from scripts.services.storage.store import Store

ROUND = ("classic", "blood-moon", "daydream", "blood-moon", "daydream")  # Later ones are shuffled.
PATIENCE = (4, 12)  # Classic has no end, so he leaves it after this many nights.
CLIMBS = 0.5  # How often he takes the highest ascension that is open, and not the foot.
MOST_RUNS = 100
_KINDS = {"character": "characters", "room": "rooms"}


@dataclass(frozen=True, slots=True)
class Played:
    mode: str
    character: str
    room: str
    ascension: int
    outcome: str
    score: int
    deeds: list[str]
    locks: list[str]
    opened_ascension: int | None


@dataclass(frozen=True, slots=True)
class Career:
    seed: int
    runs: list[Played]
    still_locked: list[str]
    ladders: dict[str, dict[str, int]]  # The highest ascension open, by mode and character.


def career(seed: int, modes: Sequence[str] = MODES) -> Career:
    """The skilled bot plays until every lock is open, as a person would be judged and stored."""
    dice, store, runs = Random(seed), Store(None, print), []
    for mode in islice(_evenings(dice, modes), MOST_RUNS):
        runs.append(_play(store, mode, dice))
        progress = store.progress()
        if not (locked := [lock for each in modes for lock in progress.locked(each)]):
            break
    ladders = {
        mode: {who: progress.top_ascension(mode, who) for who in characters}
        for mode in modes
        if (characters := mode_of(mode).choices().get("character"))
    }
    return Career(seed, runs, locked, ladders)


def _evenings(dice: Random, modes: Sequence[str]) -> Iterator[str]:
    order = [mode for mode in ROUND if mode in modes]
    while True:
        yield from order
        dice.shuffle(order)


def _play(store: Store, key: str, dice: Random) -> Played:
    mode = mode_of(key)
    run, bot = mode.start(_choose(store.progress(), key, dice)), mode.bot("skilled")
    session = Session(run, nights=dice.randint(*PATIENCE) if key == "classic" else None)
    store.follow(session)
    # He retires at a victory.
    while not (session.finished or run.over or getattr(run, "victorious", False)):
        session.step(bot(run))
    store.keep(session)
    options, summary, gains = session.options, session.summary(), store.gains(session)
    return Played(
        *(key, options.character, options.room, options.ascension, summary.outcome, summary.score),
        deeds=[deed.key for deed in gains.deeds],
        locks=[lock.key for lock in gains.locks],
        opened_ascension=gains.ascension,
    )


def _choose(progress: Progress, key: str, dice: Random) -> Options:
    """Any open vampire and room, unless the next lock's deed asks for certain ones."""
    mode, shut = mode_of(key), progress.shut(key)
    listing = mode.listing()
    openers = filter(None, (opener(key, lock) for lock in shut))
    goals = [deed for deed in openers if in_reach(deed, shut, listing)]
    chosen: dict[str, Any] = {}
    for option, kind in _KINDS.items():
        if option in mode.options:
            free = [each for each in listing[kind] if each not in progress.held_back(key, kind)]
            asked = (_asked(deed, option, free, progress) for deed in goals)
            chosen[option] = dice.choice(next(filter(None, asked), free))
    options = Options(dice.randrange(1_000_000), locked=tuple(shut), **chosen)
    if options.character and dice.random() < CLIMBS:
        return replace(options, ascension=progress.top_ascension(key, options.character))
    return options


def _asked(deed: Deed, option: str, free: list[str], progress: Progress) -> list[str]:
    if deed.each == option:
        return [each for each in free if each not in progress.marks.get(deed.key, ())]
    return [each for each in free if (option, "==", each) in deed.tests]


def _tell(each: Career, every_run: bool) -> None:
    if every_run:
        for number, run in enumerate(each.runs, 1):
            who = " ".join(filter(None, (run.mode, run.character, run.room)))
            opened = f"; opens {', '.join(run.locks)}" if run.locks else ""
            earned = ", ".join(run.deeds) or "nothing"
            print(f"{number:3} {who} {run.ascension}: {run.outcome} {run.score}; {earned}{opened}")
    ending = f"still locked: {', '.join(each.still_locked)}" if each.still_locked else "all open"
    print(f"seed {each.seed}: {len(each.runs)} runs, {ending}")
    print("  deeds in the first five runs:", *(len(run.deeds) for run in each.runs[:5]))
    print("  deeds in all:", sum(len(run.deeds) for run in each.runs))
    print("  a lock opens in run:", *(n for n, run in enumerate(each.runs, 1) for _ in run.locks))
    for mode, tops in each.ladders.items():
        print(f"  ascension open in {mode}:", ", ".join(f"{who} {n}" for who, n in tops.items()))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = OneLineParser(prog="python3 -m tools.career", description=__doc__)
    flag, number = parser.add_argument, whole_number(1, 1000)
    flag("--careers", metavar="N", type=number, default=1, help="with one, each run is listed")
    flag("--seed", metavar="S", type=whole_number(0, 10**9), default=1, help="of the first career")
    flag("--mode", choices=MODES[1:], help="play only this mode")
    flag("--jobs", metavar="N", type=number, help="use only N processes")
    flag("--json", action="store_true", help="print JSON and nothing else")
    flags = parser.parse_args(arguments)
    modes = (flags.mode,) if flags.mode else MODES
    work = [(seed, modes) for seed in range(flags.seed, flags.seed + flags.careers)]
    careers = on_every_core(career, work, flags.jobs)
    if flags.json:
        print(json.dumps([asdict(each) for each in careers], indent=2))
    else:
        for each in careers:
            _tell(each, every_run=len(careers) == 1)
    return 0


if __name__ == "__main__":
    sys.exit(main())
