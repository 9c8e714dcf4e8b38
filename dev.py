#!/usr/bin/env python3
"""Set up, play, test and export Count Dawn. `python3 dev.py --help` lists the commands."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an old Python meets first.
        sys.exit("dev.py needs Python 3.11 or later, and this is " + sys.version.split()[0])

    from tools.dev.cli import main

    sys.exit(main(sys.argv[1:]))
