"""What only a developer needs: the script editor's aids, the debugger and the profiler.

The build puts this package beside `site/`, with the third-party packages that it uses, so no
export holds it. It is loaded in the editor, and in a game that the editor is debugging.
"""

import os
import sys

FOLDER = os.path.dirname(__file__)


def offer_packages() -> None:
    """Makes Jedi and Pyflakes importable."""
    packages = os.path.join(FOLDER, "packages")
    if packages not in sys.path:
        sys.path.append(packages)
