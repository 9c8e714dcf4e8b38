"""Read and write the engine's .pck files, so that one export can be divided into several."""

import hashlib
import struct
from collections.abc import Mapping
from dataclasses import dataclass

from tools.dev.steps import SetupError

# The mark, the format, the engine's version, flags, and where the files and their list begin.
_HEADER = struct.Struct("<4sI3IIQQ")
_ENTRY = struct.Struct("<QQ16sI")  # After its name: a file's place, size, MD5 sum and flags.
_FORMAT = 3
_RELATIVE = 2  # The one flag that a plain pack has.
_START = 112
_ALIGNMENT = 16


@dataclass(frozen=True)
class Pack:
    engine: tuple[int, ...]
    files: Mapping[str, bytes]  # By path, without `res://`.


def read(data: bytes) -> Pack:
    mark, version, *engine, flags, base, at = _HEADER.unpack_from(data)
    if mark != b"GDPC" or version != _FORMAT:
        raise SetupError(f"the engine wrote a pack of format {version}, and {_FORMAT} is known")
    if flags & ~_RELATIVE:
        raise SetupError("an encrypted pack cannot be divided: turn encryption off in the preset")
    files = {}
    (count,) = struct.unpack_from("<I", data, at)
    at += 4
    for _ in range(count):
        (length,) = struct.unpack_from("<I", data, at)
        name = data[at + 4 : at + 4 + length].rstrip(b"\0").decode()
        offset, size, _, _ = _ENTRY.unpack_from(data, at + 4 + length)
        at += 4 + length + _ENTRY.size
        files[name.removeprefix("res://")] = data[base + offset : base + offset + size]
    return Pack(tuple(engine), files)


def write(pack: Pack) -> bytes:
    body, listing = bytearray(), bytearray(struct.pack("<I", len(pack.files)))
    for path, content in sorted(pack.files.items()):
        name = path.encode()
        name += bytes(-len(name) % 4)
        check = hashlib.md5(content, usedforsecurity=False).digest()
        listing += struct.pack("<I", len(name)) + name
        listing += _ENTRY.pack(len(body), len(content), check, 0)
        body += content + bytes(-len(content) % _ALIGNMENT)
    header = _HEADER.pack(b"GDPC", _FORMAT, *pack.engine, _RELATIVE, _START, _START + len(body))
    return header.ljust(_START, b"\0") + body + listing
