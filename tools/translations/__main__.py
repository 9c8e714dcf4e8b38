"""`python -m tools.translations`: write the template that translators start from."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.translations.catalogue import pseudo, render
from tools.translations.sources import collect

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = ROOT / "translations" / "count_dawn.pot"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.translations",
        description="Write translations/count_dawn.pot from the scenes, scripts and content.",
    )
    parser.add_argument(
        "--pseudo",
        type=Path,
        metavar="FILE",
        help="write an accented mock translation (locale eo) to this .po file instead",
    )
    options = parser.parse_args(arguments)
    texts = collect(ROOT)
    path = options.pseudo or TEMPLATE
    content = render(texts, "eo", pseudo) if options.pseudo else render(texts)
    try:
        path.write_text(content, encoding="utf-8", newline="\n")
    except OSError as error:
        print(f"{path}: it cannot be written ({error.strerror})", file=sys.stderr)
        return 1
    print(f"Wrote {len(texts)} texts to {path}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
