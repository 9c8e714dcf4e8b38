"""The layout of the site.

index.html  service-worker.js  release.json  count-dawn-web.zip
RELEASE/    everything else, in a folder named by its hash, so that releases never mix
"""

import gzip
import hashlib
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools.dev.paths import STATE

BUDGET = 15_000_000  # Bytes, gzipped, that may be fetched before the menu.
WORKER = "service-worker.js"
LISTING = "release.json"
ARCHIVE = "count-dawn-web.zip"
STAGE = STATE / "export/web"
NOTICES = STAGE / "licenses"

Files = Mapping[str, bytes]


def write(folder: Path, top: Files, first: Files, later: Files, unfetched: Files) -> None:
    """`first` is what the menu needs. In `top`, $RELEASE and $RELEASE_JSON are filled in."""
    inner = {**first, **later, **unfetched}
    sums = [(name, hashlib.sha256(data).digest()) for name, data in {**top, **inner}.items()]
    release = hashlib.sha256(repr(sorted(sums)).encode()).hexdigest()[:12]
    listing = json.dumps(
        {
            "release": release,
            "first": {f"{release}/{name}": len(data) for name, data in first.items()},
            "later": {f"{release}/{name}": len(data) for name, data in later.items()},
        }
    ).encode()
    files = {f"{release}/{name}": data for name, data in inner.items()}
    for name, text in top.items():
        files[name] = text.replace(b"$RELEASE_JSON", listing).replace(b"$RELEASE", release.encode())
    files[LISTING] = listing

    with zipfile.ZipFile(folder / ARCHIVE, "w") as archive:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=1)


def exported_to(folder: Path) -> str | None:
    """The name of the release that is in a folder."""
    if not (folder / LISTING).is_file():
        return None
    listed = re.search(rb'"release": "([0-9a-f]{12})"', (folder / LISTING).read_bytes())
    return listed[1].decode() if listed else None


def gzipped_size(data: bytes) -> int:
    """At the level that web servers usually choose."""
    return len(gzip.compress(data, compresslevel=6))
