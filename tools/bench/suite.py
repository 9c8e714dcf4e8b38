"""Find the benchmarks, run them, and print what they measured."""

import importlib
import json
import os
import pkgutil
import platform
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType

from tools.bench import measure
from tools.bench.lab import Lab
from tools.dev.steps import SetupError, say


def benchmarks() -> dict[str, ModuleType]:
    return {
        found.name: importlib.import_module(f"{measure.__name__}.{found.name}")
        for found in pkgutil.iter_modules(measure.__path__)
    }


def run(names: Sequence[str], *, quick: bool, as_json: bool) -> None:
    if sys.platform != "linux":
        raise SetupError("the benchmarks run on Linux only")
    results: dict[str, object] = {"machine": _machine(), "quick": quick}
    with tempfile.TemporaryDirectory(prefix="count-dawn-bench-") as folder:
        lab = Lab(Path(folder), quick)
        for name, module in benchmarks().items():
            if name in names or not names:
                say(f"Measuring {name}...")
                results[name] = module.run(lab)
    print(json.dumps(results, indent=2) if as_json else "\n".join(_rows("", results)))


def _machine() -> dict[str, object]:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return {
        "processor": model[1] if model else platform.machine(),
        "cores": os.cpu_count(),
        "load_at_start": round(os.getloadavg()[0], 2),
    }


def _rows(path: str, value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _rows(f"{path}.{key}" if path else key, item)
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        for index, item in enumerate(value):
            yield from _rows(f"{path}[{index}]", item)
    else:
        yield f"{path:<44}{value}"
