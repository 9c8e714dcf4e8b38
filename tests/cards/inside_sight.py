"""Nothing in Daydream lies over what the player needs to read."""

from itertools import combinations, product

from godot import Vector2, load

from rules.modes.daydream import Run
from scripts.services.profile import profile
from tests.cards.playing import at_event, at_level_up, at_pedlar, open_game, settle
from tests.input import hands
from tests.input.hands import type_keys
from tests.rules.cards.table import CONTENT, NEWEST, dream, fight, play
from tests.support.inside import frames

SHAPES = ((1280, 720), (844, 390))
WAYS = list(product(SHAPES, (1.0, 1.3)))
CROWD = "pilgrim_captain farmer novice warden"
TEN = "shatter open_chord last_dollar blow lowdown echo_chamber glare overblow chug trill"


def arrange(shape, text_size):
    hands.resize(*shape)
    profile().change(text_size=text_size)


def meet(one, other):
    return one.get_global_rect().grow(-1).intersects(other.get_global_rect())


def shown(screen, *names):
    found = (each for name in names for each in screen.find_children(name, "Control", True, False))
    return [each for each in found if each.is_visible_in_tree()]


def type_size(face):
    """In pixels of the canvas."""
    return face.get_node("%Text").get_theme_font_size("normal_font_size") * face.scale.x


def fits(face):
    label = face.get_node("%Text")
    return label.get_content_height() <= label.size.y


async def test_no_tip_covers_a_card_a_stop_a_button_or_a_fighters_numbers(root):
    game = await open_game(root)
    tips, screens, covered, seen = game.mode.get_node("%Tips"), game.mode.screens, [], 0
    won = fight("blow", health=1)
    play(won, "blow")
    runs = (
        fight("overblow lowdown broken_string trill moan", foes=CROWD),
        Run.begin(CONTENT, "wanderer", 1),
        won,
        at_pedlar(),
        at_level_up("backbeat", "born_blue", "grand_entrance"),
        at_event("belfry"),
    )
    for run, way in product(runs, (WAYS[0], WAYS[1], WAYS[3])):
        arrange(*way)
        game.mode.take_up(run if run is not game.mode.run else run.copy())
        await frames(30 if run.battle else 3)
        screen = screens.current
        needed = screen.find_children("*", "BaseButton", True, False)
        needed = [each for each in needed if each.is_visible_in_tree()]
        needed += shown(screen, "CardFace*", "Card", "Bubble", "Health", "Statuses", "Price")
        needed += screen.hand.faces if run.battle else []
        for control in shown(screen, "*"):
            if control.focus_mode == control.FOCUS_ALL:
                control.grab_focus()
                await frames(8 if run.battle else 4)
                seen += tips.visible
                if tips.visible:
                    assert tips.get_viewport_rect().encloses(tips.get_global_rect())
                    covered += [(control.name, it.name, way) for it in needed if meet(tips, it)]
    arrange(*WAYS[0])
    assert covered == [], covered
    assert seen > 60


async def test_a_raised_card_covers_nobodys_health_or_statuses(root):
    game = await open_game(root)
    for hand in ("blow wail bend hum trill", TEN):
        run = fight(hand, "country", foes=CROWD)
        run.battle.grit = 2
        game.mode.take_up(run)
        await settle(game)
        screen = game.mode.screens.current
        for slot, face in zip(screen.hand.slots, screen.hand.faces, strict=False):
            slot.grab_focus()
            await frames(20)
            assert face.scale.x > 1.05
            assert [it for it in shown(screen, "Health", "Statuses") if meet(face, it)] == []


async def test_damage_numbers_stay_below_every_intent(root):
    run = fight("bat_swarm moan", foes=CROWD)
    game = await open_game(root, run)
    field, numbers = game.mode.screens.current.field, 0
    await type_keys("1", "1")
    for _ in range(50):
        await frames(3)
        for floater in (it for it in field.get_children() if it.has_node("Lift/Words")):
            numbers += 1
            label = floater.get_node("%Words")
            ink = label.get_global_transform() * label.get_character_bounds(0)
            ink = ink.grow_individual(0, -ink.size.y / 5, 0, 0)
            assert not any(ink.intersects(it.get_global_rect()) for it in shown(field, "Bubble"))
    assert numbers > 50


async def test_every_card_of_any_hand_can_be_read_where_it_lies(root):
    game = await open_game(root)
    game.mode.keeper.pointing = True
    for (shape, text_size), count in product(WAYS, (6, 7, 10)):
        arrange(shape, text_size)
        game.mode.take_up(fight(" ".join(TEN.split()[:count])))
        await frames(45)
        faces = game.mode.screens.current.hand.faces
        texts = [face.get_node("%Text") for face in faces]
        assert min(map(type_size, faces)) >= 17.5, (shape, count)
        assert all(map(fits, faces)), (shape, count)
        assert not any(meet(*pair) for pair in combinations(texts, 2)), (shape, count)
    arrange(*WAYS[0])


async def test_cards_in_hand_follow_the_text_size_at_once(root):
    game = await open_game(root, fight("blow lullaby showstopper moonshine lowdown"))
    faces = game.mode.screens.current.hand.faces
    await frames(30)
    before = [type_size(face) for face in faces]
    profile().change(text_size=1.3)
    await frames(3)
    growth = [type_size(face) / was for face, was in zip(faces, before, strict=True)]
    arrange(*WAYS[0])
    assert min(growth) > 1.24, growth


async def test_every_cards_words_fit_it_whole_and_in_a_hand_of_ten(root):
    hands.start_afresh()
    face, run = load("res://scenes/modes/daydream/card_face.tscn").instantiate(), dream()
    root.add_child(face)
    too_long = []
    for size in (Vector2(172, 236), Vector2(173, 133)):
        face.reshape(size, 1.0)
        for each in NEWEST.cards.values():
            face.show_card(run, each)
            too_long += [] if fits(face) else [each.key]
    assert too_long == [], too_long
