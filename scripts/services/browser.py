"""The page that the game runs in, when that is a browser. Its side of this is `web/game.js`."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from typing import Any

from godot import OS, DisplayServer, JavaScriptBridge, JavaScriptObject

from rules.runs.options import Options

IN_BROWSER = OS.has_feature("web")

# The page may call a listener only while the engine's object for it is alive.
_listeners: dict[str, JavaScriptObject] = {}


def ask(name: str, *arguments: object) -> Any:
    """Call one of the functions of `window.countDawn`. Outside a browser the answer is None."""
    if not IN_BROWSER:
        return None
    return JavaScriptBridge.get_interface("countDawn").call(name, *arguments)


def ask_for_answers(name: str, listener: Callable[[Any], None], *more: object) -> None:
    """Call a function that answers later, once or often, by calling its last argument."""
    _listeners[name] = JavaScriptBridge.create_callback(lambda given: listener(given[0]))
    ask(name, *more, _listeners[name])


def leave() -> None:
    ask("leave")
    _listeners.clear()


class LocalStorage:
    """A `Folder` in the browser's local storage, where a write is whole or refused."""

    def turn(self) -> AbstractContextManager[None]:
        return nullcontext()  # There is no lock to wait for, and a hidden tab does not play.

    def holds(self, name: str) -> bool:
        return ask("readFile", name) is not None

    def read(self, name: str, most: int) -> bytes:
        text: str | None = ask("readFile", name)
        if text is None:
            raise FileNotFoundError(name)
        return text.encode()[:most]

    def write(self, name: str, content: bytes, *, durable: bool = True) -> None:
        if problem := ask("writeFile", name, content.decode(errors="replace")):
            raise OSError(problem)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, ask("readFile", name).encode())
        self.remove(name)

    def remove(self, name: str) -> None:
        ask("removeFile", name)

    def sweep(self, name: str) -> None:
        """Nothing here is ever half written."""


def is_handheld() -> bool:
    """Whether this is a phone or a tablet. In a browser the engine cannot tell."""
    return bool(ask("isHandheld")) if IN_BROWSER else OS.has_feature("mobile")


def query_of(mode: str, options: Options) -> dict[str, str]:
    """The page's query for a new run with these options.

    The daily hunt goes by its seed, as its own flag would mean another one tomorrow. The locks are
    always named, or the link's opener would play with their own.
    """
    usual = asdict(Options())
    given = {name: value for name, value in asdict(options).items() if value != usual[name]}
    given.pop("daily", None)
    query = {"mode": mode, "seed": options.seed} | given | {"locked": options.locked}
    return {name: _spelled(value) for name, value in query.items()}


def _spelled(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value) or "none"
    return "1" if value is True else str(value)


def copy_link(mode: str, options: Options) -> str | None:
    """Put the address of such a run on the clipboard, and return it. None outside a browser.

    A browser allows this only just after a press, and a host that frames the page may never.
    """
    if not IN_BROWSER:
        return None
    link: str = ask("linkTo", json.dumps(query_of(mode, options)))
    DisplayServer.clipboard_set(link)
    return link
