"""What a benchmark is given: an exported release build, and ways to run it."""

import json
import os
import shutil
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from scripts.app.false_alarm import without_false_alarms
from tools.dev import cpython, project
from tools.dev.paths import ROOT
from tools.dev.platforms import LINUX
from tools.dev.steps import Command, SetupError, clean_environment
from tools.export import exporter

TIMEOUT_SECONDS = 900
_RESULT = "BENCH "


@dataclass
class Lab:
    folder: Path
    quick: bool  # Few samples: shows that a benchmark works, not what it measures.

    @cached_property
    def game(self) -> Path:
        """The launcher of an ordinary Linux release export, made when first wanted."""
        launcher = exporter.export(project.set_up(), LINUX, self.folder / "export")
        # The engine looks beside itself for whatever its pack lacks.
        scenes = "tools/bench/scenes"
        shutil.copytree(ROOT / scenes, launcher.parent / scenes)
        for package in ("tools", "tools/bench"):
            shutil.copy(ROOT / package / "__init__.py", launcher.parent / package)
        return launcher

    def scene(
        self, name: str, *, window: bool = False, flags: Sequence[str] = (), **options: object
    ) -> Any:
        """Run `scenes/NAME.tscn` in the export, and return what it gave `harness.finish`.

        Headless unless `window`, and either way at a fixed step that never waits for the clock.
        """
        override = self.game.parent / "override.cfg"
        main_scene = f"res://tools/bench/scenes/{name}.tscn"
        override.write_text(f'[application]\nrun/main_scene="{main_scene}"\n')
        command: list[str | Path] = [self.game, *flags]
        if window:
            command = [*_virtual_screen(), *command, "--audio-driver", "Dummy", "--fixed-fps", "60"]
        else:
            command.append("--headless")
        try:
            output = self.run(command, BENCH_OPTIONS=json.dumps(options), LIBGL_ALWAYS_SOFTWARE="1")
        finally:
            override.unlink()
        for line in output.splitlines():
            if line.startswith(_RESULT):
                return json.loads(line.removeprefix(_RESULT))
        raise SetupError(f"{main_scene} gave no result:\n{output}")

    def frames(self, **options: object) -> tuple[Any, Any]:
        """The `frame` scene at first, and once Mesa has no more shaders to compile for it."""
        # From empty caches, the second play is as slow as the first, and the third is not.
        plays = 1 if self.quick else 2 if (self.folder / "shaders").exists() else 3
        options |= {"sprites": 300, "length": 20, "rounds": 2 if self.quick else 12}
        taken = [self.scene("frame", window=True, flags=(), **options) for _ in range(plays)]
        return taken[0], taken[-1]

    def python(self, *arguments: str) -> Any:
        """Run the game's CPython in the checkout, with no engine, and parse the JSON it prints."""
        return json.loads(self.run([cpython.ensure(LINUX) / "bin/python", *arguments]))

    def run(self, command: Command, **variables: str) -> str:
        """Return a command's standard output. An engine error fails the benchmark."""
        private = {"XDG_DATA_HOME": str(self.folder / "data")}  # Not the player's own saves.
        private["MESA_SHADER_CACHE_DIR"] = str(self.folder / "shaders")  # Empty on every machine.
        with subprocess.Popen(
            command,
            cwd=ROOT,
            env=clean_environment() | private | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as process:
            try:
                output, errors = process.communicate(timeout=TIMEOUT_SECONDS)
            except (subprocess.TimeoutExpired, KeyboardInterrupt) as reason:
                os.killpg(process.pid, signal.SIGTERM)
                output, errors = process.communicate()
                if isinstance(reason, KeyboardInterrupt):
                    raise
        if process.returncode or "ERROR:" in without_false_alarms(errors + output):
            said = without_false_alarms(output + errors)[-4000:]
            raise SetupError(f"a benchmark failed (exit code {process.returncode}):\n{said}")
        return output


def _virtual_screen() -> list[str]:
    if not shutil.which("xvfb-run"):
        raise SetupError("this benchmark needs xvfb-run (on Debian: apt-get install xvfb xauth)")
    return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24"]
