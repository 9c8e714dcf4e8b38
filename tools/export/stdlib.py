"""Compile a trimmed standard library into a zip. Run by the game's CPython, for its bytecode."""

import importlib.util
import marshal
import sys
import zipfile
from fnmatch import fnmatch
from pathlib import Path

# What an export goes without, as top-level names. Everything else is kept, so that a script or a
# third-party package that imports in the editor imports in the export too.
LEFT_OUT = (
    # Python's own tests, examples and build files.
    *("test", "_test*", "_ctypes_test", "xx*", "_xx*", "__phello__", "__hello__", "config-*"),
    # Development tools.
    *("ensurepip", "venv", "idlelib", "pydoc_data", "site-packages", "_remote_debugging"),
    # Other ways to draw a screen.
    *("tkinter", "_tkinter", "turtle*", "curses", "_curses*", "readline"),
    # These bring 10 MB of libraries. hashlib still has its common hashes without OpenSSL.
    *("ssl", "_ssl", "_hashlib", "sqlite3", "_sqlite3"),
    # Zstandard and the older East Asian encodings are 2 MB more. uuid works without its library.
    *("_zstd", "_codecs_*", "_uuid"),
)


def is_kept(top_level: str) -> bool:
    return not any(fnmatch(top_level.partition(".")[0], pattern) for pattern in LEFT_OUT)


def build(library: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w") as contents:
        for source in sorted(library.rglob("*.py")):
            relative = source.relative_to(library)
            if is_kept(relative.parts[0]):
                name = relative.as_posix()
                code = compile(source.read_bytes(), name, "exec", dont_inherit=True)
                # A header of zeros: there is no source to compare with, and no date to vary.
                bytecode = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
                contents.writestr(zipfile.ZipInfo(f"{name}c"), bytecode, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]))
