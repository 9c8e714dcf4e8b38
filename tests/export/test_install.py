"""`pip install`, of a wheel and of a git URL, each into an environment of its own."""

import sys

import pytest

from tests.export.support import assert_played, bot_flags, copy_project, run, succeed

pytestmark = [pytest.mark.slow, pytest.mark.linux, pytest.mark.usefixtures("engine")]


@pytest.mark.parametrize("kind", ["wheel", "git"])
def test_the_command_plays_a_night_from_an_empty_folder(kind, tmp_path):
    source, venv, empty = (
        copy_project(tmp_path / "source"),
        tmp_path / "моя среда",
        tmp_path / "empty",
    )
    succeed([sys.executable, "-m", "venv", venv])
    site = next(venv.glob("lib/*/site-packages"))
    before = {path.name for path in site.iterdir()}
    if kind == "wheel":
        succeed([venv / "bin/pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, source])
        (wanted,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        for command in ("init", "add .", "commit -m Test"):
            succeed([*git, *command.split()])
        wanted = f"git+{source.as_uri()}"
    succeed([venv / "bin/pip", "install", wanted])
    source.rename(tmp_path / "gone")
    added = {path.name for path in site.iterdir()} - before
    assert {name.partition("-")[0] for name in added} == {"count_dawn"}

    own_cache = tmp_path / "мой кэш"
    empty.mkdir()
    fresh = {"COUNT_DAWN_CACHE": own_cache}
    answer = run([venv / "bin/count-dawn", *bot_flags(1)], cwd=empty, **fresh)
    assert_played(answer, empty / "report.json", nights=1)
    assert succeed([venv / "bin/count-dawn", "--stage", "list"], cwd=empty, **fresh).stderr == ""
