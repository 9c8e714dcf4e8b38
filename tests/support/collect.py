"""Lets pytest collect `inside_*.py` files, whose tests run inside the engine.

One headless engine runs a whole file: see `inside.py`. A test fails if it raises, or if the engine
logs an error or a warning that the test did not expect.
"""

import ast
import re
from functools import cached_property

import pytest

from tests.support.engine import HEADLESS, ROOT, find_engine, problems


class InsideFile(pytest.File):
    def collect(self):
        functions = ast.FunctionDef | ast.AsyncFunctionDef
        for node in ast.parse(self.path.read_text(encoding="utf-8")).body:
            if isinstance(node, functions) and node.name.startswith("test_"):
                yield InsideTest.from_parent(self, name=node.name)
        yield CleanExit.from_parent(self, name="test_the_engine_starts_and_exits_cleanly")

    @cached_property
    def result(self):
        module = ".".join(self.path.relative_to(ROOT).with_suffix("").parts)
        chosen = [item.name for item in self.session.items if item.parent is self]
        environment = {"INSIDE_TESTS": " ".join([module, *chosen])}
        return find_engine().run(*HEADLESS, "res://tests/support/inside.tscn", env=environment)


class InsideTest(pytest.Item):
    def runtest(self):
        log = self.parent.result.log
        found = re.search(rf"^@begin {self.name}\n(.*?)^@end (\w+)$", log, re.M | re.S)
        if found is None:
            pytest.fail(f"The test did not finish:\n{log[-4000:]}", pytrace=False)
        section, verdict = found.groups()
        logged = problems(section)
        for pattern in re.findall(r"^@expect (.*)$", section, re.M):
            matches = [line for line in logged if re.search(pattern, line)]
            if not matches:
                pytest.fail(f"No error matched {pattern!r}:\n{section}", pytrace=False)
            logged.remove(matches[0])
        if verdict != "passed" or logged:
            pytest.fail(section, pytrace=False)

    def reportinfo(self):
        return self.path, None, self.name


class CleanExit(InsideTest):
    def runtest(self):
        result = self.parent.result
        between = re.sub(r"^@begin .*?^@end \w+$", "", result.log, flags=re.M | re.S)
        if result.code or problems(between):
            pytest.fail(f"Exit code {result.code}:\n{between[-4000:]}", pytrace=False)
