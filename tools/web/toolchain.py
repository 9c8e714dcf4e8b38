"""Emscripten, and a CPython of the browser's version that runs on this machine."""

import os
import shlex
import shutil
from pathlib import Path

from tools.dev import platforms
from tools.dev.paths import VENV_PYTHON, cache
from tools.dev.platforms import WEB
from tools.dev.steps import Log, SetupError, Step

# A module from this version also loads in the official template, which a later 4.0 built.
EMSCRIPTEN = "emscripten 4.0.9.*"
# In a prefix of their own: conda-forge pairs Emscripten with a Binaryen that is too old for it.
HOST_TOOLS = f"python {WEB.python}.* *_cp{WEB.python.replace('.', '')}; binaryen 121.*; make"


def home() -> Path:
    return cache() / "web"


def python() -> Path:
    """It makes the browser's bytecode, and CPython's own build needs it."""
    return _install("host", HOST_TOOLS, f"CPython {WEB.python} and Binaryen") / "bin/python"


def environment() -> dict[str, str]:
    """What a command needs to find and run `emcc`."""
    emscripten = _install("emscripten", EMSCRIPTEN, "Emscripten")
    host = python().parents[1]
    folders = [str(emscripten / "bin"), os.environ.get("PATH", os.defpath), str(host / "bin")]
    return {
        "PATH": os.pathsep.join(folders),
        "EM_BINARYEN_ROOT": str(host),
        "EMCC_SKIP_SANITY_CHECK": "1",  # It asks for the very LLVM that Emscripten's authors use.
    }


def compiler() -> Path:
    """`emcc` as a program that needs nothing of its caller's environment."""
    settings = environment()
    folder = settings.pop("PATH").partition(os.pathsep)[0]
    lines = ["#!/bin/sh", f'export PATH={shlex.quote(folder)}:"$PATH"']
    lines += [f"export {name}={shlex.quote(value)}" for name, value in settings.items()]
    text = "\n".join([*lines, 'exec emcc "$@"\n'])
    script = home() / "emcc"
    if not script.is_file() or script.read_text("utf-8") != text:
        script.write_text(text, "utf-8")
        script.chmod(0o755)
    return script


def licenses() -> list[Path]:
    """Those of the C library and the JavaScript that the compiler adds."""
    source = next((home() / "emscripten/lib").glob("emscripten-*"))
    return [source / "LICENSE", source / "system/lib/libc/musl/COPYRIGHT"]


def _install(name: str, specs: str, title: str) -> Path:
    machine = platforms.host()
    if not machine or not machine.conda or machine.name == "windows":
        raise SetupError("The export for browsers needs a Unix shell. On Windows, run it in WSL.")
    conda, prefix = machine.conda, home() / name

    def install(log: Log) -> None:
        shutil.rmtree(prefix, ignore_errors=True)
        command = [str(VENV_PYTHON), "-m", "tools.dev.conda", specs, conda.subdir]
        log.run([*command, prefix, home() / "packages", *conda.system])

    Step(
        f"Fetching {title} (once)",
        "It comes from conda-forge. Check the network, then run the command again.",
        home() / "steps" / name,
        inputs=lambda: (specs, prefix),
        outputs=[prefix / "bin"],
    ).ensure(install)
    return prefix
