"""Boils the engine's API dump down to the table that `godot_runtime.api` reads.

The dump is 7 MB. In the table each class stays a JSON string until a script first needs it, so
starting up parses next to nothing.
"""

import json
from typing import Any

Json = dict[str, Any]

_KEPT = ("inherits", "constants", "enums", "signals", "properties")
_KEPT_OF_VALUES = ("members", "constructors", "indexing_return_type")


def result_type(method: Json) -> str:
    kind: str = method.get("return_value", {}).get("type") or method.get("return_type", "void")
    return kind


def _method(method: Json) -> list[Any]:
    flags = [flag for flag in ("static", "vararg", "virtual", "const") if method.get(f"is_{flag}")]
    arguments = [
        [argument["name"], argument["type"], argument.get("default_value")]
        for argument in method.get("arguments", [])
    ]
    never_null = [a["name"] for a in method.get("arguments", []) if a.get("meta") == "required"]
    return [method.get("hash", 0), arguments, result_type(method), flags, never_null]


def _entry(described: Json) -> str:
    entry = {key: described[key] for key in _KEPT + _KEPT_OF_VALUES if key in described}
    entry["methods"] = {method["name"]: _method(method) for method in described.get("methods", [])}
    return json.dumps(entry, separators=(",", ":"))


def table(dump: Json) -> str:
    return json.dumps(
        {
            # The dump lists value types in Variant order, but leaves Object out.
            "types": [size["name"] for size in dump["builtin_class_sizes"][0]["sizes"][:-1]],
            "classes": {described["name"]: _entry(described) for described in dump["classes"]},
            "values": {value["name"]: _entry(value) for value in dump["builtin_classes"]},
            "singletons": [singleton["name"] for singleton in dump["singletons"]],
            "enums": {enum["name"].replace(".", ""): enum for enum in dump["global_enums"]},
            "utilities": {
                utility["name"]: _method(utility) for utility in dump["utility_functions"]
            },
        },
        separators=(",", ":"),
    )
