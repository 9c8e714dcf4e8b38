"""A translator's path: fill in the template, load it, and find nothing left in English."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from godot import Button, Label, ProjectSettings, RichTextLabel, TabBar, TranslationServer, load

from rules.progress import Progress
from rules.runs.options import RunSummary
from scripts.services.profile import profile
from tests.input import hands
from tests.input.inside_journeys import leave, start_game
from tests.support.inside import frames
from tools.translations.catalogue import CLOSE, OPEN, pseudo, render
from tools.translations.sources import collect

KEY_CAPS = {"Menu"}  # Printed on the pad itself.


def mock_translation(folder):
    def filled(entry):
        text = json.loads(entry[1])
        return f"msgid {entry[1]}\nmsgstr {json.dumps(pseudo(text), ensure_ascii=False)}"

    template = render(collect(Path(ProjectSettings.globalize_path("res://"))))
    content = re.sub(r'msgid (".+")\nmsgstr ""', filled, template)
    path = Path(folder, "eo.po")
    path.write_text(content.replace("Language: ", "Language: eo", 1), encoding="utf-8")
    return load(str(path))


def texts_on_screen(node):
    if isinstance(node, Label | Button | RichTextLabel | TabBar) and node.is_visible_in_tree():
        if isinstance(node, TabBar):
            yield from (node.atr(node.get_tab_title(tab)) for tab in range(node.tab_count))
        else:
            yield node.get_parsed_text() if isinstance(node, RichTextLabel) else node.atr(node.text)
    for child in node.get_children():
        yield from texts_on_screen(child)


def untranslated(node):
    """Words outside the mock translation's marks."""
    outside = (re.sub(f"(?s){OPEN}.*({CLOSE}|$)", "", text) for text in texts_on_screen(node))
    return {text for text in outside if re.search(r"[a-z]{2}", text)} - KEY_CAPS


async def test_every_screen_of_a_night_is_translated(root):
    with TemporaryDirectory() as folder:
        translation = mock_translation(folder)
        TranslationServer.add_translation(translation)
        game = await start_game(root, data_dir=Path(folder))
        try:
            game.shell.open_settings()
            game.shell.get_node("Sheets/SettingsScreen").find_child("Language").grab_focus()
            await hands.look(game)
            await hands.type_keys("Enter", "Enter")
            assert profile().settings.language == "eo"
            assert "«Réd-fríéndly pálétté»" in texts_on_screen(game)
            await hands.type_keys("Escape")
            missed = untranslated(game)

            profile().finish_run(
                RunSummary("classic", 1, 2, "killed", tallies={"blood": 9}, earns=False)
            )
            profile().grant(Progress(met={"classic": {"hunters": frozenset({"pilgrim"})}}))
            for tab in range(3):
                crypt = game.open_crypt(tab)
                missed |= untranslated(game)
            crypt.records.run_chosen.emit(0)
            missed |= untranslated(game)
            for tab in range(4):
                game.shell.open_settings(tab)
                missed |= untranslated(game)
            await hands.look(game)
            await hands.type_keys("Escape")

            profile().change(cold_open_once=True, cold_open_seen=True)
            game.menu.mode_chosen.emit("classic")
            run = game.mode.run
            await hands.until(lambda: run.in_control)
            run.blood = run.quota
            await frames(200)
            game.shell.pause()
            missed |= untranslated(game)
            game.shell.resume()
            run.clock = run.night_length - 1
            await hands.until(lambda: game.mode.debrief.is_open)
            await frames(60)
            missed |= untranslated(game)
        finally:
            profile().reset("language")
            TranslationServer.remove_translation(translation)
            await leave(game)
    assert not missed, f"The template lacks {missed}"
