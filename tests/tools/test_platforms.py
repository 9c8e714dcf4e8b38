"""The table of platforms, against the presets and against what the registries really have."""

import re
import subprocess
import sys

import pytest

from tools.dev import cpython, platforms
from tools.dev.paths import ROOT
from tools.dev.platforms import TARGETS, WINDOWS

DESKTOPS = [target for target in TARGETS.values() if target.editor]
# What Windows 10 has, of all that CPython's kept modules and their libraries name.
WINDOWS_OWN = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|crypt32|iphlpapi|kernel32|ole32|oleaut32|propsys|rpcrt4"
    r"|shell32|user32|version|winmm|ws2_32)\.dll"
)


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_each_row_has_its_preset(target):
    presets = (ROOT / "export_presets.cfg").read_text("utf-8")
    paths = dict(re.findall(r'(?ms)^name="(.*?)".*?^export_path="(.*?)"', presets))
    assert paths[target.preset] == f"dist/{target.folder}/{target.program}"


def test_what_dev_py_imports_needs_only_the_standard_library():
    modules = ["tools.dev.cli", *(target.builder for target in TARGETS.values() if target.builder)]
    subprocess.run(
        [sys.executable, "-S", "-c", f"import {', '.join(modules)}"], cwd=ROOT, check=True
    )


@pytest.mark.parametrize(
    ("system", "machine", "key"),
    [
        ("linux", "x86_64", "linux-x86_64"),
        ("linux", "aarch64", "linux-arm64"),
        ("win32", "AMD64", "windows-x86_64"),
        ("darwin", "arm64", "macos-arm64"),
        ("darwin", "x86_64", "macos-x86_64"),
        ("linux", "riscv64", None),
        ("android", "aarch64", None),
    ],
)
def test_a_machine_finds_its_row(monkeypatch, system, machine, key):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(platforms.platform, "machine", lambda: machine)
        found = platforms.host()
    assert found is TARGETS.get(key)


@pytest.mark.slow
def test_every_dll_that_windows_lacks_travels_with_the_export(engine, tmp_path):
    from tools.dev.steps import Log
    from tools.export import binaries, runtime

    with (tmp_path / "log").open("w") as file:
        runtime.trim(Log(file, False), WINDOWS, cpython.ensure(WINDOWS), tmp_path)
    absent = {
        (binary.name, name)
        for binary in [*tmp_path.rglob("*.dll"), *tmp_path.rglob("*.pyd")]
        for name in binaries.needed(binary)
        if not WINDOWS_OWN.fullmatch(name)
        and name
        not in {each.name.lower() for each in [*tmp_path.iterdir(), *binary.parent.iterdir()]}
    }
    assert (tmp_path / "python3.dll").exists() and absent == set()


def pins(name):
    for line in (ROOT / name).read_text("utf-8").splitlines():
        if line.startswith("-r "):
            yield from pins(line[3:])
        elif line and not line.startswith("#"):
            yield line.partition("#")[0]


@pytest.mark.slow
@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize("target", DESKTOPS, ids=lambda target: target.key)
def test_every_pinned_tool_has_a_wheel(target, python, tmp_path):
    """So that set-up needs no compiler, with the oldest Python that it takes or the newest."""
    from packaging.requirements import Requirement

    system = {"windows": "win32", "macos": "darwin"}.get(target.name, target.name)
    machine = {"python_version": python, "sys_platform": system}
    wanted = map(Requirement, [*pins("requirements.txt"), *pins("requirements-test.txt")])
    names = [f"{r.name}{r.specifier}" for r in wanted if not r.marker or r.marker.evaluate(machine)]
    tags = [f"macosx_14_0_{target.arch}"] if system == "darwin" else target.wheel_tags
    command = [sys.executable, "-m", "pip", "install", "--dry-run", "--no-deps", "--quiet"]
    command += ["--only-binary=:all:", f"--python-version={python}", f"--target={tmp_path}"]
    command += [f"--platform={tag}" for tag in tags]
    command.append("--ignore-requires-python")  # pip would check the Python that runs it.
    answer = subprocess.run([*command, *names], capture_output=True, text=True)
    assert answer.returncode == 0, answer.stderr
