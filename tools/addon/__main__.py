"""python -m tools.addon ENGINE FOLDER [TARGET...]"""

import sys
from pathlib import Path

from tools.addon import install
from tools.dev import engine
from tools.dev.platforms import TARGETS
from tools.dev.steps import SetupError

if __name__ == "__main__":
    editor, folder, *keys = sys.argv[1:]
    try:
        install.install(engine.inspect(Path(editor)), Path(folder), [TARGETS[key] for key in keys])
    except (SetupError, OSError) as error:
        sys.exit(f"dev.py: {error}")
