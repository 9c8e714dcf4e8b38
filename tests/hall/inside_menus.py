"""The menu, credits, debrief and pointer."""

from tempfile import TemporaryDirectory

from godot import KEY_ENTER, KEY_ESCAPE, KEY_M, KEY_R, ThemeDB, Vector2

from rules.arena import timeline
from rules.core import InputFrame
from rules.modes import new_run
from rules.runs.options import RunSummary
from rules.runs.registry import mode_of
from scripts.services.profile import profile
from tests.input import hands
from tests.support.inside import frames, press_key, spawn


def ended_run(*, at_dawn):
    run = new_run("classic", 77)
    for _ in range(timeline.RISE):
        run.step(InputFrame())
    if at_dawn:
        run.tally.last_wound = "torch"  # An old wound is not the cause.
        run.clock = run.night_length - 1
    while not run.over:
        run.step(InputFrame())
    return run


async def test_enter_starts_classic_once_and_the_menu_can_come_back(root):
    menu = spawn(root, "res://scenes/app/menu/menu.tscn")
    chosen = []
    menu.mode_chosen.connect(lambda mode: (chosen.append(mode), menu.close()))
    menu.open()
    await press_key(KEY_ENTER)
    await press_key(KEY_ENTER)
    await frames(20)
    assert chosen == ["classic"] and not menu.visible
    menu.open()
    await frames(20)
    assert chosen == ["classic"] and menu.visible
    await press_key(KEY_ENTER)
    assert chosen == ["classic", "classic"]


async def test_closed_screens_cost_nothing(root):
    menu = spawn(root, "res://scenes/app/menu/menu.tscn")
    debrief = spawn(root, "res://scenes/ui/debrief.tscn")

    def running():
        return [n.name for n in root.find_children("*", "", True, False) if n.can_process()]

    assert running() == ["Fade"]  # It must finish under a pause, and is idle otherwise.
    menu.open()
    debrief.open_for(ended_run(at_dawn=True))
    assert "Title" in running() and "Cheer" in running()
    menu.close()
    debrief.close()
    await frames(25)
    assert running() == ["Fade"] and not menu.get_node("Fade").is_playing()


def test_the_menu_names_and_explains_each_mode_and_offers_only_the_saves_that_exist(root):
    menu = spawn(root, "res://scenes/app/menu/menu.tscn")
    menu.open()
    starts = [entry.get_node("%Title").text for entry in menu.entries.values()]
    assert starts == ["Classic", "Blood Moon", "Daydream"]
    for mode, entry in menu.entries.items():
        blurb = entry.get_node("%Blurb")
        assert blurb.is_visible_in_tree() and blurb.text == mode_of(mode).blurb
    resume = menu.entries["classic"].resume
    assert not resume.visible
    with TemporaryDirectory() as folder:
        profile().open(folder)
        profile().save_run(RunSummary("classic", 1, 3), {})
        menu.open()
        profile().open(None)
    assert resume.visible and not menu.entries["daydream"].resume.visible


async def test_escape_leaves_the_credits(root):
    menu = spawn(root, "res://scenes/app/menu/menu.tscn")
    menu.open()
    menu.show_credits()
    assert not menu.get_node("%Page").visible
    await press_key(KEY_ESCAPE)
    assert menu.get_node("%Credits").has_focus() and not menu.get_node("%CreditsPage").visible


async def test_the_title_rests_on_dawn_and_down_but_never_on_the_gap(root):
    title = spawn(root, "res://scenes/app/menu/title.tscn")
    seen = ""
    for _ in range(8 * 60):
        await frames()
        vowels = [vowel for vowel in "AO" if title.get_node(f"Lettering/{vowel}").visible]
        seen += "".join(vowels) or "_"
    assert len(seen) == 8 * 60
    assert seen.startswith("A" * 175) and "O" * 29 in seen and "O_" in seen and "_A" in seen
    assert "_" * 6 not in seen


