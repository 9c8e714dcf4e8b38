"""Devices in, input frames out."""

from godot import Input

from rules.arena.events import CountHurt, Dashed
from rules.core import IDLE, InputFrame
from rules.modes import new_run
from scripts.services.input.hints import hints
from scripts.services.profile import profile
from tests.input import hands
from tests.input.hands import RT, axis, button, drag, finger, key, mouse, point_at, stick
from tests.support.inside import frames, spawn

STICK, STRIKE, DASH, ULTIMATE = (142, 570), (1150, 580), (1030, 624), (1210, 450)


class Rig:
    """The controls of a run that stands still, with the Count at (640, 410)."""

    def __init__(self, root, *, phone=False, in_control=True):
        hands.start_afresh(phone=phone)
        self.run = new_run("classic", seed=1)
        self.controls = spawn(root, "res://scenes/services/input/controls.tscn")
        if in_control:
            self.hand_over()

    def hand_over(self):
        while not self.run.in_control:
            self.run.step(IDLE)
        self.controls.show_run(self.run)

    def take(self):
        return self.controls.take_frame(640, 410)


def click(point):
    mouse(point, True)
    mouse(point, False)


def tap(point, index=0):
    finger(index, point, True)
    finger(index, point, False)


def test_keys_move_by_their_place_whatever_is_printed_on_them(root):
    rig = Rig(root)
    for place, printed in (("W", "Z"), ("W", "Ц"), ("Up", "Up")):
        key(place, True, printed)
        assert rig.take() == InputFrame(move_y=-1000)
        key(place, False, printed)
    key("S", True)
    key("D", True)
    assert rig.take() == InputFrame(move_x=707, move_y=707)


def test_a_click_between_two_ticks_strikes_once_toward_the_pointer(root):
    rig = Rig(root)
    point_at((900, 410))
    click((900, 410))
    assert [rig.take(), rig.take()] == [InputFrame(aim_x=1000, strike=True), InputFrame(aim_x=1000)]


def test_nothing_pressed_before_play_fires_on_its_first_frame(root):
    rig = Rig(root, in_control=False)
    profile().change(hold_to_strike=True)
    mouse((640, 630), True)
    key("Space", True)
    rig.hand_over()
    assert rig.take() == IDLE


def test_holding_strikes_once_unless_the_assist_is_on(root):
    rig = Rig(root)
    mouse((0, 410), True)
    assert [rig.take().strike for _ in range(3)] == [True, False, False]
    profile().change(hold_to_strike=True)
    assert [rig.take().strike for _ in range(3)] == [True, True, True]
    mouse((0, 410), False)
    assert not rig.take().strike


async def test_a_key_strikes_the_nearest_while_there_is_no_mouse_to_aim(root):
    rig = Rig(root)
    await hands.type_keys("J", "Shift", "Space", "E")
    assert rig.take() == InputFrame(strike_nearest=True, dash=True, ultimate=True, summon=True)


def test_a_resting_stick_moves_nothing_and_diagonals_are_no_faster(root):
    rig = Rig(root)
    stick(0.15, 0.15)
    stick(-0.15, 0.15, right=True)
    assert (rig.take(), hints().device) == (IDLE, "keyboard")
    stick(1, -1)
    frame = rig.take()
    assert (frame.move_x, frame.move_y, hints().device) == (707, -707, "pad")


async def test_twin_sticks_and_one_strike_for_a_triggers_whole_pull(root):
    rig = Rig(root)
    stick(1, 0)
    stick(0, -1, right=True)
    strikes = 0
    for pull in (0.1, 0.5, 0.7, 1.0, 0.9, 0.0):
        axis(RT, pull)
        await frames()
        frame = rig.take()
        strikes += frame.strike
    assert (strikes, frame) == (1, InputFrame(move_x=1000, aim_y=-1000))


