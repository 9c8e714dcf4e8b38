"""Install one conda-forge package and what it needs. Runs in `.venv`, which has py-rattler."""

import asyncio
import os
import sys
from pathlib import Path

import rattler

# Solving for a stated system, not for this one, keeps exports to the official template's glibc.
SYSTEMS = {
    "linux-64": {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"},
    "win-64": {"__win": "10"},
}


async def install(spec: str, subdir: str, prefix: Path, cache: Path) -> None:
    build = rattler.BuildString("0")
    system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), build)
        for name, version in SYSTEMS[subdir].items()
    ]
    platform = rattler.Subdir(subdir)
    print("Reading the package index", flush=True)
    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        platforms=[platform, "noarch"],
        virtual_packages=system,
    )
    print("Installing", *(f"{each.name.normalized}={each.version}" for each in records), flush=True)
    await rattler.install(records, prefix, cache_dir=cache, platform=platform, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4])))
    os._exit(0)  # rattler's worker threads can crash an interpreter that is shutting down.
