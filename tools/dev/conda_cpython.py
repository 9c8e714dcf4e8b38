"""Install the game's CPython so that it can be shipped. Runs in `.venv`, which has py-rattler."""

import asyncio
import json
import os
import shutil
import sys
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

from tools.dev import conda
from tools.export import binaries


async def install(spec: str, subdir: str, prefix: Path, cache: Path, oldest: list[str]) -> None:
    if subdir.startswith("osx-"):
        records = await conda.solve(spec, subdir, cache, oldest)
        await asyncio.gather(*(_unpack(record, prefix, cache) for record in records))
    else:
        await conda.install(spec, subdir, prefix, cache, oldest)
    if subdir.startswith("linux-"):
        modules = list(prefix.glob("lib/python3*/lib-dynload/*.so"))
        binaries.rename_libraries(modules, prefix / "lib")


async def _unpack(record: rattler.RepoDataRecord, prefix: Path, cache: Path) -> None:
    """Place a package's files exactly as they were built.

    An install writes the prefix's path into some libraries. On macOS that breaks their signatures,
    which only a Mac could then renew, and nothing that a game uses reads that path.
    """
    package = cache / record.subdir / record.name.normalized
    shutil.rmtree(package, ignore_errors=True)
    await download_and_extract(rattler.Client(), record.url, package, record.sha256)
    paths = json.loads((package / "info/paths.json").read_bytes())["paths"]
    files = [each["_path"] for each in paths]
    for name in files:
        (prefix / name).parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(package / name):  # Windows may not have been able to make a link.
            shutil.move(package / name, prefix / name)
    # As much of an install's own record as the export needs to find the licences.
    listing = prefix / "conda-meta" / f"{package.name}.json"
    listing.parent.mkdir(exist_ok=True)
    known = {"name": package.name, "files": files, "extracted_package_dir": str(package)}
    listing.write_text(json.dumps(known), "utf-8")


if __name__ == "__main__":
    spec, subdir, prefix, cache, *oldest = sys.argv[1:]
    asyncio.run(install(spec, subdir, Path(prefix), Path(cache), oldest))
    os._exit(0)  # rattler's worker threads can crash an interpreter that is shutting down.
