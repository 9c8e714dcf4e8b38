"""Decide which pictures and sounds can wait until the menu is showing.

Code, scenes and tables are small, and all go first. A picture or a sound goes first if the menu or
the first mode leads to it. One file leads to another by holding its path, as a scene does, or its
bare name as a piece of text, as a script or a table does. Music never goes first.

A wrong guess costs only time: the game waits for a file that it needs before it has arrived.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

FIRST_MODE = "classic"
MUSIC_BYTES = 200_000  # A sound of more than this is music.
FIRST_MUSIC = ("title", "night")  # In the order that a player meets them.
# It lists every sound, and so tells nothing of who plays them.
CATALOGUES = ("scripts/services/audio/sounds.py",)

_MODE_FOLDER = re.compile(r"(?:scenes/modes|scripts/modes|rules/modes|rules/content)/(\w+)/")
_TEXT = re.compile(r"""["']([\w:/.-]+)["']|^\[+(?:[\w-]+\.)*([\w-]+)\]""", re.MULTILINE)


@dataclass(frozen=True)
class Later:
    name: str
    modes: tuple[str, ...]  # Those that cannot start without it, by their folders' names.
    media: tuple[str, ...]


def divide(texts: Mapping[str, str], media: Mapping[str, int]) -> list[Later]:
    """The packs that follow the first, in the order to fetch them.

    `texts` holds each script, table and scene, and `media` the size of each picture and sound.
    """
    others = sorted(
        {path.split("/")[2] for path in texts if re.match(r"scenes/modes/\w+/", path)}
        - {FIRST_MODE}
    )

    def owner(path: str) -> str:
        folder = _MODE_FOLDER.match(path)
        return folder[1] if folder and folder[1] in others else FIRST_MODE

    named = defaultdict(list)
    for path in (*texts, *media):
        if not path.endswith((".py", ".toml")):
            stem = PurePosixPath(path).stem
            for name in {f"res://{path}", stem, re.sub(r"_\d+$", "", stem)}:  # hit_2 is a "hit".
                named[name].append(path)

    def reach(mode: str) -> set[str]:
        waiting = [
            path
            for path in texts
            if owner(path) == mode and path not in CATALOGUES
            if path.endswith((".py", ".toml", ".godot")) or _MODE_FOLDER.match(path)
        ]
        seen = set(waiting)
        while waiting:
            path = waiting.pop()
            for word in _words(path, texts.get(path, "")):
                new = {each for each in named[word] if owner(each) in (mode, FIRST_MODE)} - seen
                seen |= new
                waiting += new
        return seen

    first, reached = reach(FIRST_MODE), {mode: reach(mode) for mode in others}
    music, art = [], defaultdict(list)
    for path, size in sorted(media.items()):
        if path.endswith((".ogg", ".wav", ".mp3")) and size > MUSIC_BYTES:
            stem = PurePosixPath(path).stem
            music.append(Later(f"music-{stem}", tuple(filter(stem.startswith, others)), (path,)))
        elif path not in first:
            modes = [mode for mode in others if path in reached[mode]]
            # A name that is put together from parts: perhaps the path tells whose it is.
            modes = modes or [mode for mode in others if mode in path] or others
            art[tuple(modes)].append(path)
    packs = [Later("-".join(("art", *modes)), modes, tuple(art[modes])) for modes in art]
    early = [f"music-{name}" for name in FIRST_MUSIC]
    return sorted(
        [*packs, *music],
        key=lambda pack: ([*early, pack.name].index(pack.name), not pack.modes, pack.modes),
    )


def _words(path: str, text: str) -> Iterable[str]:
    if path.endswith((".tscn", ".tres", ".godot", ".gdshader")):
        return re.findall(r'res://[^"]+', text) + re.findall(r'= &?"([a-z_\d]+)"', text)
    return (quoted or heading for quoted, heading in _TEXT.findall(text))
