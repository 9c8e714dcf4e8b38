"""The Packs autoload: mounts each later pack as it arrives, and makes a mode wait for its own.

The export lists the packs (tools/web/contents.py), and web/packs.js fetches them.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from godot import (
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
FOLDER = Path("/packs")  # In the page's memory.
WAITING_SCENE = "res://scenes/services/packs/waiting.tscn"


@dataclass(frozen=True)
class Pack:
    file: str
    size: int
    modes: list[str]  # Those that wait for it, by their folders' names.
    holds: dict[str, str]  # For each picture or sound, the file that the engine reads.


def packs() -> "Packs":
    return autoload(Packs)


@exposed
class Packs(Node):
    arrived = signal()

    def __init__(self) -> None:
        listed = FileAccess.get_file_as_string(LISTING) if FileAccess.file_exists(LISTING) else "[]"
        self._missing = [Pack(**pack) for pack in json.loads(listed)]
        self._awaited: list[Pack] = []
        self._hurried: list[Pack] = []
        self._action: Callable[[], object] | None = None
        self._waiting: Waiting | None = None
        self._early_loads: EarlyLoads | None = None

    def _ready(self) -> None:
        self._poll: Timer = self.get_node("Poll")
        if self._missing:
            self._early_loads = EarlyLoads()
            self._early_loads.supply(self._mount_holder)
            ResourceLoader.add_resource_format_loader(self._early_loads, True)
            self._poll.start()

    def _exit_tree(self) -> None:
        self._stop()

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
        awaited = [pack for pack in self._awaited if pack in self._missing]
        urgent = awaited or [pack for pack in self._hurried if pack in self._missing]
        queue = urgent + [pack for pack in self._missing if pack not in urgent]
        _ask("want", [pack.file for pack in queue], len(urgent))
        status = json.loads(_ask("status"))
        for pack in queue:
            if pack.file in status["arrived"]:
                self._mount(pack)
                break  # One at a time, because copying a pack takes a part of a frame.
        if not self._missing:
            self._stop()
        if self._waiting and self._action:
            self._follow(self._waiting, self._action, status)
        elif status["replaced"]:
            profile().tell(Notice(Trouble.REPLACED, ""))

    def _follow(self, waiting: Waiting, action: Callable[[], object], status: Any) -> None:
        absent = [pack for pack in self._awaited if pack in self._missing]
        if not absent:
            self._give_up()
            waiting.close()
            action()
            return
        if status["replaced"] and any(pack.file not in status["arrived"] for pack in absent):
            waiting.offer_reload()
            return
        total = sum(pack.size for pack in self._awaited)
        to_come = sum(
            pack.size - (status["bytes"] if pack.file == status["file"] else 0)
            for pack in absent
            if pack.file not in status["arrived"]
        )
        waiting.show_progress(total - to_come, total, status["failing"])

    def _give_up(self) -> None:
        self._awaited, self._action = [], None

    def _mount_holder(self, imported: str) -> None:
        for pack in [pack for pack in self._missing if imported in pack.holds.values()]:
            self._mount(pack)

    def _mount(self, pack: Pack) -> None:
        if (content := _ask("take", pack.file)) is None:
            return  # The engine will say which file it could not load.
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / pack.file).write_bytes(bytes(content))
        if ProjectSettings.load_resource_pack(str(FOLDER / pack.file), False):
            self._missing.remove(pack)
            self.call_deferred("emit_signal", "arrived")  # This may be in the middle of a load.

    def _stop(self) -> None:
        self._poll.stop()
        if self._early_loads:
            ResourceLoader.remove_resource_format_loader(self._early_loads)
            self._early_loads = None


def _ask(function: str, *arguments: object) -> Any:
    # Through `eval`, because only that hands bytes over.
    return JavaScriptBridge.eval(f"laterPacks.{function}(...{json.dumps(arguments)})", True)
