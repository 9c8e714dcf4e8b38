from string import Formatter

from tools.translations.__main__ import ROOT, main
from tools.translations.catalogue import pseudo
from tools.translations.sources import collect, in_scene, in_script


def test_the_command_replaces_an_old_template_with_the_text_of_today(tmp_path, monkeypatch):
    template = tmp_path / "count_dawn.pot"
    template.write_text('msgid "A card that is gone"\nmsgstr ""\n', encoding="utf-8")
    monkeypatch.setattr("tools.translations.__main__.TEMPLATE", template)
    assert main([]) == 0
    written = template.read_text(encoding="utf-8")
    assert 'msgid "Garlic Captain"\nmsgstr ""\n' in written
    assert "A card that is gone" not in written


def test_the_template_draws_on_scenes_scripts_and_both_kinds_of_content():
    texts = collect(ROOT)
    assert "scenes/app/shell/pause_screen.tscn" in texts["Resume"]
    assert "scripts/services/input/skip_prompt.py" in texts["Hold {key} to skip"]
    assert "rules/content/classic" in texts["Garlic Captain"]
    assert "rules/content/daydream" in texts["Trouble"]
    assert "rules/modes/daydream/text.py" in texts["deal {n} damage"]


def test_every_placeholder_has_a_name_so_that_a_translator_can_move_it():
    for text in collect(ROOT):
        names = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
        assert all(name.isidentifier() for name in names), text


def test_a_scenes_texts_are_found_unless_translation_is_off():
    scene = r"""
[node name="Root" type="Control"]
tooltip_text = "Say \"ah\""

[node name="Seed" type="Label" parent="."]
auto_translate_mode = 2
text = "Sample"

[node name="Inner" type="Label" parent="Seed"]
text = "Another sample"

[node name="Tabs" type="TabBar" parent="."]
tab_0/title = "Two
lines"
"""
    assert list(in_scene(scene)) == ['Say "ah"', "Two\nlines"]


def test_a_scripts_literals_choices_and_tables_are_found():
    script = """
CAUSES: dict[str, str] = {"bulb": "Garlic"}
UNSHOWN = "res://scene.tscn"
def show(self, key):
    return tr("One " "line"), self.tr("Yes" if key else "No"), tr(CAUSES.get(key, "Unknown"))
"""
    assert list(in_script(script)) == ["One line", "Yes", "No", "Garlic", "Unknown"]


def test_the_mock_translation_leaves_placeholders_and_terms_alone():
    assert pseudo("gain {count} <Block>") == "«gáín {count} <Block>»"
