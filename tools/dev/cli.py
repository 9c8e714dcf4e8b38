"""The commands of `dev.py`."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from rules.runs.flags import OneLineParser
from tools.addon import project_files
from tools.dev import checks, handover, packages, platforms, play, project
from tools.dev.paths import ROOT, VENV_PYTHON
from tools.dev.steps import SetupError, clean_environment, say
from tools.export import exporter, templates

INTERRUPTED = 130


def _play(flags: Sequence[str]) -> int:
    """Set up whatever is missing and start the game; `play --help` lists the game's flags."""
    from scripts.app.flags import parse

    if "--web" in flags:
        return _play_in_browser(flags)
    try:
        for_engine, for_game = play.split(flags)
    except ValueError as error:
        _parser("play").error(str(error))
    parse(for_game)  # Answers --help or a bad flag at once, with no set-up and no display.
    play.need_display(for_engine)
    os.environ.update(play.ALLOCATOR | play.exact_words(for_game))
    return _become_engine([*for_engine, "--", *for_game])


def _play_in_browser(arguments: Sequence[str]) -> int:
    from scripts.app.flags import parse
    from tools.web import server

    parser = _parser("play")
    parser.description = "Export for browsers if needed, serve the game on 127.0.0.1, and open it."
    parser.epilog = "The game's own flags, which `play --help` lists, go into the page's query."
    parser.add_argument("--web", action="store_true", required=True)
    parser.add_argument("--port", type=int, default=server.PORT, help="default: %(default)s")
    given, flags = parser.parse_known_args(arguments)
    flags = play.split_values(flags)
    if given.port not in range(65536):
        parser.error(f"--port: {given.port} is not from 0 to 65535")
    for flag in sorted(play.PATH_FLAGS.intersection(flags)):
        parser.error(f"{flag} names a file, which a page cannot reach")
    parse(flags)
    server.play(flags, given.port)
    return 0


def _test(arguments: Sequence[str]) -> int:
    """Lint, type-check and run every test; with arguments, run only pytest with them."""
    _offer_help("test", "[PYTEST ARGUMENTS]", arguments)
    return checks.run(project.set_up("test"), arguments)


def _edit(arguments: Sequence[str]) -> int:
    """Open the project in the Godot editor."""
    _offer_help("edit", "[ENGINE ARGUMENTS]", arguments)
    play.need_display(arguments)
    return _become_engine(["--editor", *arguments])


def _godot(arguments: Sequence[str]) -> int:
    """Run the engine on the set-up project with these arguments, and return its exit code."""
    return _become_engine(arguments)


def _resave(arguments: Sequence[str]) -> int:
    """Have the editor save every scene and resource, which puts them in its own layout."""
    parser = _parser("resave")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="only what is here")
    under = []
    for path in parser.parse_args(arguments).paths:
        if not path.exists() or ROOT not in path.resolve().parents:
            parser.error(f"{path} is no file or folder inside the project")
        under.append(f"res://{path.resolve().relative_to(ROOT).as_posix()}")
    script = "res://tools/dev/resave.py"
    return _become_engine(["--headless", "--editor", "--script", script, "--", *under])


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


def _export(arguments: Sequence[str]) -> int:
    """Export the game, with its interpreter, into a folder."""
    parser = _parser("export")
    parser.add_argument("platform", choices=platforms.NAMES)
    parser.add_argument("--arch", help="the processor: x86_64 or arm64, where there is a choice")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: dist/PLATFORM")
    parser.add_argument("--template", type=Path, metavar="FILE", help="an export template to use")
    parser.add_argument("--debug", action="store_true", help="export a debug build")
    given = parser.parse_args(arguments)
    try:
        target = platforms.find(given.platform, given.arch)
    except LookupError as error:
        parser.error(f"--arch: {error}")
    out = given.out or ROOT / "dist" / target.folder
    godot = project.set_up()
    print(exporter.export(godot, target, out, given.template, given.debug))
    return 0


def _addon(arguments: Sequence[str]) -> int:
    """Put a self-contained Python addon into another Godot project, which may be new."""
    rows = [row for row in platforms.TARGETS.values() if not row.builder]
    parser = _parser("addon")
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="the project")
    parser.add_argument(
        "--platform",
        action="append",
        default=[],
        choices=list(dict.fromkeys(name for row in rows for name in (row.name, row.key))),
        metavar="NAME",
        help="also for this platform, on every processor or on one: %(choices)s",
    )
    given = parser.parse_args(arguments)
    project_files.check(given.out)
    godot, own = project.set_up(), platforms.host()
    # An app for macOS holds both processors' Python, so rows that share a preset go together.
    presets = {row.preset for row in rows if row is own or {row.name, row.key} & {*given.platform}}
    command = [str(VENV_PYTHON), "-m", "tools.addon", str(godot.path), str(given.out.absolute())]
    command += [row.key for row in rows if row.preset in presets]
    code = subprocess.call(command, cwd=ROOT, env=clean_environment())
    if not code:
        print(given.out / project_files.HOME / "README.md")
    return code


def _bench(arguments: Sequence[str]) -> int:
    """Run the benchmarks, beside their GDScript baselines."""
    from tools.bench import suite

    known = suite.benchmarks()
    parser = _parser("bench")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "benchmarks:\n" + _listing(known)
    parser.add_argument("names", nargs="*", metavar="NAME", help="run only these")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument("--quick", action="store_true", help="take too few samples to quote")
    given = parser.parse_args(arguments)
    for name in set(given.names) - set(known):
        parser.error(f"no benchmark is called '{name}' (choose from {', '.join(known)})")
    project.set_up()
    suite.run(given.names, quick=given.quick, as_json=given.json)
    return 0


def _setup(arguments: Sequence[str]) -> int:
    """Set up whatever is missing, and print the engine's path."""
    parser = _parser("setup")
    parser.add_argument("--templates", action="store_true", help="fetch the export templates too")
    with_templates = parser.parse_args(arguments).templates
    godot = project.set_up()
    if with_templates:
        templates.install(godot)
    print(godot.path)
    return 0


COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    "play": _play,
    "test": _test,
    "edit": _edit,
    "godot": _godot,
    "resave": _resave,
    "assets": _assets,
    "export": _export,
    "addon": _addon,
    "bench": _bench,
    "setup": _setup,
}


def main(arguments: Sequence[str]) -> int:
    parser = OneLineParser(
        prog="dev.py",
        usage="dev.py COMMAND [ARGUMENTS]",
        description="Set up, play, test and export Count Dawn. Each command has its own --help.",
        epilog="commands:\n" + _listing(COMMANDS),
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


def _parser(name: str) -> OneLineParser:
    return OneLineParser(
        prog=f"dev.py {name}", description=COMMANDS[name].__doc__, allow_abbrev=False
    )


def _listing(documented: Mapping[str, object]) -> str:
    """A line for each name, from the first line of its docstring."""
    return "\n".join(f"  {n:<9}{str(d.__doc__).splitlines()[0]}" for n, d in documented.items())


def _offer_help(name: str, usage: str, arguments: Sequence[str]) -> None:
    """For a command that passes its arguments on: answer `--help` without setting up first."""
    parser = _parser(name)
    parser.usage = f"{parser.prog} {usage}"
    parser.parse_args([word for word in arguments if word in ("-h", "--help")])


def _become_engine(arguments: Sequence[str]) -> int:
    godot = project.set_up()
    project.make_way_for_an_editor()
    os.chdir(ROOT)  # As an argument, a path would have its %20 turned into a space.
    return handover.become([str(handover.past_the_wrapper(godot.path)), "--path", ".", *arguments])
