"""One step of set-up: skipped when nothing changed, locked while it runs, explained if it fails."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tools.dev.paths import ROOT

LOG_LINES_SHOWN = 15

Command = Sequence[str | Path]


class SetupError(Exception):
    """Something the user can put right. The message says what happened and what to do."""


def say(text: str) -> None:
    """Progress goes to standard error, which leaves standard output to the command itself."""
    print(text, file=sys.stderr, flush=True)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def file_states(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    """Enough about each file to notice an edit without reading it."""
    return [(str(file), (stat := file.stat()).st_size, stat.st_mtime_ns) for file in sorted(files)]


def clean_environment() -> dict[str, str]:
    """This process's environment, less whatever would point a child at the wrong Python."""
    unwanted = ("PYTHONHOME", "PYTHONPATH", "PIP_USER", "PIP_TARGET", "PIP_PREFIX")
    return {name: value for name, value in os.environ.items() if name not in unwanted}


@dataclass(frozen=True)
class Log:
    """Runs a step's commands, keeping what they print."""

    file: IO[str]
    resuming: bool  # The last attempt was cut short or failed, so its files cannot be trusted.

    def run(
        self, command: Command, *, env: Mapping[str, str] | None = None, cwd: Path = ROOT
    ) -> str:
        """Return the command's output. A non-zero exit fails the step."""
        words = [str(word) for word in command]
        self.file.write(f"$ {subprocess.list2cmdline(words)}\n")
        lines = []
        with subprocess.Popen(
            words,
            cwd=cwd,
            env=clean_environment() | dict(env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                lines.append(line)
                self.note(line.rstrip())
        if process.returncode:
            raise SetupError(f"{Path(words[0]).name} exited with code {process.returncode}")
        return "".join(lines)

    def note(self, line: str) -> None:
        self.file.write(line + "\n")
        if line.strip():
            _show_status(line)


@dataclass(frozen=True)
class Step:
    """Work that is done again only when `inputs` changes or one of `outputs` is missing.

    The stamp is written last, so a step that was interrupted runs again and finished ones do not.
    """

    title: str
    advice: str
    stamp: Path
    inputs: Callable[[], object] = tuple
    outputs: Sequence[Path] = ()
    changes_its_inputs: bool = False

    def ensure(self, work: Callable[[Log], object]) -> None:
        if self.is_done():
            return
        with locked(self.stamp.with_suffix(".lock"), self.title):
            if not self.is_done():  # Whoever held the lock may have done it.
                self._do(work)

    def is_done(self) -> bool:
        return (
            self.stamp.is_file()
            and self.stamp.read_bytes() == digest(self.inputs()).encode()
            and all(output.exists() for output in self.outputs)
        )

    def _do(self, work: Callable[[Log], object]) -> None:
        resuming = self.stamp.is_file() and not self.stamp.read_bytes()
        self.stamp.write_bytes(b"")
        before = self.inputs()  # An edit made while the step runs is left for the next run.
        with progress(self.title, self.advice, self.stamp.with_suffix(".log"), resuming) as log:
            work(log)
        self.stamp.write_text(digest(self.inputs() if self.changes_its_inputs else before))


@contextmanager
def progress(title: str, advice: str, log_path: Path, resuming: bool = False) -> Iterator[Log]:
    """Announce some work, and turn its failure into a message with the end of its log."""
    say(f"{title}...")
    started = time.monotonic()
    log_path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with log_path.open("w", buffering=1, encoding="utf-8") as file:
            yield Log(file, resuming)
    except (SetupError, OSError) as error:
        tail = log_path.read_text(encoding="utf-8").splitlines()[-LOG_LINES_SHOWN:]
        quoted = "".join(f"  | {line}\n" for line in tail)
        raise SetupError(
            f"{title} failed: {error}\n{quoted}The whole log is in {log_path}\n{advice}"
        ) from error
    finally:
        _show_status("")
    say(f"  done in {time.monotonic() - started:.1f} s")


@contextmanager
def locked(path: Path, title: str) -> Iterator[None]:
    """Hold a lock that the system releases if this process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        if not _try_lock(file.fileno()):
            say(f"Waiting for another run: {title}...")
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _show_status(line: str) -> None:
    """On a terminal, keep the latest line of output in view."""
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 3
        text = "".join(filter(str.isprintable, line))[:width]
        print(f"\r  {text:<{width}}\r", end="", file=sys.stderr, flush=True)
