"""The `count-dawn` command: `dev.py play`, on a copy of the project in the user's cache.

Set-up builds inside the project, and site-packages may be read-only or shared, hence the copy.
"""

import shutil
import sys
from pathlib import Path

PROJECT = (
    Path(__file__).resolve().parent
)  # In the wheel, this file lies in the project's top folder.


def main() -> int:
    sys.path.insert(0, str(PROJECT))
    from tools.dev.handover import become
    from tools.dev.packages import remove
    from tools.dev.paths import cache
    from tools.dev.steps import Log, SetupError, Step, digest, file_states, say

    copy = cache() / "installed" / digest(PROJECT)[:12] / "project"
    files = [f for f in PROJECT.rglob("*") if f.is_file() and "__pycache__" not in f.parts]

    def refresh(log: Log) -> None:
        for stale in copy.glob("*"):
            if stale.name != ".venv":  # The slowest part to make, and it looks after itself.
                remove(stale)
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(PROJECT, copy, ignore=ignored, dirs_exist_ok=True)
        for launcher in ("__init__.py", "__main__.py"):
            (copy / launcher).unlink()

    try:
        Step(
            "Copying the game to the cache",
            "Set COUNT_DAWN_CACHE to a folder that you can write to.",
            copy.with_name("copy"),
            inputs=lambda: file_states(files),
            outputs=[copy / "dev.py"],
        ).ensure(refresh)
    except (SetupError, OSError) as error:
        say(f"count-dawn: {error}")
        return 1

    return become([sys.executable, str(copy / "dev.py"), "play", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
