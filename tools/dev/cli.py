"""The commands of `dev.py`."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from tools.dev import checks, packages, play, project
from tools.dev.paths import ROOT, VENV_PYTHON
from tools.dev.steps import SetupError, clean_environment, say

INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    """Answers a bad value with one line, not with the whole usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _play(flags: Sequence[str]) -> int:
    """Set up whatever is missing and start the game; `play --help` lists the game's flags."""
    return _become_engine(play.engine_arguments(flags))


def _test(arguments: Sequence[str]) -> int:
    """Lint, type-check and run every test; with arguments, run only pytest with them."""
    _offer_help("test", "[PYTEST ARGUMENTS]", arguments)
    return checks.run(project.set_up("test"), arguments)


def _edit(arguments: Sequence[str]) -> int:
    """Open the project in the Godot editor."""
    _offer_help("edit", "[ENGINE ARGUMENTS]", arguments)
    return _become_engine(["--editor", *arguments])


def _godot(arguments: Sequence[str]) -> int:
    """Run the engine on the set-up project with these arguments, and return its exit code."""
    return _become_engine(arguments)


def _assets(arguments: Sequence[str]) -> int:
    """Rebuild the sheets and the sound from their sources."""
    pipelines = ["art", "sound"]
    parser = _parser("assets")
    parser.add_argument("--only", choices=pipelines, help="rebuild just this kind")
    only = parser.parse_args(arguments).only
    packages.ensure_tools("assets")
    project.ensure_fonts()
    for name in [only] if only else pipelines:
        say(f"Building the {name}...")
        command = [str(VENV_PYTHON), "-m", f"tools.{name}"]
        if code := subprocess.call(command, cwd=ROOT, env=clean_environment()):
            return code
    project.set_up()
    return 0


def _setup(arguments: Sequence[str]) -> int:
    """Set up whatever is missing, and print the engine's path."""
    _parser("setup").parse_args(arguments)
    print(project.set_up().path)
    return 0


COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    "play": _play,
    "test": _test,
    "edit": _edit,
    "godot": _godot,
    "assets": _assets,
    "setup": _setup,
}


def main(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="dev.py",
        usage="dev.py COMMAND [ARGUMENTS]",
        description="Set up, play, test and export Count Dawn. Each command has its own --help.",
        epilog="commands:\n" + "\n".join(f"  {n:<8}{c.__doc__}" for n, c in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help=argparse.SUPPRESS)
    if not arguments:
        parser.print_help(sys.stderr)
        return 2
    command = COMMANDS[parser.parse_args(arguments[:1]).command]
    try:
        return command(arguments[1:])
    except (SetupError, OSError) as error:
        say(f"dev.py: {error}")
        return 1
    except KeyboardInterrupt:
        say("\ndev.py: interrupted. Run the command again to carry on from here.")
        return INTERRUPTED


def _parser(name: str) -> Parser:
    return Parser(prog=f"dev.py {name}", description=COMMANDS[name].__doc__, allow_abbrev=False)


def _offer_help(name: str, usage: str, arguments: Sequence[str]) -> None:
    """For a command that passes its arguments on: answer `--help` without setting up first."""
    parser = _parser(name)
    parser.usage = f"{parser.prog} {usage}"
    parser.parse_args([word for word in arguments if word in ("-h", "--help")])


def _become_engine(arguments: Sequence[str]) -> int:
    command = [str(project.set_up().path), "--path", str(ROOT), *arguments]
    if sys.platform == "win32":  # Its exec would hand the console back before the engine ends.
        return subprocess.call(command)
    os.execv(command[0], command)
