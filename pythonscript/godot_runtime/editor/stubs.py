"""The `godot` stubs, cut into a file for each class.

Jedi parses every file that it touches whole, and the single stub that mypy reads takes it many
seconds. Cut up, a completion reads only the classes on its way.
"""

import re
import shutil
from pathlib import Path

from . import FOLDER

_WHOLE = Path(FOLDER, "godot.pyi")
_CLASS = re.compile(r"^class (\w+)\((?!IntEnum|IntFlag).*\n(?:    .*\n)+", re.MULTILINE)
_TOP_NAME = re.compile(r"^(?:class )?(\w+)(?:\(|:| =)", re.MULTILINE)
_IMPORT = re.compile(r"^from .*\n", re.MULTILINE)
_FILE_PREFIX = "_class_"
# For mypy, an export with no default is `Any`, since it may be None. Completion wants the type.
_EXPORT = "def export(kind: type[_T], default: _T = ..., *, hint: int = ..., hint_string: str = ..., usage: int = ...) -> _T: ...\n"  # noqa: E501


def ensure(folder: Path) -> None:
    """Makes `folder/godot`, unless it is already made from the same stub by the same code."""
    sources = (_WHOLE.stat(), Path(__file__).stat())
    stamp, made_from = folder / "stamp", str([(each.st_size, each.st_mtime) for each in sources])
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == made_from:
        return
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "godot").mkdir(parents=True)
    for name, text in _cut(_WHOLE.read_text(encoding="utf-8")).items():
        # Not `.pyi`, in which Jedi would hide the private names that these files share.
        (folder / "godot" / f"{name}.py").write_text(text, encoding="utf-8")
    stamp.write_text(made_from, encoding="utf-8")


def class_in(file: Path) -> str:
    """The engine's name for the class in one of these files, or "" for the global scope."""
    return file.stem.removeprefix(_FILE_PREFIX).lstrip("_") if _FILE_PREFIX in file.stem else ""


def _cut(whole: str) -> dict[str, str]:
    header, known = "".join(_IMPORT.findall(whole)), set(_TOP_NAME.findall(whole))
    files, imports = {"bindings": "from godot import *\n"}, []
    for found in _CLASS.finditer(whole):
        name, body = found[1], found[0]
        used = sorted(known.intersection(re.findall(r"\w+", body)) - {name}) or ["Error"]
        files[_FILE_PREFIX + name] = f"{header}from godot import {', '.join(used)}\n{body}"
        imports.append(f"from .{_FILE_PREFIX}{name} import {name}\n")
    rest = re.sub(r"(?s)@overload\ndef export\(.*?: \.\.\.\n", "", _CLASS.sub("", whole))
    return files | {"__init__": "".join(imports) + rest + _EXPORT}
