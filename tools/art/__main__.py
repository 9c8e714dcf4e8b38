"""`python -m tools.art`: build the game's textures from their source drawings."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.art.build import build
from tools.art.drawing import SourceError

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.art",
        description="Build textures and sprite sheets from source drawings.",
    )
    parser.add_argument(
        "source",
        nargs="?",
        type=Path,
        default=ASSETS / "raw",
        metavar="SOURCE_FOLDER",
        help="where the drawings are (default: assets/raw)",
    )
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="NAME",
        help="build just this group or drawing, such as hall or cast/count; may be repeated",
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=ASSETS / "sprites",
        metavar="FOLDER",
        help="where the textures go (default: assets/sprites)",
    )
    options = parser.parse_args(arguments)
    try:
        changed = build(options.source, options.out, options.only)
    except (SourceError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    for path in changed:
        print(f"wrote {path}")
    print(f"Art is up to date; files changed: {len(changed)}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
