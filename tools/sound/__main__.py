"""Render the scores and effect recipes that have changed into the game's sound files."""

import argparse
import sys
from pathlib import Path

from tools.sound import measure, picture
from tools.sound.build import build, stale
from tools.sound.errors import SoundError

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument(
        "sources",
        nargs="?",
        type=Path,
        default=ASSETS / "raw/sound",
        help="the .toml files' folder",
    )
    parser.add_argument("--out", type=Path, help="default: sound/ beside the sources' raw/ folder")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--force", action="store_true", help="render unchanged sounds too")
    job.add_argument("--check", action="store_true", help="only name what is out of date")
    job.add_argument("--measure", action="store_true", help="only print the built files' levels")
    job.add_argument("--pictures", type=Path, metavar="DIR", help="only draw the built files")
    options = parser.parse_args(arguments)
    raw = options.sources.resolve().parent
    if options.out is None and raw.name != "raw":
        parser.error(f"{options.sources} is not inside a raw/ folder, so --out is needed")
    out = options.out or raw.parent / "sound"
    try:
        if options.measure:
            print(measure.table(out))
        elif options.pictures:
            picture.draw_all(out, options.pictures)
        elif options.check:
            names = stale(options.sources, out)
            print(f"Out of date: {', '.join(names)}" if names else "Every sound is up to date")
            return 1 if names else 0
        else:
            files = build(options.sources, out, force=options.force)
            print(f"Rendered {len(files)} into {out}" if files else "Every sound is up to date")
    except (SoundError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
