"""Builds the extension that makes Python a Godot script language. `dev.py` runs this for you.

    scons platform=NAME godot=EDITOR python=PREFIX [arch=...] [cc=...]

`python` is the prefix of the target's CPython. The compiler is zig's, unless `cc` names another.
The platforms are in tools/dev/platforms.py.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from SCons.Script import ARGUMENTS, Copy, Default, Environment, Exit, Glob

sys.path.insert(0, os.getcwd())
from pythonscript.generate.stubs import stubs
from pythonscript.generate.table import table
from tools.dev import platforms
from tools.export import windows

BUILD = "pythonscript/build"

try:
    usual = platforms.host() or platforms.LINUX
    platform = platforms.find(ARGUMENTS.get("platform", usual.name), ARGUMENTS.get("arch"))
    godot, python = ARGUMENTS["godot"], Path(ARGUMENTS["python"])
except LookupError as error:
    print(f"{__doc__}\nMissing or wrong: {error}", file=sys.stderr)
    Exit(2)
out = f"pythonscript/bin/{platform.key}"

env = Environment(tools=[], ENV=os.environ)
env.SConsignFile(f"{BUILD}/signatures")
env.Decider("content-timestamp")


def run(arguments, **options):
    return subprocess.run(list(map(str, arguments)), check=False, **options).returncode


def dump_api(target, source, env):
    # Run in an empty folder, so that the engine loads no project and dumps only its own classes.
    Path(BUILD, ".gdignore").touch()
    flags = ["--headless", "--dump-gdextension-interface", "--dump-extension-api"]
    return run([godot, *flags], cwd=BUILD, stdout=subprocess.DEVNULL)


def written(path, make, *sources):
    def write(target, source, env):
        texts = [Path(str(each)).read_text(encoding="utf-8") for each in source]
        Path(str(target[0])).write_text(make(*texts), encoding="utf-8", newline="\n")

    return env.Command(path, list(sources), env.Action(write, f"Writing {path}"))


header, dump = env.Command(
    [f"{BUILD}/gdextension_interface.h", f"{BUILD}/extension_api.json"],
    # A launcher such as snap's stays the same file when the engine behind it changes.
    env.Value((os.stat(godot).st_mtime, subprocess.check_output([godot, "--version"]))),
    env.Action(dump_api, "Dumping the engine's API"),
)
generated = [
    written(f"{out}/site/godot_runtime/api.json", lambda text: table(json.loads(text)), dump),
    written(f"{BUILD}/stubs/godot/__init__.pyi", lambda text: stubs(json.loads(text)), dump),
]
env.Depends(generated, [Glob("pythonscript/generate/*.*"), "pythonscript/godot_runtime/names.py"])
written(f"{BUILD}/stubs/godot/bindings.pyi", lambda: "from godot import *\n")
written(f"{BUILD}/stubs/godot/globals.pyi", lambda: "def __getattr__(name: str): ...\n")


def copy_modules(source, folder):
    """A copy whose source has gone is deleted, or exports would carry it."""
    modules = {module.name: module for module in Glob(f"{source}/*.py")}
    for name, module in modules.items():
        env.Command(f"{folder}/{name}", module, Copy("$TARGET", "$SOURCE"))
    for copy in Path(folder).glob("*.py"):
        if copy.name not in modules:
            copy.unlink()


for package in ("godot", "godot_runtime"):
    copy_modules(f"pythonscript/{package}", f"{out}/site/{package}")
if platform.editor:  # Beside `site`, which is all of this that an export takes.
    copy_modules("pythonscript/godot_runtime/editor", f"{out}/editor")
    env.Command(f"{out}/editor/godot.pyi", generated[1], Copy("$TARGET", "$SOURCE"))

version = platform.python
if platform.name == "windows":
    link = [f"-I{python}/include", f"{python}/libs/python{version.replace('.', '')}.lib"]
    for dll in windows.interpreter(python):
        env.Command(f"{out}/{dll.name}", str(dll), Copy("$TARGET", "$SOURCE"))
else:
    link = [f"-I{python}/include/python{version}", f"-L{python}/lib", f"-lpython{version}"]
    link += ["-fPIC", "-fvisibility=hidden"]
link += platform.link
compiler = [sys.executable, "-m", "ziglang", "cc", "-target", platform.triple]
if "cc" in ARGUMENTS:
    compiler = [ARGUMENTS["cc"]]
flags = ["-shared", "-std=gnu11", "-O2", "-s", "-DNDEBUG", f"-I{BUILD}"]
flags.append(f'-DTARGET="{platform.key}"')
flags += ["-Wall", "-Wextra", "-Werror", "-Wno-unused-parameter"]


def compile_library(target, source, env):
    return run([*compiler, *flags, "-o", target[0], *source, *link])


built = env.Command(
    f"{out}/{platform.library}",
    Glob("pythonscript/src/*.c"),
    env.Action(compile_library, f"Compiling {platform.library}"),
)
env.Depends(built, [header, Glob("pythonscript/src/*.h"), env.Value([compiler, flags, link])])

# The engine hears of the extension only once there is a library for it to load.
manifest = "pythonscript/pythonscript.gdextension"
libraries = platforms.manifest_libraries(list(platforms.TARGETS.values()))
listed = written(manifest, lambda text: text + libraries, f"{manifest}.in")
env.Depends(listed, env.Value(libraries))
env.Requires(listed, built)
extensions = Path(".godot/extension_list.cfg")
if not extensions.exists() or manifest not in extensions.read_text(encoding="utf-8"):
    extensions.parent.mkdir(exist_ok=True)
    with extensions.open("a", encoding="utf-8") as file:
        file.write(f"res://{manifest}\n")

Default("pythonscript")
