"""`dev.py play --web`: export if anything has changed, serve it here, and open the browser."""

import errno
import os
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tools.dev import project
from tools.dev.engine import Engine
from tools.dev.paths import ROOT, STATE
from tools.dev.platforms import WEB
from tools.dev.steps import SetupError, digest, file_states, say
from tools.web import exporter, release

PORT = 8060  # Always the same, because a browser keeps saves for each address.
SITE = ROOT / "dist" / WEB.label
_SHIPPED = ("addons", "assets", "pythonscript", "rules", "scenes", "scripts", "translations", "web")


class Handler(SimpleHTTPRequestHandler):
    """A plain static host: the game needs no header of its own."""

    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int = 0, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), partial(handler, directory=str(folder)))

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that closes in the middle of a download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def current_site(godot: Engine) -> Path:
    """The folder of an export that is up to date."""
    stamp, state = STATE / "web-site", digest(godot.version, file_states(_inputs()))
    if not stamp.is_file() or stamp.read_text() != f"{state} {release.exported_to(SITE)}":
        exporter.export(godot, WEB, SITE)
        stamp.write_text(f"{state} {release.exported_to(SITE)}")
    return SITE


def query(flags: Sequence[str]) -> str:
    """The game's flags, one word each, as the page takes them: `?mode=classic&headless`."""
    parts = (f"&{word[2:]}" if word.startswith("--") else f"={quote(word)}" for word in flags)
    return "".join(parts).replace("&audio-editor", "&audioEditor").replace("&", "?", 1)


def play(flags: Sequence[str], port: int = PORT) -> None:
    """Serve until interrupted."""
    try:
        server = Server(SITE, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise SetupError(f"port {port} is in use. Stop what uses it, or pass --port.") from error
    with server:
        current_site(project.set_up())
        address = server.address + query(flags)
        print(address, flush=True)
        say("The game is served there until you press Ctrl+C.")
        # A text browser would not return until it had been answered.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _inputs() -> list[Path]:
    files = [ROOT / "project.godot", ROOT / "export_presets.cfg", ROOT / "requirements-game.txt"]
    for top in (*_SHIPPED, "tools/web"):
        for folder, subfolders, names in os.walk(ROOT / top):
            subfolders[:] = set(subfolders) - {"__pycache__", "bin", "build", "raw"}
            files += (Path(folder, name) for name in names)
    return files
