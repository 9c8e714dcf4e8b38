"""Opening Daydream's real scenes, and finding things in them."""

from godot import load

from rules.modes.daydream import Phase, Run, offers, rewards
from scripts.modes.launch import Launch
from scripts.services.profile import profile
from tests.input import hands
from tests.input.hands import centre, until
from tests.rules.cards.table import CONTENT
from tests.support.inside import frames

FIELD = (520, 300)


async def open_game(root, run=None, **flags):
    hands.start_afresh()
    game = load("res://scenes/app/main.tscn").instantiate()
    game.launch = Launch(mode="daydream", seed=1, **{"bot": None, **flags})
    root.add_child(game)
    if "data_dir" not in flags:
        profile().open(None)
    if run:
        game.mode.take_up(run)
    await settle(game)
    return game


async def settle(game):
    await until(lambda: not game.mode.playback.busy)
    await hands.look(game)


async def click(point):
    hands.point_at(point)
    hands.mouse(point, True)
    hands.mouse(point, False)
    await frames(2)


async def drag(start, end):
    hands.point_at(start)
    hands.mouse(start, True)
    hands.point_at(end)
    await frames(2)
    hands.mouse(end, False)


def card(game, place):
    return centre(game.mode.screens.current.hand.slots[place])


def foe(game, place):
    return centre(game.mode.screens.current.field.foes[place])


def healths(run):
    return [each.health for each in run.battle.foes]


def words(face):
    return face.get_node("%Text").get_parsed_text()


def prompt(game):
    return game.mode.screens.current.get_node("%Prompt").text


def at_event(key, character="wanderer", content=CONTENT):
    run = Run.begin(content, character, 1)
    run.route.append(run.exits[0])
    run.phase, run.seen = Phase.EVENT, [content.happenings[key]]
    return run


def at_level_up(*boons):
    """A run that is owed two level-ups, and is offered these boons for the first."""
    run = Run.begin(CONTENT, "wanderer", 1)
    run.route.append(run.exits[0])
    rewards.add_fame(run, 45)
    run.phase, run.boons_offered = Phase.LEVEL_UP, [CONTENT.boons[key] for key in boons]
    return run


def at_pedlar(seed=1):
    run = Run.begin(CONTENT, "country", seed)
    run.route.append(run.exits[0])
    run.phase, run.wares, run.can_remove = Phase.PEDLAR, offers.wares(run), True
    run.hero.coins = 500
    return run


def out_of_reach(game):
    """The controls that take the focus, but that no arrows lead to from where it is."""
    reached = [hands.focused()]
    for control in reached:
        neighbours = {control.find_valid_focus_neighbor(side) for side in range(4)}
        reached += [each for each in neighbours if each and each not in reached]
    return [
        each.name
        for each in game.mode.screens.find_children("*", "Control", True, False)
        if each.focus_mode == each.FOCUS_ALL and each.is_visible_in_tree()
        if each not in reached
    ]
