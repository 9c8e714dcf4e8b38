"""Where things live: in the checkout, and in the per-user cache."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STATE = ROOT / ".godot" / "dev"  # Stamps and logs. Deleting .godot rebuilds and re-imports.
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
VENV_PYTHON = VENV_BIN / ("python.exe" if sys.platform == "win32" else "python")


def cache() -> Path:
    """The downloads that every checkout of this user shares."""
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    usual = Path(base or Path.home() / ".cache", "count-dawn")
    folder = Path(os.environ.get("COUNT_DAWN_CACHE") or usual)
    # Microsoft Store's Python keeps what it writes under %LOCALAPPDATA% in a folder of its own.
    # Other programs need the real path, which is known only once the folder exists.
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()
