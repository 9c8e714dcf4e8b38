"""Drive the system's Chromium, for the tests and the benchmark. It needs Playwright."""

import json
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, ConsoleMessage, Page, sync_playwright

FLAGS = (
    *("--use-angle=swiftshader", "--enable-unsafe-swiftshader"),  # WebGL with no graphics card.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # Nothing leaves this machine.
    "--no-proxy-server",
)
PATIENCE = 300  # Seconds. Drawing in software on a busy machine is very slow.

# For a page's `add_init_script`: frames follow each other at once, and not at the screen's pace.
UNPACED = """window.requestAnimationFrame = (then) => {
  scheduler.postTask(function frame() { then(performance.now()); });
};"""
_TRAP = re.compile(r"RuntimeError|RangeError|Aborted\(|^(\w+ )?(ERROR|WARNING):")


def find() -> str | None:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find(), args=[*FLAGS, *flags], timeout=PATIENCE * 1000
        )
        try:
            yield browser
        finally:
            browser.close()


class Tab:
    """A page, with what it has written to the console and asked of the network."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.lines: list[str] = []
        self.problems: list[str] = []  # Console errors, uncaught exceptions and traps.
        self.requests: list[str] = []
        self.expected: list[str] = []  # A console error that holds one of these is no problem.
        self._read = 0
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        page.on("crash", lambda _: self.problems.append("the tab crashed"))
        page.on("request", lambda request: self.requests.append(request.url))

    def _on_console(self, message: ConsoleMessage) -> None:
        self.lines.append(message.text)
        if any(part in message.text for part in self.expected):
            return
        if message.type == "error" or _TRAP.search(message.text):
            self.problems.append(message.text)

    def wait_for(self, start: str, seconds: float = PATIENCE) -> str:
        """The rest of the next console line that begins so. A problem ends the wait."""
        deadline = time.monotonic() + seconds
        while True:
            while self._read < len(self.lines):
                self._read += 1
                if (line := self.lines[self._read - 1]).startswith(start):
                    return line.removeprefix(start)
            if self.problems or time.monotonic() > deadline:
                self.page.wait_for_timeout(500)  # For the rest of a traceback.
                said = "\n".join(dict.fromkeys([*self.lines[-60:], *self.problems]))
                raise RuntimeError(f"the page never wrote {start}. It wrote:\n{said}")
            self.page.wait_for_timeout(100)

    def report(self) -> Any:
        """That of a run which was opened with `report` in its query, once it stops."""
        return json.loads(self.wait_for("REPORT"))

    def frames(self, count: int) -> None:
        """Let the game draw this many times. Drawing in software, it cannot keep to the clock."""
        wait = "async (n) => { while (n--) await new Promise(requestAnimationFrame); }"
        self.page.evaluate(wait, count)
