"""Reads files through the engine, which also sees those in an export's pack."""

from . import engine


def read_bytes(path: str) -> bytes:
    if not engine.FileAccess.file_exists(path):
        raise FileNotFoundError(f"there is no file at {path}")
    return bytes(engine.FileAccess.get_file_as_bytes(path))
