"""Which of CPython's DLLs Windows must find beside the extension. SConstruct reads this too."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from tools.export import binaries

# The C runtime, which conda-forge carries but which is part of Windows 10.
_UNIVERSAL_RUNTIME = ("api-ms-", "ucrtbase")


def interpreter(prefix: Path) -> list[Path]:
    """Python's own DLLs and all that they need, and the compiler's runtime that its modules need.

    A library has no search path of its own there, so these lie in the extension's folder.
    """
    own = sorted(prefix.glob("python3*.dll"))  # With python3.dll, which stable-ABI wheels name.
    for_itself = needed_by(own, [prefix / "Library/bin", prefix])
    return sorted({*own, *for_itself, *needed_by(prefix.glob("DLLs/*.pyd"), [prefix])})


def needed_by(modules: Iterable[Path], folders: Sequence[Path]) -> list[Path]:
    found = binaries.closure(modules, folders)
    return [library for library in found if not library.name.startswith(_UNIVERSAL_RUNTIME)]
