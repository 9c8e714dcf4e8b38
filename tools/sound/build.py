"""Renders what has changed. Nothing is written until everything has rendered.

The ledger holds a digest of each recipe and of the file that it made. Another version of FluidSynth
or Vorbis gives other bytes for the same sound, so an unchanged recipe is left alone.
"""

import hashlib
import json
from pathlib import Path

from rules.core.writing import write_atomically
from tools.sound.encode import encode
from tools.sound.errors import within
from tools.sound.recipes import Recipe
from tools.sound.render import render
from tools.sound.source import read_folder

LEDGER = "built.json"
VERSION = 1  # Raise it when the same recipe should come out differently.
SUFFIXES = (".ogg", ".wav")


def stale(sources: Path, out: Path) -> list[str]:
    """The sounds whose built files do not match their sources."""
    ledger = _read_ledger(sources)
    recipes = read_folder(sources)
    return [name for name, (_, recipe) in recipes.items() if not _is_fresh(recipe, ledger, out)]


def build(sources: Path, out: Path, *, force: bool = False) -> list[str]:
    """Bring `out` up to date, and return the names of the files that were rendered."""
    recipes, ledger = read_folder(sources), _read_ledger(sources)
    rendered: dict[str, bytes] = {}
    entries: dict[str, str] = {}
    for name, (path, recipe) in recipes.items():
        if not force and _is_fresh(recipe, ledger, out):
            entries |= {file: ledger[file] for file in _files(name) if file in ledger}
            continue
        print(f"Rendering {name}")
        with within(f"{path}: {name}"):
            file, content = encode(render(recipe), recipe)
        rendered[file], entries[file] = content, _digest(recipe, content)
    out.mkdir(parents=True, exist_ok=True)
    for file, content in rendered.items():
        _replace(out / file, content)
    for file in ledger.keys() - entries.keys():  # Only files that an earlier build made.
        (out / file).unlink(missing_ok=True)
        (out / f"{file}.import").unlink(missing_ok=True)
    text = json.dumps({"version": VERSION, "files": entries}, indent=1, sort_keys=True) + "\n"
    _replace(sources / LEDGER, text.encode())
    return list(rendered)


def _files(name: str) -> list[str]:
    return [name + suffix for suffix in SUFFIXES]


def _digest(recipe: Recipe, content: bytes) -> str:
    return hashlib.sha256(f"{VERSION} {recipe!r}".encode() + content).hexdigest()[:20]


def _is_fresh(recipe: Recipe, ledger: dict[str, str], out: Path) -> bool:
    return any(
        (out / file).is_file() and ledger.get(file) == _digest(recipe, (out / file).read_bytes())
        for file in _files(recipe.name)
    )


def _read_ledger(sources: Path) -> dict[str, str]:
    """A missing or damaged ledger only means that everything is rendered again."""
    try:
        files = json.loads((sources / LEDGER).read_bytes())["files"].items()
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}
    return {f: str(digest) for f, digest in files if Path(f).name == f and f.endswith(SUFFIXES)}


def _replace(path: Path, content: bytes) -> None:
    if not path.is_file() or path.read_bytes() != content:
        write_atomically(path, content, durable=False)