async def test_the_pad_rumbles_as_hard_as_is_set_and_a_wound_outlasts_a_dash(root):
    rig = Rig(root)
    await hands.press(hands.X)
    profile().change(rumble=0.0)
    rig.controls.on_event(CountHurt(5, 95, "touch"))
    assert Input.get_joy_vibration_strength(hands.PAD).y == 0
    profile().change(rumble=0.5)
    rig.controls.on_event(CountHurt(5, 90, "touch"))
    rig.controls.on_event(Dashed(0, 0, 1, 0))
    assert Input.get_joy_vibration_strength(hands.PAD).y == 0.375


def test_bindings_that_clash_or_leave_no_strike_are_mended_with_a_notice(root):
    profile().take_notices()
    profile().change(bindings={"dash.key": "key:space", "strike.key": "", "strike.key2": ""})
    layout, (notice,) = hints().layout, profile().take_notices()
    profile().reset("bindings")
    assert [slot for slot, held in layout.items() if held == "key:Space"] == ["dash.key"]
    assert layout["strike.key"] == hints().layout["strike.key"] != ""
    assert "strike was left with no input" in notice.cause and "bound twice" in notice.cause


def test_hints_follow_the_device_and_the_bindings(root):
    Rig(root)
    assert hints().control_lines()[0].startswith("WASD to move")
    profile().change(bindings={"ultimate.key": "key:F"})
    assert hints().label("ultimate") == "F"
    button(hands.A, True)
    assert hints().label("ultimate") == "Y"
    assert hints().control_lines()[0].startswith("Left stick to move")


def test_the_joystick_is_proportional_and_grabbed_from_beyond_its_rim(root):
    rig = Rig(root, phone=True)
    finger(0, (142 + 95, 570), True)
    assert rig.take().move_x == 1000
    drag(0, (142 - 19.5, 570))
    assert rig.take().move_x == -500
    finger(0, STICK, False)
    assert rig.take() == IDLE


def test_three_fingers_work_at_once(root):
    rig = Rig(root, phone=True)
    finger(0, STICK, True)
    drag(0, (142, 500))
    finger(1, STRIKE, True)
    finger(2, DASH, True)
    assert rig.take() == InputFrame(move_y=-1000, aim_y=-1000, strike_nearest=True, dash=True)
    drag(1, STICK)
    finger(1, STICK, False)
    finger(2, DASH, False)
    assert rig.take() == InputFrame(move_y=-1000, aim_y=-1000)


def test_a_tap_strikes_toward_itself_once_and_not_again_as_a_click(root):
    rig = Rig(root, phone=True)
    tap((400, 410))
    assert [rig.take(), rig.take()] == [InputFrame(aim_x=-1000, strike=True), IDLE]


def test_a_tap_just_off_a_button_is_not_a_tap_on_the_floor(root):
    rig = Rig(root, phone=True)
    tap((1030 - 52 - 7, 624))
    assert rig.take() == InputFrame(dash=True)


def test_the_ultimates_button_is_there_only_at_full_wrath(root):
    rig = Rig(root, phone=True)
    tap(ULTIMATE)
    assert not rig.take().ultimate
    rig.run.count.wrath = 100.0
    rig.controls.show_run(rig.run)
    tap(ULTIMATE)
    assert rig.take().ultimate


def test_no_two_touch_buttons_overlap(root):
    buttons = Rig(root, phone=True).controls.get_node("TouchControls").buttons.values()
    for one in buttons:
        for other in buttons:
            assert one is other or one.gap_to(other.global_position) > other.radius


def test_a_computer_with_a_touchscreen_stays_a_desktop(root):
    rig = Rig(root)
    tap(DASH)
    frame = rig.take()
    assert (frame.strike, frame.dash, hints().device) == (True, False, "keyboard")


async def test_skipping_takes_two_unbroken_seconds(root):
    hands.start_afresh()
    prompt, skips = spawn(root, "res://scenes/services/input/skip_prompt.tscn"), []
    prompt.skipped.connect(lambda: skips.append(True))
    prompt.offer(True)
    for _ in range(2):
        key("Space", True)
        await frames(110)
        key("Space", False)
        await frames(2)
    assert skips == []
    key("Space", True)
    await frames(125)
    assert skips == [True]
