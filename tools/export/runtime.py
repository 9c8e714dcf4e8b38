"""Cut a full CPython down to what an export needs, in the layout that the extension expects."""

import shutil
from pathlib import Path

from tools.dev import cpython
from tools.dev.platforms import ANDROID, WINDOWS, Target
from tools.dev.steps import Log
from tools.export import binaries, stdlib, windows

_INTERPRETER_ENDINGS = {"linux": ".so.1.0", "android": ".so", "macos": ".dylib"}


def trim(log: Log, target: Target, prefix: Path, folder: Path) -> list[Path]:
    """Write `folder/python`, and return the libraries that were taken from the prefix.

    Libraries that the system's loader must find by itself are put directly in `folder`.
    """
    if target is WINDOWS:
        return _trim_windows(log, prefix, folder)
    name, lib = f"python{target.python}", folder / "python/lib"
    source = prefix / "lib" / name
    modules = _kept(source / "lib-dynload", "*.so")
    interpreter = prefix / "lib" / f"lib{name}{_INTERPRETER_ENDINGS[target.name]}"
    libraries = {interpreter, *binaries.closure([interpreter, *modules], [prefix / "lib"])}

    (lib / name / "lib-dynload").mkdir(parents=True)
    for module in modules:
        binaries.copy_stripped(module, lib / name / "lib-dynload" / module.name)
    for library in libraries:
        binaries.copy_stripped(library, (folder if target is ANDROID else lib) / library.name)
    _zip_stdlib(log, source, lib / _zip_name(target))
    return sorted(map(binaries.original, libraries))


def _trim_windows(log: Log, prefix: Path, folder: Path) -> list[Path]:
    modules = _kept(prefix / "DLLs", "*.pyd")
    (folder / "python/DLLs").mkdir(parents=True)
    for module in modules:
        shutil.copy(module, folder / "python/DLLs")
    interpreter = windows.interpreter(prefix)
    for library in interpreter:
        shutil.copy(library, folder)
    # Windows looks for a module's own libraries beside the module.
    wanted = windows.needed_by(modules, [prefix / "Library/bin"])
    libraries = [library for library in wanted if not (folder / library.name).exists()]
    for library in libraries:
        shutil.copy(library, folder / "python/DLLs")
    _zip_stdlib(log, prefix / "Lib", folder / _zip_name(WINDOWS))  # Python looks beside its DLL.
    return interpreter + libraries


def _zip_name(target: Target) -> str:
    return f"python{target.python.replace('.', '')}.zip"


def _kept(folder: Path, pattern: str) -> list[Path]:
    return [module for module in sorted(folder.glob(pattern)) if stdlib.is_kept(module.name)]


def _zip_stdlib(log: Log, source: Path, archive: Path) -> None:
    log.run([cpython.host_program(), "-I", stdlib.__file__, source, archive])
