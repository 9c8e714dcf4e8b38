"""Find what the game needs of the engine's template and would not get.

WebAssembly links a module whatever it lacks, and fails only at the first call of what is missing.
"""

import re
from collections.abc import Iterable

_IMPORTS, _EXPORTS, _DATA = 2, 7, 11  # Sections of a module.
_FUNCTION, _TABLE, _MEMORY, _GLOBAL = range(4)
# The loader makes these up for each module.
_FROM_LOADER = {"__memory_base", "__table_base"}


class _Reader:
    def __init__(self, data: bytes, at: int) -> None:
        self.data, self.at = data, at

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def name(self) -> str:
        length = self.number()
        self.at += length
        return self.data[self.at - length : self.at].decode()


def _section(module: bytes, section: int) -> bytes:
    reader = _Reader(module, 8)
    while reader.at < len(module):
        kind, size = reader.number(), reader.number()
        if kind == section:
            return module[reader.at : reader.at + size]
        reader.at += size
    return b"\0"  # No entries.


def _entries(module: bytes, section: int) -> list[_Reader]:
    """The same reader once for each entry, which the caller reads in turn."""
    reader = _Reader(_section(module, section), 0)
    return [reader] * reader.number()


def imports(module: bytes) -> set[str]:
    names = set()
    for entry in _entries(module, _IMPORTS):
        _, name, kind = entry.name(), entry.name(), entry.number()
        if kind == _TABLE:
            entry.number()
        if kind in (_TABLE, _MEMORY):
            for _ in range(1 + (entry.number() & 1)):  # Its least size, and perhaps its greatest.
                entry.number()
        else:
            for _ in range(1 if kind == _FUNCTION else 2):
                entry.number()
        names.add(name)
    return names


def exports(module: bytes) -> set[str]:
    return {
        (entry.name(), entry.number(), entry.number())[0] for entry in _entries(module, _EXPORTS)
    }


def missing_imports(library: bytes, main: bytes, script: str) -> list[str]:
    """What the library imports that neither it, the main module nor its JavaScript supplies."""
    table = re.search(r"wasmImports\s*=\s*\{(.*?)\}", script, re.DOTALL)
    from_script = set(re.findall(r"([\w$]+)\"?\s*(?=[:,]|$)", table[1])) if table else set()
    own = {name.removeprefix("__em_js__") for name in exports(library)}  # Some are JavaScript.
    supplied = own | exports(main) | from_script | _FROM_LOADER
    return sorted(imports(library) - supplied)


def missing_classes(classes: Iterable[str], engine: bytes) -> list[str]:
    """The classes whose names are nowhere in the engine's module."""
    # The linker stores a text that ends another only once.
    ends = b"".join(re.findall(rb"\w{2,}\0", _section(engine, _DATA)))
    return sorted(name for name in classes if f"{name}\0".encode() not in ends)
