"""Turn what the engine exported into a release. The export plugin runs this when it is done."""

import re
import shutil
import sys
from pathlib import Path

from tools.dev.paths import ROOT
from tools.dev.platforms import WEB
from tools.dev.steps import SetupError, say
from tools.web import contents, linking, release

PAGE = ROOT / "web"
_ENGINE_FILES = (".js", ".wasm", ".side.wasm", ".audio.worklet.js", ".audio.position.worklet.js")
_UNUSED = (".pck", ".png", ".icon.png", ".apple-touch-icon.png")
_TEXT = (".html", ".js", ".css", ".json", ".webmanifest")
_BASE = b'<base href="$RELEASE/">'
_ASSET = re.compile(r"\.\./(assets/[\w/.-]+/([\w.-]+))")


def finish(program: Path) -> None:
    """`program` is the page that the engine wrote, with the engine's other files beside it."""
    folder, stem = program.parent, program.stem
    first = {name: (folder / name).read_bytes() for name in (stem + end for end in _ENGINE_FILES)}
    first[WEB.library] = (folder / WEB.library).read_bytes()
    made = [*first, *(stem + end for end in _UNUSED)]
    script = first[f"{stem}.js"].decode()
    if absent := linking.missing_imports(first[WEB.library], first[f"{stem}.wasm"], script):
        raise SetupError(f"{WEB.library} needs what the template lacks: {', '.join(absent)}")

    page = _page_files(program)
    top = {name: page.pop(name) for name in (program.name, release.WORKER) if name in page}
    first |= page
    room = release.BUDGET - sum(map(release.gzipped_size, first.values()))
    exported = (folder / f"{stem}.pck").read_bytes()
    first[f"{stem}.pck"], later = contents.packs(exported, first[f"{stem}.side.wasm"], room)
    # The engine measured its pack before it was divided.
    size = f'"{stem}.pck":{len(first[f"{stem}.pck"])}'.encode()
    top[program.name] = top[program.name].replace(f'"{stem}.pck":{len(exported)}'.encode(), size)
    notices = {f"licenses/{file.name}": file.read_bytes() for file in release.NOTICES.iterdir()}

    for name in made:
        (folder / name).unlink(missing_ok=True)
    if before := release.exported_to(folder):
        shutil.rmtree(folder / before, ignore_errors=True)
    release.write(folder, top, first, later, notices)


def _page_files(program: Path) -> dict[str, bytes]:
    """The files of web/, and the assets that they name."""
    own = (file for file in sorted(PAGE.iterdir()) if file.is_file() and file.name[0] != ".")
    files = {file.name: file.read_bytes() for file in own if file.name != "index.html"}
    files[program.name] = program.read_bytes()
    if b"<base " not in files[program.name]:  # The engine's own page, or another project's.
        files[program.name] = files[program.name].replace(b"<head>", b"<head>" + _BASE, 1)
    assets: dict[str, str] = {}
    for name in [name for name in files if name.endswith(_TEXT)]:
        text = files[name].decode("utf-8-sig")
        for path, plain in _ASSET.findall(text):
            if not (ROOT / path).is_file():
                raise SetupError(f"web/{name} names {path}, which is not there")
            if assets.setdefault(plain, path) != path:
                raise SetupError(f"web/ names both {path} and {assets[plain]}: rename one")
        files[name] = _ASSET.sub(r"\2", text).encode()
    return files | {plain: (ROOT / path).read_bytes() for plain, path in assets.items()}


if __name__ == "__main__":
    try:
        finish(Path(sys.argv[1]))
    except (SetupError, OSError) as error:
        say(str(error))
        sys.exit(1)
