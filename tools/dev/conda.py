"""Install conda-forge packages and what they need. Runs in `.venv`, which has py-rattler."""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def solve(
    spec: str, subdir: str, cache: Path, oldest: list[str]
) -> list[rattler.RepoDataRecord]:
    """`oldest` describes the system to solve for, as virtual packages such as `__glibc=2.28`."""
    build = rattler.BuildString("0")
    system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), build)
        for name, version in (each.split("=") for each in oldest)
    ]
    platform = rattler.Subdir(subdir)
    print("Reading the package index", flush=True)
    records = await rattler.solve(
        ["conda-forge"],
        spec.split("; "),
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        platforms=[platform, "noarch"],
        virtual_packages=system,
    )
    print("Installing", *(f"{each.name.normalized}={each.version}" for each in records), flush=True)
    return records


async def install(spec: str, subdir: str, prefix: Path, cache: Path, oldest: list[str]) -> None:
    records, platform = await solve(spec, subdir, cache, oldest), rattler.Subdir(subdir)
    await rattler.install(records, prefix, cache_dir=cache, platform=platform, show_progress=False)


if __name__ == "__main__":
    spec, subdir, prefix, cache, *oldest = sys.argv[1:]
    asyncio.run(install(spec, subdir, Path(prefix), Path(cache), oldest))
    os._exit(0)  # rattler's worker threads can crash an interpreter that is shutting down.
