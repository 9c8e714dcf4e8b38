"""`python3 -m rules`: the rules alone, with no engine."""

import sys

from rules.runs.cli import main

if __name__ == "__main__":
    sys.exit(main())
