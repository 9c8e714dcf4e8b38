"""Writing the profile to a file and reading it back, through the settings' own dialog."""

from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.services.profile import profile
from tests.input import hands
from tests.support.inside import frames, spawn


async def choose(page, button, path):
    page.get_node(button).pressed.emit()
    dialog = page.get_node("FilePicker/Dialog")
    assert dialog.visible
    dialog.current_path = str(path)
    dialog.get_ok_button().pressed.emit()
    await frames(2)
    dialog.hide()


async def test_a_profile_is_written_loaded_and_undone(root):
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        hands.start_afresh(folder=folder / "saves")
        page = spawn(root, "res://scenes/app/shell/profile_page.tscn")
        said = []
        page.said.connect(said.append)
        profile().change(shake=0.0)
        await choose(page, "Write", folder / "Граф.json")

        profile().change(shake=0.5)
        (folder / "letter.json").write_text("[b]Dear Count[/b]")
        await choose(page, "Load", folder / "letter.json")
        assert said[-1].startswith("Nothing was loaded: ") and profile().settings.shake == 0.5
        assert not page.get_node("Undo").visible

        await choose(page, "Load", folder / "Граф.json")
        assert said[-1] == "The profile was loaded." and profile().settings.shake == 0.0
        assert page.get_node("Undo").visible
        page.get_node("Undo").pressed.emit()
        assert profile().settings.shake == 0.5
        profile().open(None)


async def test_a_paused_run_cannot_have_its_profile_replaced(root):
    hands.start_afresh()
    hands.tree().paused = True
    page = spawn(root, "res://scenes/app/shell/profile_page.tscn")
    hands.tree().paused = False
    assert page.get_node("Load").disabled and not page.get_node("Write").disabled
