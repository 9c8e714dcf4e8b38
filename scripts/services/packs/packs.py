"""The Packs autoload: mounts each later pack when it is needed, and makes a mode wait for its own.

The export lists the packs (tools/web/contents.py), and web/packs.js fetches them.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from godot import (
    DirAccess,
    FileAccess,
    JavaScriptBridge,
    Node,
    ProjectSettings,
    ResourceLoader,
    Timer,
    exposed,
    load,
    signal,
)

from scripts.services.autoload import autoload
from scripts.services.packs.early_loads import EarlyLoads
from scripts.services.packs.waiting import Waiting
from scripts.services.profile import profile
from scripts.services.storage.notice import Notice, Trouble

LISTING = "res://packs.json"
FOLDER = "/packs"  # In the page's memory.
WAITING_SCENE = "res://scenes/services/packs/waiting.tscn"


@dataclass(frozen=True, eq=False)
class Pack:
    file: str
    size: int
    modes: list[str]  # Those that wait for it, by their folders' names.
    holds: dict[str, str]  # For each picture or sound, the file that the engine reads.


def packs() -> "Packs":
    return autoload(Packs)


@exposed
class Packs(Node):
    """A pack is mounted only when it is first needed, because that takes a good part of a frame."""

    arrived = signal()  # What `hurry` could not give can now be had.

    def __init__(self) -> None:
        listed = FileAccess.get_file_as_string(LISTING) if FileAccess.file_exists(LISTING) else "[]"
        self._unmounted = [Pack(**pack) for pack in json.loads(listed)]
        self._missing = list(self._unmounted)  # Those that the page does not have yet.
        self._holders = {made: pack for pack in self._unmounted for made in pack.holds.values()}
        self._awaited: list[Pack] = []
        self._hurried: list[Pack] = []
        self._urgent: list[Pack] | None = None  # As the page was last told.
        self._action: Callable[[], object] | None = None
        self._waiting: Waiting | None = None

    def _ready(self) -> None:
        self._poll: Timer = self.get_node("Poll")
        if self._missing:
            early_loads = EarlyLoads()
            early_loads.supply(self._mount_holder)
            # The engine removes it at exit, in a browser before this node leaves the tree.
            ResourceLoader.add_resource_format_loader(early_loads, True)
            self._poll.start()

    def hurry(self, paths: Iterable[str]) -> bool:
        """Whether these can be loaded without waiting. If not, they are fetched before the rest."""
        wanted = set(paths)
        holders = [pack for pack in self._missing if not wanted.isdisjoint(pack.holds)]
        self._hurried = holders or self._hurried
        return not holders

    def when_ready(
        self, mode: str | None, action: Callable[[], object], *, can_go_back: bool = True
    ) -> None:
        """Act at once if the mode has its packs. Otherwise show their progress until it has."""
        folder = (mode or "").replace("-", "_")
        self._awaited = [pack for pack in self._missing if folder in pack.modes]
        if not self._awaited:
            action()
            return
        self._action = action
        if self._waiting is None:
            self._waiting = waiting = load(WAITING_SCENE).instantiate()
            self.add_child(waiting)
            waiting.given_up.connect(self._give_up)
        self._waiting.open(can_go_back)

    def _on_poll_timeout(self) -> None:
        status = json.loads(_ask("status"))
        self._missing = [pack for pack in self._missing if pack.file not in status["arrived"]]
        if self._hurried and not self._still_missing(self._hurried):
            self._hurried = []
            self.arrived.emit()
        urgent = self._still_missing(self._awaited) or self._still_missing(self._hurried)
        if urgent != self._urgent:
            self._urgent = urgent
            queue = urgent + [pack for pack in self._missing if pack not in urgent]
            _ask("want", [pack.file for pack in queue], len(urgent))
        if not self._missing:
            self._poll.stop()
        if self._waiting and self._action:
            self._follow(self._waiting, self._action, status)
        elif status["replaced"]:
            profile().tell(Notice(Trouble.REPLACED, ""))

    def _still_missing(self, some: list[Pack]) -> list[Pack]:
        return [pack for pack in some if pack in self._missing]

    def _follow(self, waiting: Waiting, action: Callable[[], object], status: Any) -> None:
        absent = self._still_missing(self._awaited)
        if not absent:
            self._give_up()
            waiting.hide()
            action()
        elif status["replaced"]:
            waiting.offer_reload()
        else:
            total = sum(pack.size for pack in self._awaited)
            under_way = status["bytes"] if status["file"] in [pack.file for pack in absent] else 0
            arrived = total - sum(pack.size for pack in absent) + under_way
            waiting.show_progress(arrived, total, status["failing"])

    def _give_up(self) -> None:
        self._awaited, self._action = [], None

    def _mount_holder(self, imported: str) -> None:
        pack = self._holders.get(imported)
        if pack is None or pack not in self._unmounted:
            return
        if (content := _ask("take", pack.file)) is None:
            return  # The engine will say which file it could not load.
        DirAccess.make_dir_absolute(FOLDER)
        file = FileAccess.open(f"{FOLDER}/{pack.file}", FileAccess.WRITE)
        file.store_buffer(content)
        file.close()
        if ProjectSettings.load_resource_pack(f"{FOLDER}/{pack.file}", False):
            self._unmounted.remove(pack)
            self._missing = [each for each in self._missing if each is not pack]


def _ask(function: str, *arguments: object) -> Any:
    # Through `eval`, because only that hands bytes over.
    return JavaScriptBridge.eval(f"laterPacks.{function}(...{json.dumps(arguments)})", True)
