"""The few files of the other project that the addon must check or change."""

import re
from pathlib import Path

from tools.dev.paths import ROOT
from tools.dev.steps import SetupError

HOME = "addons/pythonscript"
MANIFEST = f"{HOME}/pythonscript.gdextension"
PLUGINS = ("addons/python_editor", "addons/python_export")
EXAMPLE = Path(__file__).with_name("example")


def check(project: Path) -> None:
    """The addon replaces whole folders, which must not be anybody else's."""
    if project.exists() and not project.is_dir():
        raise SetupError(f"--out: {project} is not a folder")
    if (project / "pythonscript/pythonscript.gdextension.in").exists() or project.resolve() == ROOT:
        raise SetupError(f"--out: {project} builds its own Python")
    for name in (HOME, *PLUGINS):
        if (project / name).exists() and not (project / MANIFEST).exists():
            raise SetupError(f"--out: {project} has an {name} that is not from this addon")
    settings = project / "project.godot"
    if settings.exists() and re.search(rb"(?m)^config_version=[0-4]\b", settings.read_bytes()):
        raise SetupError(f"--out: {project} is a Godot 3 project. Convert it in Godot 4 first")


def start_if_new(project: Path) -> None:
    """A folder with no project gets the example. None of its own files is replaced."""
    if not (project / "project.godot").exists():
        for file in filter(Path.is_file, EXAMPLE.iterdir()):
            made = project / file.name.removesuffix(".in")
            if not made.exists():
                made.write_bytes(file.read_bytes())


def announce(project: Path) -> None:
    """Enable the plugins, and list the extension so that the project runs before any import."""
    settings = project / "project.godot"
    before = settings.read_bytes().decode(errors="surrogateescape")
    if (after := with_plugins(before)) != before:
        unfinished = settings.with_name(".project.godot.new")
        unfinished.write_bytes(after.encode(errors="surrogateescape"))
        unfinished.replace(settings)

    listing = project / ".godot/extension_list.cfg"
    listing.parent.mkdir(exist_ok=True)
    known = listing.read_text("utf-8").splitlines() if listing.exists() else []
    lines = dict.fromkeys([*known, f"res://{MANIFEST}"])
    listing.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def with_plugins(settings: str) -> str:
    """The text of a project.godot with our plugins enabled, and nothing else changed."""
    newline = "\r\n" if "\r\n" in settings else "\n"
    wanted = [f'"res://{plugin}/plugin.cfg"' for plugin in PLUGINS]
    section = re.search(r"(?ms)^\[editor_plugins\][^\n]*\n?(.*?)(?=^\[|\Z)", settings)
    if not section:
        return with_plugins(f"{settings}{newline}[editor_plugins]{newline}")
    listed = re.search(r'enabled\s*=\s*PackedStringArray\(((?:"[^"]*"|[^")])*)\)', section[1])
    at = section.start(1)
    if not listed:
        line = f"{newline}enabled=PackedStringArray({', '.join(wanted)}){newline}"
        return settings[:at] + line + settings[at:]
    names = dict.fromkeys([*re.findall(r'"[^"]*"', listed[1]), *wanted])
    return settings[: at + listed.start(1)] + ", ".join(names) + settings[at + listed.end(1) :]
