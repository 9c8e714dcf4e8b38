"""Which export template to use."""

import os
import sys
from pathlib import Path

from tools.dev import debian
from tools.dev.engine import Engine
from tools.dev.platforms import Target
from tools.dev.steps import SetupError


def official(godot: Engine, target: Target, build: str = "release") -> Path:
    """Where the editor's template manager would have installed it."""
    if any((godot.path.parent / marker).exists() for marker in ("_sc_", "._sc_")):
        data = godot.path.parent / "editor_data"  # The editor's self-contained mode.
    elif sys.platform == "win32":
        data = Path(os.environ["APPDATA"], "Godot")
    elif sys.platform == "darwin":
        data = Path.home() / "Library/Application Support/Godot"
    else:
        data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "godot")
    return data / "export_templates" / godot.version / target.template.format(build)


def how_to_get(godot: Engine, target: Target, build: str = "release") -> str:
    return (
        f"Godot {godot.version}'s export template, {official(godot, target, build)}. Install it"
        " with `python3 dev.py edit`, Editor > Manage Export Templates, or pass --template FILE."
    )


def fallback(godot: Engine, target: Target, build: str) -> Path | None:
    """Debian's template, or None where the official one is installed."""
    if official(godot, target, build).is_file():
        return None
    if target.debian and debian.is_usable():
        debian.ensure(target)
        debian.offer_templates(godot.version)
        if found := debian.templates(target, godot.version):
            return found[build]
    raise SetupError(f"Missing: {how_to_get(godot, target, build)}")
