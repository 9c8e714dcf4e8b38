"""Checks the import contracts in pyproject.toml. import-linter itself has no `python -m`."""

import sys

from importlinter.cli import lint_imports

if __name__ == "__main__":
    sys.exit(lint_imports(no_cache=True))
