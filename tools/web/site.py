"""Turn what the engine exported into a release. The export plugin runs this when it is done."""

import re
import shutil
import sys
from pathlib import Path

from tools.dev.paths import ROOT
from tools.dev.platforms import WEB
from tools.dev.steps import SetupError, say
from tools.web import contents, linking, release, textures

PAGE = ROOT / "web"
_ENGINE_FILES = (".js", ".wasm", ".side.wasm", ".audio.worklet.js", ".audio.position.worklet.js")
_UNUSED = (".pck", ".png", ".icon.png", ".apple-touch-icon.png")
_TEXT = (".html", ".js", ".css", ".json", ".webmanifest")
_BASE = b'<base href="$RELEASE/">'
_ASSET = re.compile(r"\.\./(assets/[\w/.-]+)")
_LARGE_PICTURE = 100_000  # Bytes. No icon is this large, and an icon must stay a PNG.
# The sound's thread asks the main one for 128 more frames at a time, and each answer copies the
# engine's whole buffer. That costs twice what mixing does, so it is made to ask for 512.
_ASKING = b"this.port.postMessage({ 'cmd': 'read', 'data': chunk });"
_ASKING_LESS = b"""this.owed = (this.owed ?? 0) + chunk;
if (this.owed >= 4 * chunk) {
  this.port.postMessage({ 'cmd': 'read', 'data': this.owed });
  this.owed = 0;
}"""


def finish(program: Path) -> None:
    """`program` is the page that the engine wrote, with the engine's other files beside it."""
    folder, stem = program.parent, program.stem
    first = {name: (folder / name).read_bytes() for name in (stem + end for end in _ENGINE_FILES)}
    first[WEB.library] = (folder / WEB.library).read_bytes()
    worklet = f"{stem}.audio.worklet.js"
    first[worklet] = first[worklet].replace(_ASKING, _ASKING_LESS)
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

    def bring(named: re.Match[str]) -> str:
        asset = ROOT / named[1]
        if not asset.is_file():
            raise SetupError(f"web/ names {named[1]}, which is not there")
        name, content = asset.name, asset.read_bytes()
        if asset.suffix == ".png" and len(content) > _LARGE_PICTURE:
            name, content = f"{asset.stem}.webp", textures.for_page(content)
        if files.setdefault(name, content) != content:
            raise SetupError(f"web/ names two files called {name}: rename one")
        return name

    for name in [name for name in files if name.endswith(_TEXT)]:
        files[name] = _ASSET.sub(bring, files[name].decode("utf-8-sig")).encode()
    return files


if __name__ == "__main__":
    try:
        finish(Path(sys.argv[1]))
    except (SetupError, OSError) as error:
        say(str(error))
        sys.exit(1)
