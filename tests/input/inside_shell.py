"""Pause, interruptions, and the settings screen."""

from pathlib import Path
from tempfile import TemporaryDirectory

from godot import KEY_BACK, Input, ThemeDB

from scripts.services.input.hints import hints
from scripts.services.input.safe_area import SafeArea
from scripts.services.profile import profile
from scripts.services.storage.settings import DEFAULTS
from tests.input import hands
from tests.input.hands import (
    DOWN,
    LEFT,
    RB,
    RIGHT,
    START,
    A,
    B,
    centre,
    focused,
    press,
    system_says,
    tap,
    tree,
    type_keys,
)
from tests.support.inside import frames, press_key, spawn


def playing(root, **how):
    hands.start_afresh(**how)
    shell = spawn(root, "res://scenes/app/shell/shell.tscn")
    shell.pause_changed.connect(tree().set_pause)
    shell.set_playing(True)
    return shell


def sheet(shell):
    return next((each for each in shell.get_node("Sheets").get_children() if each.visible), None)


async def settings(root, tab=0, **how):
    shell = playing(root, **how)
    shell.pause()
    shell.open_settings(tab)
    await frames(2)
    return sheet(shell)


async def rebind(screen, row, slot):
    screen.find_child(row).get_node(f"Slots/{slot}").grab_focus()
    await type_keys("Enter")


async def test_esc_or_p_backs_out_of_settings_first_and_then_resumes(root):
    shell = playing(root)
    for back in ("Escape", "P"):
        await type_keys(back, "Down", "Enter")
        assert tree().paused and sheet(shell)
        await type_keys(back)
        assert tree().paused and not sheet(shell) and focused().name == "Settings"
        await type_keys(back)
        assert not tree().paused


async def test_there_is_nothing_to_pause_on_the_menu(root):
    playing(root).set_playing(False)
    await type_keys("Escape")
    assert not tree().paused


async def test_losing_focus_pauses_lets_go_and_deafens_the_pad(root):
    playing(root)
    hands.key("D", True)
    system_says("APPLICATION_FOCUS_OUT")
    assert tree().paused and not Input.is_action_pressed("move_right")
    await press(START, A)
    assert tree().paused
    system_says("APPLICATION_FOCUS_IN")
    await press(START)
    assert not tree().paused


def test_unplugging_a_pad_with_the_stick_held_stops_and_pauses(root):
    playing(root)
    hands.stick(1, 0)
    Input.joy_connection_changed.emit(hands.PAD + 1, False)
    assert not tree().paused
    Input.joy_connection_changed.emit(hands.PAD, False)
    assert tree().paused and not Input.is_action_pressed("move_right")


async def test_the_pads_back_button_does_not_pause_and_a_resting_stick_moves_no_focus(root):
    playing(root)
    await press(B)
    assert not tree().paused
    await press(START)
    hands.stick(0, 0.15)
    assert focused().name == "Resume"
    hands.stick(0, 1)
    assert focused().name == "Settings"


async def android_back():
    """As a phone may report one press: as a key, and twice as a request, a frame apart."""
    system_says("WM_GO_BACK_REQUEST")
    await press_key(KEY_BACK)
    system_says("WM_GO_BACK_REQUEST")
    await frames(12)


async def test_android_back_is_never_bound_to_an_action(root):
    screen = await settings(root, tab=3)
    await rebind(screen, "Dash", "Key")
    await press_key(KEY_BACK)
    assert profile().settings == DEFAULTS


async def test_android_back_closes_the_top_screen_or_pauses_and_never_quits(root):
    shell, seen = playing(root, phone=True), []
    shell.quit_chosen.connect(lambda: seen.append("quit"))
    await android_back()
    shell.open_settings()
    for _ in range(3):
        seen.append((tree().paused, sheet(shell) is not None))
        await android_back()
    assert seen == [(True, True), (True, False), (False, False)]
    assert tree().paused and not tree().quit_on_go_back


async def test_the_gate_lifts_only_its_own_pause(root):
    shell = playing(root, phone=True)
    for paused_by_player in (False, True):
        if paused_by_player:
            await tap((1224, 140))
        hands.resize(390, 844)
        await press(A)
        assert tree().paused and shell.get_node("RotateGate").visible
        hands.resize(1280, 720)
        await frames()
        assert tree().paused == paused_by_player


def test_a_tall_desktop_window_meets_no_gate(root):
    playing(root)
    hands.resize(600, 900)
    assert not tree().paused


async def test_the_pause_button_moves_clear_of_a_cutout(root):
    shell = playing(root, phone=True)
    SafeArea.pretend(tree(), (0, 0, 90, 0))
    await frames()
    assert tuple(shell.get_node("%PauseButton").global_position) == (1134, 140)


async def test_the_pad_alone_changes_and_resets_one_tab(root):
    screen = await settings(root)
    await press(DOWN)
    assert focused().name == "RedFriendly"
    await press(A, RB, RB, DOWN, LEFT, LEFT)
    assert (profile().settings.red_friendly, profile().settings.master_volume) == (True, 0.9)
    for _ in range(5):
        await press(DOWN)
    await press(LEFT)
    assert focused() is screen.get_node("%Reset")
    await press(A)
    assert (profile().settings.red_friendly, profile().settings.master_volume) == (True, 1.0)
    await press(RIGHT, A)
    assert focused().name == "Resume"


