"""Writes `godot/__init__.pyi` from the engine's API dump, for mypy and outside editors."""

import builtins
import re
from collections.abc import Iterator
from pathlib import Path

from ..godot_runtime.names import enum_members, identifier
from .table import Json, result_type

_PRELUDE = Path(__file__).with_name("prelude.pyi.in")
_TEXT = ("String", "StringName", "NodePath")
_PLAIN = {"void": "None", "Variant": "Any", "Nil": "None", **dict.fromkeys(_TEXT, "str")}
_OPERATORS = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod"}
_OPERATORS |= {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_ACCEPTED = {
    "Array": "Array | Sequence[Any]",
    "Dictionary": "Dictionary | Mapping[Any, Any]",
    "Callable": "Callable | _Function[..., Any]",
}
# What these return depends on the scene or the file, so the caller's annotation says what it is.
_DYNAMIC = {"MainLoop", "Node", "Object", "Resource"}
_PROTOCOLS = {"Array": ", MutableSequence[Any]", "Dictionary": ", MutableMapping[Any, Any]"}
# Members that the runtime adds or replaces.
_EXTRA = {
    "Object": [
        "def __init__(self) -> None: ...",
        "@classmethod",
        "def new(cls, *arguments: Any) -> Self: ...",
        "def free(self) -> None: ...",
        "def _notification(self, what: int) -> None: ...",
        "def _get(self, property: str, /) -> Any: ...",
        "def _set(self, property: str, value: Any, /) -> bool: ...",
        "def _get_property_list(self) -> list[Any]: ...",
        "def connect(self, signal: str, callable: Any, method: str | int = ..., flags: int = ...)"
        " -> Error: ...",
        "def disconnect(self, signal: str, callable: Any, method: str = ...) -> None: ...",
        "def is_connected(self, signal: str, callable: Any, method: str = ...) -> bool: ...",
    ],
    "Signal": ["def __await__(self) -> Generator[Any, Any, Any]: ..."],
    "Callable": ["def __call__(self, *arguments: Any) -> Any: ..."],
    "Dictionary": [
        "def __init__(self, items: Any = ..., /, **named: Any) -> None: ...",
        "def items(self) -> list[tuple[Any, Any]]: ...",
        "def __or__(self, other: Mapping[Any, Any], /) -> Dictionary: ...",
    ],
}


def _type(name: str) -> str:
    if name.startswith(("enum::", "bitfield::")):
        return "Error" if name == "enum::Error" else "int"
    if name.startswith("typedarray::"):
        return "Array"
    if name.startswith("typeddictionary::"):
        return "Dictionary"
    return "Any" if "*" in name else _PLAIN.get(name, name)


class _Writer:
    def __init__(self, dump: Json) -> None:
        self._classes = {described["name"]: described for described in dump["classes"]}
        self._singletons = {singleton["name"] for singleton in dump["singletons"]}

    def accepted(self, engine_type: str) -> str:
        name = _type(engine_type)
        if name in self._classes:
            return f"{self.class_name(name)} | None"
        if name.startswith("Packed"):
            return f"{name} | Sequence[Any] | Buffer"
        return "int" if name == "Error" else _ACCEPTED.get(name, name)

    def class_name(self, name: str) -> str:
        return f"_{name}" if name in self._singletons else name

    def result(self, engine_type: str) -> str:
        if engine_type == "NodePath":  # A `str` too, with the methods of a path.
            return engine_type
        return "Any" if engine_type in _DYNAMIC else self.class_name(_type(engine_type))

    def function(self, method: Json, *first: str) -> str:
        parameters = list(first)
        for argument in method.get("arguments", []):
            kind = self.accepted(argument["type"])
            if method.get("is_virtual"):
                kind = self.result(argument["type"])
            default = " = ..." if "default_value" in argument else ""
            parameters.append(f"{identifier(argument['name'])}: {kind}{default}")
        if method.get("is_vararg"):
            parameters.append("*more: Any")
        elif method.get("is_virtual"):
            parameters.append("/")  # An override may name its arguments as it likes.
        result = self.result(result_type(method))
        if method.get("is_virtual"):  # An override may be `async`, or return a list for an Array.
            result = "Any"
        return f"def {identifier(method['name'])}({', '.join(parameters)}) -> {result}: ..."

    def members(self, described: Json, hidden: frozenset[str] = frozenset()) -> Iterator[str]:
        extra = _EXTRA.get(described["name"], [])
        yield from extra
        hidden |= set(re.findall(r"def (\w+)", "\n".join(extra)))
        for constant in described.get("constants", []):
            yield f"{constant['name']}: ClassVar[{constant.get('type', 'int')}]"
        for enum in described.get("enums", []):
            yield from _enum(enum["name"], enum)
        for method in described.get("methods", []):
            if method["name"] in hidden:
                continue
            if method["is_static"]:
                yield "@staticmethod"
            yield self.function(method, *([] if method["is_static"] else ["self"]))

    def engine_class(self, described: Json) -> Iterator[str]:
        name, base = described["name"], self.class_name(described.get("inherits", "object"))
        body = list(self.members(described))
        body += [f"{signal['name']}: Signal" for signal in described.get("signals", [])]
        for held in described.get("properties", []):
            if held["name"].isidentifier():
                body += self.property(held, described)
        yield from _class(f"{self.class_name(name)}({base})", body)
        if name in self._singletons:
            yield f"{name}: _{name}"

    def property(self, held: Json, described: Json) -> list[str]:
        getters = (m for m in described.get("methods", []) if m["name"] == held.get("getter"))
        kind = next((result_type(getter) for getter in getters), held["type"])
        kind = kind if "," not in kind else "Variant"
        name, read, written = identifier(held["name"]), self.result(kind), self.accepted(kind)
        if _type(kind) in self._classes:
            read = f"{read} | Any"  # It may be null, or any subclass.
        if read == written:
            return [f"{name}: {read}"]
        return [
            "@property",
            f"def {name}(self) -> {read}: ...",
            f"@{name}.setter",
            f"def {name}(self, value: {written}) -> None: ...",
        ]

    def value_class(self, described: Json) -> Iterator[str]:
        name = described["name"]
        if name in _TEXT:
            yield from _class(f"{name}(str)", list(self.members(described, frozenset(dir(str)))))
            return
        body = list(self.members(described))
        body += [f"{held['name']}: {_type(held['type'])}" for held in described.get("members", [])]
        if name != "Dictionary":
            body += _overloads(list(self.constructors(described)))
        for symbol, method in _OPERATORS.items():
            body += _overloads(
                [
                    f"def __{method}__(self, other: {self.accepted(operator['right_type'])}, /)"
                    f" -> {_type(operator['return_type'])}: ..."
                    for operator in described["operators"]
                    if operator["name"] == symbol
                ]
            )
        if any(operator["name"] == "unary-" for operator in described["operators"]):
            body += [f"def __{sign}__(self) -> {name}: ..." for sign in ("neg", "pos")]
            body += [f"def __rmul__(self, other: float, /) -> {name}: ..."]
        if any(method["name"] == "abs" for method in described.get("methods", [])):
            body += [f"def __abs__(self) -> {name}: ..."]
        item = _type(described.get("indexing_return_type", "Variant"))
        sized = name.endswith(("Array", "Dictionary"))
        base = "_Packed" if name.startswith("Packed") else "_Container" if sized else "_Indexed"
        yield from _class(f"{name}({base}[{item}]{_PROTOCOLS.get(name, '')})", body)

    def constructors(self, described: Json) -> Iterator[str]:
        for constructor in described["constructors"]:
            arguments = [{**each, "default_value": ""} for each in constructor.get("arguments", [])]
            yield self.function({"name": "__init__", "arguments": arguments}, "self")
        if described["name"].endswith("Array"):
            yield "def __init__(self, items: Iterable[Any], /) -> None: ..."


def _class(header: str, body: list[str]) -> Iterator[str]:
    yield f"class {header}:"
    yield from (f"    {line}" for line in body or ["..."])


def _overloads(signatures: list[str]) -> list[str]:
    if len(signatures) < 2:
        return signatures
    return [line for signature in signatures for line in ("@overload", signature)]


def _enum(name: str, enum: Json) -> Iterator[str]:
    members = [f"{member} = {value}" for member, value in enum_members(enum).items()]
    yield from _class(f"{name}({'IntFlag' if enum.get('is_bitfield') else 'IntEnum'})", members)
    yield from (f"{value['name']}: Final[int]" for value in enum["values"])


def stubs(dump: Json) -> str:
    writer, prelude = _Writer(dump), _PRELUDE.read_text(encoding="utf-8")
    lines = [prelude]
    for enum in dump["global_enums"]:
        lines += _enum(enum["name"].replace(".", ""), enum)
    for described in dump["builtin_classes"]:
        if described["name"] not in ("Nil", "bool", "int", "float"):
            lines += writer.value_class(described)
    for described in dump["classes"]:
        lines += writer.engine_class(described)
    for utility in dump["utility_functions"]:
        name = utility["name"]
        if f"def {name}(" not in prelude:
            # Defining `str` or `print` here would hide Python's own from the rest of the stub.
            spelled = f"{name}_" if hasattr(builtins, name) else name
            lines.append(writer.function({**utility, "name": spelled}))
    return "\n".join(lines) + "\n"
