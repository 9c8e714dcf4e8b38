"""Compile the game and as much of the standard library as it imports, or say why it would not run.

Run by a CPython of the browser's version, with a folder and the browser's CPython prefix. It reads
`project/` and `site/` in the folder, and writes `bytecode/`, `sources/` and `runtime/`.
"""

import ast
import builtins
import importlib
import marshal
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, decode_source, source_hash
from pathlib import Path

VERSION = "{}.{}".format(*sys.version_info)
# What the interpreter and its compiled modules import by name.
ALWAYS = (
    *("copyreg", "linecache", "traceback", "warnings", "_strptime", "zipimport"),
    *("encodings.aliases", "encodings.ascii", "encodings.latin_1", "encodings.cp437"),
    *("encodings.utf_8", "encodings.utf_8_sig", "encodings.unicode_escape"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)
# The standard library imports these only inside its self-tests, command lines and rare functions.
# They are shipped if the game imports them itself.
RARELY_WANTED = {
    *("argparse", "asyncio", "doctest", "email", "getopt", "http", "logging", "optparse", "pdb"),
    *("pickle", "platform", "pydoc", "statistics", "subprocess", "sysconfig", "tarfile", "test"),
    *("py_compile", "importlib.metadata"),
    *("tracemalloc", "unittest", "urllib", "webbrowser", "xml", "zipfile", "_pydatetime"),
}
NO_PROCESSES = "a page can start no process or thread"
CANNOT_WORK = dict.fromkeys(("subprocess", "multiprocessing", "concurrent"), NO_PROCESSES)


@dataclass(frozen=True)
class Import:
    module: str
    names: tuple[str, ...]
    line: int
    certain: bool  # At the top of its file, in no `if`, `try` or function.


def imports_of(tree: ast.Module, package: str) -> Iterator[Import]:
    for node in _statements(tree):
        certain = node in tree.body
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, (), node.lineno, certain) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package.rsplit(".", node.level - 1)[0] if node.level else ""
            module = ".".join(filter(None, [base, node.module]))
            yield Import(module, tuple(alias.name for alias in node.names), node.lineno, certain)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)


class Library:
    """The standard library as the browser has it."""

    def __init__(self, folder: Path, built_in: set[str]) -> None:
        self.folder, self.built_in = folder, built_in
        self.shipped: dict[str, Path] = {}
        self._imports = cache(self._read_imports)

    def find(self, module: str) -> Path | None:
        stem = self.folder.joinpath(*module.split("."))
        return next(filter(Path.is_file, [stem / "__init__.py", stem.with_suffix(".py")]), None)

    def ship(self, module: str) -> None:
        if module in self.shipped or module.partition(".")[0] in CANNOT_WORK:
            return
        if not (file := self.find(module)) or self.lacks(module):
            return
        self.shipped[module] = file
        if "." in module:
            self.ship(module.rpartition(".")[0])
        for each in self._imports(file):
            top = each.module.partition(".")[0]
            rare = each.module in RARELY_WANTED or (top in RARELY_WANTED and top not in module)
            if each.certain or not rare:
                self.ship_import(each)

    def ship_import(self, wanted: Import) -> None:
        for module in (wanted.module, *(f"{wanted.module}.{name}" for name in wanted.names)):
            self.ship(module)

    def lacks(self, module: str) -> str | None:
        """The module whose absence would stop this one from being imported."""
        waiting, seen = [module], set()
        while waiting:
            name = waiting.pop()
            if name in seen or name in self.built_in or name in ("os.path", "collections.abc"):
                continue
            seen.add(name)
            if not (file := self.find(name)):
                return name
            waiting += [each.module for each in self._imports(file) if each.certain]
        return None

    def _read_imports(self, file: Path) -> list[Import]:
        package = ".".join(file.relative_to(self.folder).parts[:-1])
        return list(imports_of(ast.parse(file.read_bytes()), package))

    def write(self, archive: Path) -> None:
        """Not compressed: the whole pack is, on its way, and this is quicker to import from."""
        with zipfile.ZipFile(archive, "w") as contents:
            for module, file in sorted(self.shipped.items()):
                if FrozenImporter.find_spec(module) or module.startswith("importlib._bootstrap"):
                    continue  # The interpreter has these inside it.
                name = file.relative_to(self.folder).as_posix()
                code = compile(file.read_bytes(), name, "exec", dont_inherit=True, optimize=2)
                contents.writestr(zipfile.ZipInfo(f"{name}c"), _unchecked(code))


