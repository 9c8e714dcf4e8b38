"""A real window on a virtual screen, driven by real key and mouse events."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from tests.support.engine import WINDOWED, need, problems


@contextmanager
def virtual_screen(size="1280x720"):
    """Yields the name of a new X display."""
    need(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    # An X server resets when its last client leaves, and drops whoever is connecting just then.
    command.append("-noreset")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Window:
    def __init__(self, process, display, log_path):
        self.process = process
        self._environment = {**os.environ, "DISPLAY": display}
        self._log_path = log_path

    @property
    def log(self):
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    @property
    def problems(self):
        return problems(self.log)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self._environment, capture_output=True, timeout=60)
        return done.stdout.decode()

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "sleep", 0.05, "click", 1)

    def wait_for(self, condition, what, seconds=120):
        """Polls until `condition()` is true, and returns its value."""
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert self.process.poll() is None, f"The engine quit before {what}:\n{self.log}"
            assert time.monotonic() < deadline, f"Gave up waiting for {what}:\n{self.log}"
            time.sleep(0.03)
        return value

    def focus(self):
        """There is no window manager to do this."""
        search = ("search", "--onlyvisible", "--pid", self.process.pid)
        window = self.wait_for(lambda: self.xdotool(*search).split(), "its window")[0]
        self.xdotool("windowfocus", window)


@contextmanager
def open_window(engine, display, folder, *arguments, env=None):
    log_path = folder / "window.log"
    command = engine.command(*WINDOWED, "--position", "0,0", *arguments)
    environment = {**os.environ, "DISPLAY": display, **(env or {})}
    with (
        log_path.open("wb") as log,
        subprocess.Popen(command, stdout=log, stderr=subprocess.STDOUT, env=environment) as process,
    ):
        try:
            yield Window(process, display, log_path)
        finally:
            process.kill()