async def test_the_cursors_sliders_have_100_percent_in_the_middle(root):
    screen = await settings(root)
    for row, setting, ends in (
        ("CursorSize", "cursor_size", [0.5, 2.0, 1.0]),
        ("CursorSpeed", "cursor_speed", [0.25, 2.0, 1.0]),
    ):
        slider, seen = screen.get_node(f"%General/Rows/{row}/Slider"), []
        for ratio in (0.0, 1.0, 0.5):
            slider.ratio = ratio
            seen.append(getattr(profile().settings, setting))
        assert seen == ends


async def test_a_phone_builds_no_cursor_settings_and_a_tap_flips_a_switch_once(root):
    screen = await settings(root, phone=True)
    assert screen.get_node_or_null("%General/Rows/CursorSize/Slider") is None
    await tap(centre(screen.find_child("RedFriendly")))
    assert profile().settings.red_friendly
    await tap(centre(screen.get_node("%Reset")))
    assert profile().settings == DEFAULTS


async def test_the_palette_and_the_text_size_apply_at_once_and_come_off_again(root):
    palette, theme = playing(root).get_node("Display/Palette"), ThemeDB.get_project_theme()
    profile().change(red_friendly=True, text_size=1.3)
    assert (palette.visible, theme.get_font_size("font_size", "QuietLabel")) == (True, 26)
    profile().reset("red_friendly", "text_size")
    assert (palette.visible, theme.get_font_size("font_size", "QuietLabel")) == (False, 20)


async def test_a_conflict_is_named_the_two_trade_and_reset_undoes_it(root):
    screen = await settings(root, tab=3)
    await rebind(screen, "Dash", "Key")
    await type_keys("Space")
    assert screen.get_node("%Message").text == "Space was taken from Ultimate, which now has Shift."
    focused().release_focus()
    hands.key("Space", True)
    assert Input.is_action_pressed("dash") and not Input.is_action_pressed("ultimate")
    hands.key("Space", False)
    screen.get_node("%Reset").grab_focus()
    await type_keys("Enter")
    assert (hints().label("dash"), profile().settings) == ("Shift", DEFAULTS)


async def test_a_click_binds_on_its_slot_and_cancels_anywhere_else(root):
    screen = await settings(root, tab=3)
    slot, back = centre(screen.find_child("Dash").get_node("Slots/Key")), screen.get_node("%Back")
    for second_click, label in ((centre(back), "Shift"), (slot, "Left click")):
        for point in (slot, second_click):
            hands.point_at(point)
            hands.mouse(point, True)
            hands.mouse(point, False)
        assert (hints().label("dash"), screen.visible) == (label, True)


async def test_an_action_cannot_be_left_without_a_key(root):
    screen = await settings(root, tab=3)
    await rebind(screen, "AimUp", "Key")
    await type_keys("Space")
    assert screen.get_node("%Message").text == "Ultimate needs Space: give it another first."
    assert profile().settings == DEFAULTS


async def test_the_pad_can_bind_its_own_back_button_and_cancels_by_waiting(root):
    screen = await settings(root, tab=3)
    screen.find_child("Dash").get_node("Slots/Pad").grab_focus()
    await press(A, B)
    assert hints().label("dash") == "B" and screen.visible
    await press(A)
    await frames(305)
    await press(hands.Y)
    assert hints().label("dash") == "B"


async def test_the_player_is_told_once_of_a_damaged_file_and_of_a_failed_save(root):
    with TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_bytes(bytes(64))
        stack = playing(root, folder=folder).get_node("%Stack")
        profile().open(Path(folder, "settings.json.damaged-1", "not a folder"))
        profile().change(shake=0.0)
        profile().change(shake=0.5)
    assert [note.get_node("%Headline").text for note in stack.get_children()] == [
        "settings.json is damaged and has no usable backup.",
        "settings.json could not be saved.",
    ]
    await frames(610)
    assert stack.get_child_count() == 0


async def test_a_held_pad_direction_repeats_in_a_menu_and_on_a_slider(root):
    shell = playing(root)
    hands.stick(0, 1)  # Held over from the fight.
    await frames(2)
    shell.pause()
    await frames(40)
    assert focused().name == "Resume"
    hands.stick(0, 0)

    shell.open_settings(2)
    await frames(2)
    for push in (lambda down: hands.button(DOWN, down), lambda down: hands.stick(0, down)):
        shell.find_child("Tabs", True, False).grab_focus()
        push(True)
        visited = []
        for _ in range(38):
            await frames()
            visited.append(focused())
        push(False)
        assert len(set(visited[:25])) == 1 and len(set(visited)) == 3
        await frames(20)
        assert focused() is visited[-1]

    shell.find_child("Tabs", True, False).grab_focus()
    await press(DOWN)
    hands.button(LEFT, True)
    await frames(45)
    hands.button(LEFT, False)
    assert 0.6 <= profile().settings.master_volume <= 0.8
