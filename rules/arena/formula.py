"""Arithmetic in a table, for numbers that change with the night: "min(5, night - 1)".

A formula has numbers, names, `+ - * / // %`, comparisons, `and`, `or`, `A if B else C`, `min`
and `max`. It is never run as Python. It divides only by a plain number, so it cannot fail in play.
"""

import ast
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any

from rules.core import DataError, round_half_up
from rules.core.reading import shown
from rules.core.tables import Unit
from rules.core.vectors import clamp

NAMES = ("night", "size", "quota", "wave")  # One that has no meaning where it is used is 0.
LARGEST = 10**9  # A result is kept between 0 and this.

_SIGNS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip
_DIVISIONS = {ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod}
_Part = Callable[[dict[str, float]], float]


def value_of(formula: str, **names: float) -> float:
    return clamp(_parsed(formula)(names), 0, LARGEST)


def whole(formula: str, **names: float) -> int:
    return round_half_up(value_of(formula, **names))


@lru_cache(maxsize=1024)
def _parsed(formula: str) -> _Part:
    try:
        return _part(ast.parse(formula.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        trouble = error if isinstance(error, DataError) else "it is not arithmetic"
        raise DataError(f"the formula {shown(formula)}: {trouble}") from None


def _part(node: ast.expr) -> _Part:
    match node:
        case ast.Constant(int() | float() as number) if number <= LARGEST:
            return lambda names: number
        case ast.Name(name) if name in NAMES:
            return lambda names: names.get(name, 0)
        case ast.BinOp(a, sign, b) | ast.Compare(a, [sign], [b]) if type(sign) in _SIGNS:
            return _joined(_SIGNS[type(sign)], a, b)
        case ast.BinOp(a, sign, ast.Constant(int() | float() as by) as b) if (
            type(sign) in _DIVISIONS and by >= 1
        ):
            return _joined(_DIVISIONS[type(sign)], a, b)
        case ast.Call(ast.Name("min" | "max" as name), [_, _, *_] as parts, []):
            return _joined(min if name == "min" else max, *parts)
        case ast.BoolOp(word, parts):
            return _joined(lambda *each: (all if type(word) is ast.And else any)(each), *parts)
        case ast.IfExp(test, then, otherwise):
            return _joined(lambda holds, a, b: a if holds else b, test, then, otherwise)
    raise DataError(f"{shown(ast.unparse(node))} is not allowed; its names are {', '.join(NAMES)}")


def _joined(join: Callable[..., Any], *nodes: ast.expr) -> _Part:
    parts = [_part(node) for node in nodes]
    return lambda names: join(*[part(names) for part in parts])


Formula = Annotated[str, Unit("", lambda formula: _parsed(formula) and formula)]
