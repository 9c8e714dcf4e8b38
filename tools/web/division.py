"""Decide which pictures and sounds can wait until the menu is showing.

Code, scenes and tables are small, and all go first. A picture or a sound goes first if the menu or
the first mode leads to it. One file leads to another by holding its path, as a scene does, or its
bare name as a piece of text, as a script or a table does. Music never goes first. Nor does what
there is no room for, the largest first, unless the menu's own scenes hold it.

A wrong guess costs only time: the game waits for a file that it needs before it has arrived.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

FIRST_MODE = "classic"
MUSIC_BYTES = 150_000  # A sound of more than this is music.
# The packs that are fetched before the rest, in the order that a player needs them.
SOONEST = ("art-overflow", "music-title", "music-night")
# It lists every sound, and so tells nothing of who plays them.
CATALOGUES = ("scripts/services/audio/sounds.toml",)
# A piece of music may be named after a place, and is no reason to fetch the picture of it.
_AUDIO = ("scripts/services/audio/", "scenes/services/audio/")
_SOUNDS = (".ogg", ".wav", ".mp3")

_CODE = (".py", ".toml")
_TEXT = re.compile(r"""["']([\w:/.-]+)["']|^\[+(?:[\w-]+\.)*([\w-]+)\]""", re.MULTILINE)


@dataclass(frozen=True)
class Later:
    name: str
    modes: tuple[str, ...]  # Those that cannot start without it, by their folders' names.
    media: tuple[str, ...]


class _Project:
    def __init__(self, texts: Mapping[str, str], media: Iterable[str]) -> None:
        self.words = {path: set(_words(path, text)) for path, text in texts.items()}
        folders = (re.match(r"scenes/modes/(\w+)/", path) for path in texts)
        self.others = sorted({folder[1] for folder in folders if folder} - {FIRST_MODE})
        self.named = defaultdict(list)
        for path in (*texts, *media):
            if not path.endswith(_CODE):
                stem = PurePosixPath(path).stem
                for name in {f"res://{path}", stem, re.sub(r"_\d+$", "", stem)}:  # hit_2 is a hit.
                    self.named[name].append(path)

    def owner(self, path: str) -> str | None:
        """The mode whose script, table or scene this is."""
        parts = re.split(r"[/.]", path) if not path.startswith("assets/") else []
        return next((mode for mode in (FIRST_MODE, *self.others) if mode in parts), None)

    def own(self, mode: str) -> list[str]:
        return [path for path in self.words if self.owner(path) == mode]

    def led_to(self, source: str, word: str) -> list[str]:
        found = self.named[word]
        if word.startswith("res://"):
            return found
        if source.startswith(_AUDIO):
            return [path for path in found if path.endswith(_SOUNDS)]
        if self.owner(source) in (FIRST_MODE, None):  # "stage" is a flag, and not a mode's picture.
            return [path for path in found if set(self.others).isdisjoint(path.split("/"))]
        return found

    def reach(self, roots: Iterable[str], mode: str | None) -> set[str]:
        """What these lead to, without entering any mode but `mode`."""
        seen = set(waiting := list(roots))
        while waiting:
            for word in self.words.get(source := waiting.pop(), ()):
                found = self.led_to(source, word)
                new = {path for path in found if self.owner(path) in (mode, None)} - seen
                seen |= new
                waiting += new
        return seen

    def first(self) -> set[str]:
        shared = [path for path in self.words if path.endswith(_CODE) and not self.owner(path)]
        # Shared code may mention another mode's character, to check a flag, and never show it.
        tables = [path for mode in self.others for path in self.own(mode) if path.endswith(".toml")]
        theirs = {word for path in tables for word in self.words[path]}
        mentioned = [
            path
            for script in set(shared).difference(CATALOGUES)
            for word in self.words[script]
            for path in self.led_to(script, word)
            if not self.owner(path) and not (word in theirs and path.endswith((".tscn", ".tres")))
        ]
        return self.reach(["project.godot", *self.own(FIRST_MODE), *mentioned], FIRST_MODE)


def divide(texts: Mapping[str, str], media: Mapping[str, int], room: int) -> list[Later]:
    """The packs that follow the first, in the order to fetch them.

    `texts` holds each script, table and scene, `media` the size of each picture and sound, and
    `room` is how many bytes of those the first pack can take.
    """
    project = _Project(texts, media)
    others, first = project.others, project.first()
    reached = {mode: project.reach(project.own(mode), mode) for mode in others}
    packs, kept, art = [], [], defaultdict(list)
    for path, size in sorted(media.items()):
        if path.endswith(_SOUNDS) and size > MUSIC_BYTES:
            stem = PurePosixPath(path).stem
            packs.append(Later(f"music-{stem}", tuple(filter(stem.startswith, others)), (path,)))
        elif path in first:
            kept.append(path)
        else:
            modes = [mode for mode in others if path in reached[mode]]
            # A name that is put together from parts: perhaps the path tells whose it is.
            art[tuple(modes or [mode for mode in others if mode in path] or others)].append(path)
    packs += [Later("-".join(("art", *modes)), modes, tuple(art[modes])) for modes in art]

    excess, overflow = sum(media[path] for path in kept) - room, []
    movable = set(kept) - project.reach(["project.godot"], None)
    for path in sorted(movable, key=lambda path: (-media[path], path)):
        if excess > 0:
            overflow.append(path)
            excess -= media[path]
    if overflow:
        packs.append(Later("art-overflow", (FIRST_MODE, *others), tuple(overflow)))

    def turn(pack: Later) -> tuple[object, ...]:
        return [*SOONEST, pack.name].index(pack.name), not pack.modes, pack.modes, pack.name

    return sorted(packs, key=turn)


def _words(path: str, text: str) -> Iterable[str]:
    if path.endswith(_CODE):
        found = _TEXT.findall(re.sub(r'(?s)""".*?"""', "", text))  # A docstring loads nothing.
        return (quoted or heading for quoted, heading in found)
    return re.findall(r'res://[^"]+', text) + re.findall(r'= &?"([a-z_\d]+)"', text)