def why_not(wanted: Import, library: Library) -> str | None:
    """Why an import of something that is not the project's own would fail."""
    if reason := CANNOT_WORK.get(wanted.module.partition(".")[0]):
        return f"{wanted.module} cannot be used: {reason}"
    if absent := library.lacks(wanted.module):
        return f"its CPython {VERSION} has no module {absent}"
    for name in wanted.names:
        if name == "*" or library.find(f"{wanted.module}.{name}"):
            continue
        if not hasattr(importlib.import_module(wanted.module), name):
            return f"in its CPython {VERSION}, {wanted.module} has no {name}"
    return None


def quote_early_annotations(tree: ast.Module) -> None:
    """CPython 3.14 works out an annotation when it is asked for, and 3.13 where it stands. One
    that uses a name which its module has not yet bound becomes text, as if it were in quotes."""
    bound = set(vars(builtins))
    for statement in tree.body:
        nodes = list(_statements(statement))
        generic = [
            parameter.name
            for node in (statement, *nodes)
            for parameter in getattr(node, "type_params", ())
        ]
        for node in (statement, *nodes):
            for place in ("annotation", "returns"):
                annotation = getattr(node, place, None)
                used = ast.walk(annotation) if annotation else ()
                if {name.id for name in used if isinstance(name, ast.Name)} - bound - {*generic}:
                    text = ast.Constant(ast.unparse(getattr(node, place)))
                    setattr(node, place, ast.copy_location(text, getattr(node, place)))
        bound.update(_binds(statement))


def _binds(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        yield from ((alias.asname or alias.name).partition(".")[0] for alias in statement.names)
    elif isinstance(statement, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        yield statement.name
    elif not hasattr(statement, "body"):
        names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
        yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


def stamp(path: str, source: str) -> bytes:
    """What the runtime's importer expects before a script's bytecode."""
    return MAGIC_NUMBER + source_hash(f"{path}\n{source}".encode())


def stand_in(source: str) -> str:
    """What ships in place of a script's text. The runtime reads only whether it exposes a class."""
    return "@exposed\n" if re.search(r"^\s*@(\w+\.)*exposed\b", source, re.MULTILINE) else "\n"


def _unchecked(code: object) -> bytes:
    """A header of zeros: there is no source to compare with, and no date to vary."""
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)  # type: ignore[arg-type]


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def build(stage: Path, library: Library) -> list[str]:
    """Return what would go wrong in the browser."""
    project, site, runtime = stage / "project", stage / "site", stage / "runtime"
    shutil.copytree(site, runtime / "site", ignore=shutil.ignore_patterns("*.py"))
    ours = {"_godot", *(entry.stem for folder in (project, site) for entry in folder.iterdir())}
    problems = []
    for folder, root in ((project, "res://"), (site, "")):
        for file in sorted(folder.rglob("*.py")):
            relative = file.relative_to(folder)
            path, source = root + relative.as_posix(), decode_source(file.read_bytes())
            try:
                tree = ast.parse(source, path)
                quote_early_annotations(tree)
                code = compile(tree, path, "exec", dont_inherit=True)
            except SyntaxError as error:
                problems.append(f"{path}:{error.lineno}: for its CPython {VERSION}, {error.msg}")
                continue
            if folder is project:
                text = stand_in(source)
                _write(stage / f"sources/{relative}", text.encode())
                _write(stage / f"bytecode/{relative}c", stamp(path, text) + marshal.dumps(code))
            else:
                _write(runtime / f"site/{relative}c", _unchecked(code))
            for each in imports_of(tree, ".".join(relative.parts[:-1])):
                if each.module.partition(".")[0] in ours:
                    continue
                library.ship_import(each)
                # A package may hold modules for other systems, which nothing imports here.
                if each.certain and folder is project and (reason := why_not(each, library)):
                    problems.append(f"{path}:{each.line}: {reason}")

    for module in ALWAYS:
        library.ship(module)
    _write(runtime / f"python/lib/python{VERSION}/lib-dynload/empty", b"")  # Python looks for it.
    library.write(runtime / f"python/lib/python{VERSION.replace('.', '')}.zip")
    return problems


if __name__ == "__main__":
    prefix = Path(sys.argv[2])
    compiled = set((prefix / "built_in.txt").read_text("utf-8").split())
    found = build(Path(sys.argv[1]), Library(prefix / f"lib/python{VERSION}", compiled))
    sys.exit("\n".join(found) or 0)
