import math

from godot import Color

from rules.core import ContentError
from scripts.services.art import make_figure
from tests.support.inside import frames, raises, spawn

PROPS = ("spike", "pitchfork", "torch", "stake", "staff", "garlic", "cross")
HUMAN = ("idle", "walk", "windup", "blow", "hurt", "fall")
PLAYER = ("idle", "strike", "perform", "hurt", "fall")
CAST = {
    "count": ("idle", "run", "strike", "roar", "slain", "burned"),
    "bat": ("fly",),
    "pilgrim": HUMAN,
    "huntress": HUMAN,
    "farmer": HUMAN,
    "pilgrim_captain": HUMAN,
    "garlic_captain": HUMAN,
    "huntress_captain": HUMAN,
    "priest": (*HUMAN, "ward"),
    "inquisitor": (*HUMAN, "ward"),
    "wanderer": PLAYER,
    "country": PLAYER,
}


def figure_of(root, name):
    figure = make_figure(name)
    figure.first_animation = CAST[name][0]
    root.add_child(figure)
    return figure, figure.get_node("Facing/Body")


def test_everyone_plays_every_animation_whichever_way_they_face(root):
    for name, animations in CAST.items():
        figure, body = figure_of(root, name)
        for direction in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            figure.face(*direction)
            for animation in animations:
                figure.play(animation)
                assert body.animation.startswith(animation) and body.is_playing(), name


def test_the_count_faces_four_ways_and_turns_without_losing_his_stride(root):
    count, body = figure_of(root, "count")
    assert body.animation == "idle_down"
    count.play("run")
    body.frame = 5
    seen = []
    for direction in ((3, 2), (2, -3), (-3, 2), (0, 0), (-2, 3)):
        count.face(*direction)
        count.play("run")
        seen.append((body.animation, body.global_transform.x.x > 0, body.frame))
    assert seen == [
        ("run_side", True, 5),
        ("run_up", True, 5),
        ("run_side", False, 5),
        ("run_side", False, 5),
        ("run_down", True, 5),
    ]


async def test_a_strike_restarts_lasts_as_long_as_asked_and_finishes_once(root):
    count, body = figure_of(root, "count")
    finished = []
    count.finished.connect(lambda: finished.append(count.animation))
    count.play("strike")
    await frames(10)
    count.play("strike", 0.2)
    assert body.frame == 0
    await frames(10)
    assert count.busy
    await frames(5)
    count.face(1, 0)
    await frames(5)
    assert not count.busy and finished == ["strike"]


def test_what_is_held_chooses_the_stab_or_the_chop(root):
    pilgrim, body = figure_of(root, "pilgrim")
    clips = {}
    for item in PROPS:
        pilgrim.hold(item)
        pilgrim.play("windup")
        clips[item] = body.animation
        assert pilgrim.get_node("Facing/Hand").get_child_count() == 2  # The thing and the fist.
    high = [item for item, clip in clips.items() if clip == "windup_high"]
    assert high == ["torch", "garlic", "cross"]
    pilgrim.hold("")
    assert not pilgrim.get_node("Facing/Hand").visible


def test_a_stab_points_where_it_is_aimed(root):
    pilgrim, _ = figure_of(root, "pilgrim")
    pitchfork = pilgrim.get_node("Facing/Hand/Pitchfork")
    for degrees in (0, 60, 135, -100, -170):
        pilgrim.aim(math.radians(degrees))
        pilgrim.play("blow")
        assert abs(math.degrees(pitchfork.global_transform.x.angle()) - degrees) < 1


def test_the_weapon_is_in_the_painted_hand_on_every_frame(root):
    for name in ("pilgrim", "farmer", "huntress_captain", "priest"):
        figure, body = figure_of(root, name)
        sheet = body.sprite_frames.get_frame_texture("idle", 0).atlas.get_image()
        for animation in HUMAN:
            figure.play(animation)
            for frame in range(body.sprite_frames.get_frame_count(body.animation)):
                body.frame = frame
                cell = body.sprite_frames.get_frame_texture(body.animation, frame)
                at = body.to_local(figure.hand_position()) + cell.get_size() / 2
                at = at - cell.margin.position + cell.region.position
                assert cell.region.has_point(at), (name, animation, frame)
                assert sheet.get_pixel(int(at.x), int(at.y)).a == 1, (name, animation, frame)


def test_a_torch_burns_upward_however_it_lies(root):
    torch = spawn(root, "res://scenes/arena/figures/torch.tscn")
    torch.point(2.0)
    assert abs(torch.get_node("Flame").global_rotation) < 1e-4


async def test_a_hit_whitens_and_holds_the_pose_for_a_moment(root):
    farmer, body = figure_of(root, "farmer")
    farmer.play("hurt")
    farmer.flash(0.1)
    farmer.freeze(0.2)
    assert body.self_modulate.r > 1
    await frames(10)
    assert body.self_modulate == Color(1, 1, 1) and body.frame == 0
    await frames(25)
    assert not farmer.busy


def test_an_unknown_animation_or_weapon_is_named(root):
    priest, _ = figure_of(root, "priest")
    with raises(ValueError, "priest.tres has no animation 'dance'"):
        priest.play("dance")
    with raises(ContentError, "no scene for 'ladle': add scenes/arena/figures/ladle.tscn"):
        priest.hold("ladle")
