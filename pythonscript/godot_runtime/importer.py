"""Imports from `res://`, which is a folder while developing and a pack once exported."""

import importlib
import marshal
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER, decode_source, source_hash
from types import CodeType, ModuleType
from typing import Any

from . import engine
from .disk import read_bytes

ROOT = "res://"
_BYTECODE = f"{ROOT}.godot/python/"

# Each is shown a module's code before it runs. The debugger looks for breakpoints then.
code_watchers: list[Callable[[CodeType], None]] = []


def read_source(path: str) -> str:
    """The text without a BOM, and with plain line ends."""
    return decode_source(read_bytes(path))


def bytecode_path(path: str) -> str:
    """Where a file's compiled form is looked for. An export should ship `bytecode` there."""
    return f"{_BYTECODE}{path.removeprefix(ROOT)}c"


def _stamp(path: str, source: str) -> bytes:
    return MAGIC_NUMBER + source_hash(f"{path}\n{source}".encode())


def bytecode(path: str, source: str) -> bytes:
    return _stamp(path, source) + marshal.dumps(compile(source, path, "exec", dont_inherit=True))


def _compile(path: str, source: str) -> CodeType:
    cached, stamp = bytecode_path(path), _stamp(path, source)
    stored = read_bytes(cached) if engine.FileAccess.file_exists(cached) else b""
    if not stored.startswith(stamp):
        stored = bytecode(path, source)
        if engine.OS.has_feature("editor"):  # Only then is `res://` a folder.
            _store(engine.ProjectSettings.globalize_path(cached), stored)
    code: CodeType = marshal.loads(stored[len(stamp) :])
    return code


def _store(path: str, content: bytes) -> None:
    partial = f"{path}.{os.getpid()}"
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(partial, "wb") as file:
            file.write(content)
        os.replace(partial, path)
    except OSError:
        pass  # A read-only project only starts more slowly.


class _Loader:
    def __init__(self, path: str) -> None:
        self.path = path
        self.source: str | None = None  # As last run.

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self.path.endswith(".py"):  # Otherwise it is a folder with no `__init__.py`.
            self.run(module, read_source(self.path))

    def run(self, module: ModuleType, source: str) -> None:
        code = _compile(self.path, source)
        for watcher in code_watchers:
            watcher(code)
        exec(code, vars(module))
        self.source = source

    def get_source(self, name: str) -> str:
        return read_source(self.path)

    def get_resource_reader(self, name: str) -> Any:
        from .resources import Reader  # Slow to import, and few games need it.

        return Reader(self.path.rpartition("/")[0] if self.path.endswith(".py") else self.path)


class _Finder:
    """Last on `sys.meta_path`, so that no project file can replace a module of Python's own."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is not None and not any(folder.startswith(ROOT) for folder in path):
            return None
        stem = ROOT + name.replace(".", "/")
        if engine.FileAccess.file_exists(f"{stem}/__init__.py"):
            origin = f"{stem}/__init__.py"
        elif engine.FileAccess.file_exists(f"{stem}.py"):
            origin = f"{stem}.py"
        elif engine.DirAccess.dir_exists_absolute(stem):
            origin = stem
        else:
            return None
        loader: Any = _Loader(origin)
        spec = ModuleSpec(name, loader, origin=origin)
        spec.has_location = origin != stem
        if origin != f"{stem}.py":
            spec.submodule_search_locations = [stem]
        return spec


def install() -> None:
    sys.meta_path.append(_Finder())
    top = list(engine.DirAccess.get_files_at(ROOT))
    top += [f"{folder}/__init__.py" for folder in engine.DirAccess.get_directories_at(ROOT)]
    for entry in top:
        reason = entry.endswith(".py") and why_unusable(ROOT + entry)
        if reason and engine.FileAccess.file_exists(ROOT + entry):
            engine.push_warning(f"{ROOT}{entry} cannot be imported: {reason}")


def module_name(path: str) -> str:
    return path.removeprefix(ROOT).removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def why_unusable(path: str) -> str | None:
    """Why no module can live at this path, or None if one can."""
    if not path.startswith(ROOT) or "." in path.removesuffix(".py"):
        return f"a module's path must start with {ROOT} and have no dot but that of '.py'"
    top = module_name(path).partition(".")[0]
    if top in sys.stdlib_module_names:
        return f"'{top}' is the name of a module in Python's standard library, so rename yours"
    return None


def path_of(module_name: str) -> str:
    return str(sys.modules[module_name].__file__)


def load(path: str, source: str, *, again: bool, only_if_loaded: bool) -> ModuleType | None:
    """The module of a file. With `again`, one that is already imported is run anew in place."""
    name = module_name(path)
    module = sys.modules.get(name)
    loader = getattr(module, "__loader__", None)
    if module is not None and isinstance(loader, _Loader):
        if again or loader.source not in (None, source):
            _rerun(module, loader, source)
        return module
    if only_if_loaded:
        return None
    if reason := why_unusable(path):
        raise ImportError(f"{path} cannot be a script: {reason}")
    return importlib.import_module(name)


def _rerun(module: ModuleType, loader: _Loader, source: str) -> None:
    """Starts from an empty module, so that a renamed class leaves no twin. A failure undoes it."""
    namespace = vars(module)
    before = dict(namespace)
    for key, value in before.items():
        if not key.startswith("__") and not isinstance(value, ModuleType):
            del namespace[key]
    try:
        loader.run(module, source)
    except BaseException:
        namespace.update(before)
        raise