def test_the_debrief_names_the_true_cause(root):
    debrief = spawn(root, "res://scenes/ui/debrief.tscn")
    debrief.open_for(ended_run(at_dawn=True))
    assert debrief.get_node("%Cause").text == "The sun found you out of your coffin."
    assert "60 s" in debrief.get_node("%LastNight").text
    assert not debrief.get_node("%Best").visible
    debrief.open_for(ended_run(at_dawn=False), new_best=True)
    assert debrief.get_node("%Headline").text == "Slain"
    assert debrief.get_node("%Cause").text.startswith("The hunters")
    assert debrief.get_node("%Seed").text == "Seed 77" and debrief.get_node("%Best").visible


async def test_counted_things_move_and_a_row_of_none_is_still(root):
    debrief = spawn(root, "res://scenes/ui/debrief.tscn")
    run = ended_run(at_dawn=True)
    run.tally.kills = {"spike": 4, "farmer": 1, "priest": 2}
    debrief.open_for(run)
    totals = [debrief.get_node(f"%{column}Total").text for column in ("Hunters", "Bosses")]
    assert totals == ["5", "2"]
    await frames(10)
    for name, moves in (("Spike", True), ("Torch", False)):
        bob = debrief.get_node(f"%HuntersRows/{name}/Frame/Stand/Bob")
        assert bob.get_child_count() == 1
        assert (bob.position != Vector2(0, 0)) == moves
    for name, moves in (("Priest", True), ("GarlicCaptain", False)):
        figure = debrief.get_node(f"%BossesRows/{name}/Frame/Stand/Bob").get_child(0)
        assert figure.can_process() == moves


async def test_the_debrief_obeys_r_m_enter_and_escape_only_while_it_is_open(root):
    debrief = spawn(root, "res://scenes/ui/debrief.tscn")
    chosen = []
    debrief.restart_chosen.connect(lambda: chosen.append("restart"))
    debrief.menu_chosen.connect(lambda: chosen.append("menu"))
    await press_key(KEY_R)
    debrief.open_for(ended_run(at_dawn=True))
    for key in (KEY_R, KEY_M, KEY_ENTER, KEY_ESCAPE):
        await press_key(key)
    assert chosen == ["restart", "menu", "restart", "menu"]


async def test_the_jaws_hide_for_a_cinematic_but_not_for_its_pause(root):
    cursor = spawn(root, "res://scenes/ui/cursor.tscn")
    await frames(2)
    assert cursor.visible
    cursor.set_wanted(False)
    await frames(2)
    assert not cursor.visible
    root.get_tree().paused = True
    await frames(2)
    assert cursor.visible


async def test_the_jaws_follow_the_size_and_speed_settings(root):
    jaws = spawn(root, "res://scenes/ui/cursor.tscn").get_node("Jaws")
    profile().change(cursor_size=2.0, cursor_speed=0.5)
    await frames(2)
    pointer = jaws.position
    jaws.position = pointer + Vector2(100, 0)
    await frames()
    assert jaws.scale == Vector2(2, 2)
    assert round((jaws.position - pointer).x) == 42
    profile().reset("cursor_size", "cursor_speed")


async def test_the_jaws_bite_for_as_long_as_a_button_is_down(root):
    jaws = spawn(root, "res://scenes/ui/cursor.tscn").get_node("Jaws")

    async def gaps(ticks):
        seen = []
        for _ in range(ticks):
            await frames()
            seen.append(
                round(jaws.get_node("Lower").position.y - jaws.get_node("Upper").position.y)
            )
        return seen

    await frames(2)
    hands.mouse((9, 9), True)
    held = await gaps(42)
    hands.mouse((9, 9), False)
    assert min(held[:21]) == min(held[21:]) == -4
    assert set((await gaps(30))[16:]) == {6}


def test_headings_take_their_digits_from_the_text_face(root):
    font = ThemeDB.get_project_theme().get_font("font", "HeraldLabel")
    assert font.base_font.get_supported_chars() == "0123456789"
    assert font.fallbacks[0].get_font_name() == "Cinzel"
