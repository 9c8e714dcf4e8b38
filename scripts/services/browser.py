"""The page that the game runs in, when that is a browser. Its side of this is `web/game.js`."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from functools import cache
from typing import Any

from godot import OS, DisplayServer, JavaScriptBridge, JavaScriptObject

from rules.runs.options import Options


class Page:
    def __init__(self) -> None:
        # The page may call a listener only while the engine's object for it is alive.
        self._listeners: dict[str, JavaScriptObject] = {}

    def ask(self, name: str, *arguments: object) -> Any:
        """Call one of the functions of `window.countDawn`."""
        return JavaScriptBridge.get_interface("countDawn").call(name, *arguments)

    def ask_for_answers(self, name: str, listener: Callable[[Any], None], *more: object) -> None:
        """Call a function that answers later, once or often, by calling its last argument."""
        self._listeners[name] = JavaScriptBridge.create_callback(lambda given: listener(given[0]))
        self.ask(name, *more, self._listeners[name])

    def leave(self) -> None:
        self.ask("leave")
        self._listeners.clear()


class LocalStorage:
    """A `Folder` in the browser's local storage, where a write is whole or refused."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def turn(self) -> AbstractContextManager[None]:
        return nullcontext()  # There is no lock to wait for, and a hidden tab does not play.

    def holds(self, name: str) -> bool:
        return self._page.ask("readFile", name) is not None

    def read(self, name: str, most: int) -> bytes:
        text: str | None = self._page.ask("readFile", name)
        if text is None:
            raise FileNotFoundError(name)
        return text.encode()[:most]

    def write(self, name: str, content: bytes, *, durable: bool = True) -> None:
        if problem := self._page.ask("writeFile", name, content.decode(errors="replace")):
            raise OSError(problem)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self._page.ask("readFile", name).encode())
        self.remove(name)

    def remove(self, name: str) -> None:
        self._page.ask("removeFile", name)

    def sweep(self, name: str) -> None:
        """Nothing here is ever half written."""


@cache
def page() -> Page | None:
    """None anywhere but in a browser."""
    return Page() if OS.has_feature("web") else None


def is_handheld() -> bool:
    """Whether this is a phone or a tablet. In a browser the engine cannot tell."""
    browser = page()
    return bool(browser.ask("isHandheld")) if browser else OS.has_feature("mobile")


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
    if not (browser := page()):
        return None
    link: str = browser.ask("linkTo", json.dumps(query_of(mode, options)))
    DisplayServer.clipboard_set(link)
    return link
