"""What the browser's packs hold: the engine's one pack, with Python added, shrunk and divided."""

import json
import re
import shutil
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from addons.python_export.layout import pack_runtime
from tools.dev.paths import ROOT
from tools.dev.platforms import WEB
from tools.dev.steps import SetupError
from tools.web import division, interpreter, linking, pack, release, textures, toolchain

LISTING = "packs.json"  # scripts/services/packs/packs.py reads this.
_MARGIN = 100_000  # For the lists of files, and the page itself.
_API = "godot_runtime/api.json"
_BYTECODE = ".godot/python/"
_SOURCES = (".py", ".toml", ".tscn", ".tres", ".gdshader")


def packs(exported: bytes, engine: bytes, room: int) -> tuple[bytes, dict[str, bytes]]:
    """The pack that the engine starts from, and those that follow it, by their files' names.

    The first is kept within `room` bytes, gzipped, unless the menu alone needs more.
    """
    whole = pack.read(exported)
    files = {path: data for path, data in whole.files.items() if not path.startswith(_BYTECODE)}
    texts = _texts(files)
    _check_classes(texts, engine)
    files |= _python(files, engine)
    pictures = [path for path in files if path.endswith(".ctex")]
    with ThreadPoolExecutor() as pool:
        shrunk = pool.map(textures.shrink, [files[path] for path in pictures])
        files.update(zip(pictures, shrunk, strict=True))

    imported = _imported(files)
    sizes = {source: release.gzipped_size(files[path]) for source, path in imported.items()}
    rest = {path: files[path] for path in files.keys() - imported.values()}
    room -= release.gzipped_size(pack.write(pack.Pack(whole.engine, rest))) + _MARGIN
    later, listing = {}, []
    for each in division.divide(texts, sizes, room):
        held = {imported[source]: files.pop(imported[source]) for source in each.media}
        name = f"{each.name}.pck"
        later[name] = data = pack.write(pack.Pack(whole.engine, held))
        holds = {f"res://{source}": f"res://{imported[source]}" for source in each.media}
        listing.append({"file": name, "size": len(data), "modes": each.modes, "holds": holds})
    files[LISTING] = json.dumps(listing).encode()
    return pack.write(pack.Pack(whole.engine, files)), later


def _texts(files: Mapping[str, bytes]) -> dict[str, str]:
    """The source of each exported script, table and scene. The pack has scenes only in binary."""
    paths = [path.removesuffix(".remap") for path in files]
    sources = ["project.godot", *(path for path in paths if path.endswith(_SOURCES))]
    return {path: (ROOT / path).read_text("utf-8-sig", errors="replace") for path in sources}


def _imported(files: Mapping[str, bytes]) -> dict[str, str]:
    """For each picture, sound and font, the file that the editor made of it."""
    pattern = re.compile(rb'(?m)^path="res://(.+\.(?:ctex|sample|oggvorbisstr|mp3str|fontdata))"')
    return {
        path.removesuffix(".import"): made[1].decode()
        for path, data in files.items()
        if path.endswith(".import") and (made := pattern.search(data))
    }


def _check_classes(texts: Mapping[str, str], engine: bytes) -> None:
    known = set(json.loads((WEB.bin / "site" / _API).read_bytes())["classes"])
    users = {}
    for path, text in texts.items():
        lists = re.findall(r'(?m) type="(\w+)"|^from godot import (\([^)]*|.*)', text)
        for name in known.intersection(re.findall(r"\w+", " ".join(map(" ".join, lists)))):
            if not name.startswith("Editor"):  # A tool script uses these only in the editor.
                users[name] = path
    if absent := linking.missing_classes(users, engine):
        lines = "".join(f"\n  res://{users[name]} uses {name}" for name in absent)
        raise SetupError(
            f"The template lacks classes that the game uses:{lines}\n"
            "Install the official template, or change what tools/web/template.py leaves out."
        )


def _trim_api(file: Path, engine: bytes) -> None:
    """Of a class that the template lacks, keep only the name and the parent."""
    table = json.loads(file.read_bytes())
    for name in linking.missing_classes(table["classes"], engine):
        parent = json.loads(table["classes"][name]).get("inherits")
        table["classes"][name] = json.dumps({"inherits": parent, "methods": {}})
    file.write_text(json.dumps(table, separators=(",", ":")), "utf-8")


def _python(files: Mapping[str, bytes], engine: bytes) -> dict[str, bytes]:
    """The scripts as bytecode, and the archive that the extension unpacks at start-up."""
    work = release.STAGE / "python"
    shutil.rmtree(work, ignore_errors=True)
    unwanted = shutil.ignore_patterns("__pycache__", "*.pyi")
    shutil.copytree(WEB.bin / "site", work / "site", ignore=unwanted)
    _trim_api(work / "site" / _API, engine)
    for path in (path for path in files if path.endswith(".py")):
        (work / "project" / path).parent.mkdir(parents=True, exist_ok=True)
        (work / "project" / path).write_bytes(files[path])
    script = Path(__file__).with_name("bytecode.py")
    # With no text to point into, a traceback needs no columns, which are a quarter of the size.
    command = [str(toolchain.python()), "-I", "-X", "no_debug_ranges", str(script)]
    command += [str(work), str(interpreter.prefix())]
    answer = subprocess.run(command, capture_output=True, encoding="utf-8")
    if answer.returncode:
        raise SetupError(f"This would not run in a browser:\n{answer.stderr}")

    made = {
        place + file.relative_to(folder).as_posix(): file
        for place, folder in ((_BYTECODE, work / "bytecode"), ("", work / "sources"))
        for file in folder.rglob("*.py*")
    }
    made |= pack_runtime(work / "runtime", work)
    return {path.removeprefix("res://"): file.read_bytes() for path, file in made.items()}
