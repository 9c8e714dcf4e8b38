"""The rows that the docs give as examples, added to a copy of the project and played."""

import re
import shutil

import pytest

from tests.support.engine import HEADLESS, ROOT, Engine
from tools.art.build import build

# For each page, the table that each of its examples goes into.
TABLES = {
    "hunters": ("blood_moon/enemies.toml", "classic/enemies.toml"),
    "relics": ("blood_moon/relics.toml", "blood_moon/evolutions.toml"),
    "rooms": ("arena/rooms.toml",),
}
DRAWINGS = {
    "blood_moon/crowd/my_woodsman": "blood_moon/crowd/brute",
    "cast/my_squire": "cast/pilgrim",
    "relics/my_war_horn": "relics/bone_whistle",
    "relics/my_last_trump": "relics/grave_bell",
}
COPIED = ("rules", "scripts", "scenes", "assets", "translations", "tests", ".godot")
MANIFEST = "pythonscript/pythonscript.gdextension"


def copy_project(folder):
    skipped = shutil.ignore_patterns("__pycache__", "dev", "editor", "shader_cache")
    for name in COPIED:
        shutil.copytree(ROOT / name, folder / name, ignore=skipped)
    (folder / "pythonscript").mkdir()
    (folder / "pythonscript/bin").symlink_to(ROOT / "pythonscript/bin")
    for path in (ROOT / MANIFEST, *ROOT.glob("*.tres")):
        shutil.copy(path, folder / path.relative_to(ROOT))
    settings = (ROOT / "project.godot").read_text("utf-8")
    (folder / "project.godot").write_text(re.sub(r"(?m)^enabled=.*addons.*", "", settings), "utf-8")


def add_rows(folder):
    for page, tables in TABLES.items():
        text = (ROOT / f"docs/content/{page}.md").read_text("utf-8")
        for table, row in zip(tables, re.findall(r"```toml\n(.*?)```", text, re.S), strict=True):
            with (folder / "rules/content" / table).open("a", encoding="utf-8") as file:
                file.write(f"\n[my_{row[1:]}")  # The docs' own key may have been taken.


def add_art(folder):
    raw, rooms = folder / "assets/raw", folder / "scenes/arena/rooms"
    for new, old in DRAWINGS.items():
        shutil.copy(raw / f"{old}.svg", raw / f"{new}.svg")
    build(raw, folder / "assets/sprites", list(DRAWINGS))
    hall = (rooms / "hall.tscn").read_text("utf-8")  # The editor's copy would get its own id.
    (rooms / "my_cellar.tscn").write_text(re.sub(r"\A.*", "[gd_scene format=3]", hall), "utf-8")


@pytest.mark.slow
def test_a_hunter_a_relic_and_a_room_are_each_one_row_and_one_file(engine, tmp_path):
    copy_project(tmp_path)
    add_rows(tmp_path)
    copy = Engine(engine.path, tmp_path)
    for mode, missing in (
        ("classic", "cast/my_squire"),
        ("blood-moon", "blood_moon/crowd/my_woodsman"),
    ):
        refused = copy.play("--headless", "--mode", mode, "--bot", "skilled")
        (line,) = refused.log.splitlines()
        assert refused.code == 2 and f"add assets/raw/{missing}.svg" in line

    add_art(tmp_path)
    assert copy.run("--headless", "--import", timeout=600).code == 0
    checks = {"INSIDE_TESTS": "tests.game.new_content classic blood_moon"}
    played = copy.run(*HEADLESS, "res://tests/support/inside.tscn", env=checks, timeout=600)
    assert played.assert_clean().log.count("@end passed") == 2, played.log
