"""Keepsakes, tonics, Inspiration and events."""

from dataclasses import replace

import pytest

from rules.cards import report, restore, snapshot
from rules.core import DataError, Dice
from rules.modes.daydream import Action, Move, Phase, Run, offers, text
from rules.modes.daydream.chart import Place
from rules.modes.daydream.events import Inspired, Outcome
from rules.modes.daydream.glossary import TERMS
from rules.modes.daydream.model import Kind, Rarity
from rules.modes.daydream.moves import END_TURN, LEAVE
from tests.rules.cards.table import CONTENT, NEWEST, cards, dream, end_turn, play, played, reloaded


def won(place=Place.FIGHT, character="wanderer", hero=(), **setting):
    run = dream("blow", character, health=1, **setting)
    row = run.chart[0] = run.chart[0][:]
    row[run.route[0]] = replace(row[run.route[0]], place=place)
    for name, value in dict(hero).items():
        setattr(run.hero, name, value)
    play(run, "blow")
    return run


def begun(keepsakes="", character="wanderer", seed=1):
    run = Run.begin(NEWEST, character, seed)
    run.keepsakes = [NEWEST.keepsakes[key] for key in keepsakes.split()]
    return run


def test_the_wanderer_is_inspired_by_ending_a_fight_on_the_turnaround():
    assert [bar for bar in range(1, 13) if won(bar=bar).inspiration] == [11, 12]
    assert won(bar=4, keepsakes="napkin").inspiration == 1


@pytest.mark.parametrize(("bar", "gained"), [(10, 0), (11, 1), (12, 1), (1, 0)])
def test_the_last_card_inspires_though_a_discard_or_the_blues_strike_the_blow(bar, gained):
    ghost, blue = dream("fake_it ghost_note", bar=bar, health=15), dream("sob", bar=bar, health=3)
    play(ghost, "fake_it")
    ghost.play(Move(Action.CHOOSE, 0))
    play(blue, "sob")
    end_turn(blue)
    assert [(run.phase, run.inspiration) for run in (ghost, blue)] == [(Phase.REWARD, gained)] * 2


def test_a_fight_that_is_won_without_a_card_does_not_inspire():
    run = dream(bar=12, health=2, keepsakes="tear_bottle")
    end_turn(run)
    assert (run.phase, run.inspiration) == (Phase.REWARD, 0)


def test_country_is_inspired_by_winning_from_half_her_health():
    def gains(health, **setting):
        return won(character="country", hero={"health": health, "max_health": 60}, **setting)

    assert (gains(31).inspiration, gains(30).inspiration) == (0, 1)
    assert Inspired(1, 1) in gains(45, keepsakes="black_veil").events


def test_inspiration_is_reported_and_taught_only_where_it_exists():
    assert report(won(Place.ELITE, bar=12))["inspiration"] == 2
    assert "inspiration" not in report(Run.begin(CONTENT, "wanderer", 1))
    assert text.describe_inspiration(CONTENT, CONTENT.characters["country"]) == []


def test_inspiration_makes_rewards_wider_and_rarer():
    marks = (0, *NEWEST.tuning.inspiration.wider_at)
    assert [len(won(hero={"inspiration": n}).cards_offered) for n in marks] == [3, 4, 5]
    assert [len(won(Place.ELITE, hero={"inspiration": n}).keepsakes_offered) for n in marks] == [
        2,
        3,
        4,
    ]
    rares = []
    for inspiration in (0, 10):
        run, dice = begun(), Dice.seeded(1)
        run.hero.inspiration = inspiration
        offered = [card for _ in range(100) for card in offers.cards(run, (56, 38, 6), 3, dice)]
        rares.append(sum(card.rarity is Rarity.RARE for card in offered))
    assert rares[1] > 1.8 * rares[0]


def test_a_choice_that_needs_inspiration_does_not_spend_it():
    run = begun()
    run.phase, run.seen = Phase.EVENT, [NEWEST.happenings["cutting_contest"]]
    assert Move(Action.CHOOSE, 0) not in run.legal_moves()
    run.hero.inspiration = 4
    run.play(Move(Action.CHOOSE, 0))
    assert (run.inspiration, len(run.keepsakes)) == (4, 1)


@pytest.mark.parametrize("place", [Place.ELITE, Place.BOSS])
def test_a_captain_or_a_boss_leaves_a_prize_before_the_cards(place):
    run = won(place)
    offered = run.keepsakes_offered
    assert (run.phase, run.tonics) == (Phase.PRIZE, (run.tonic_won,))
    assert {each.great for each in offered} == {place is Place.BOSS}
    assert {each.character for each in offered} <= {"", "wanderer"}
    run.play(Move(Action.CHOOSE, 1))
    assert (run.phase, run.keepsakes) == (Phase.REWARD, offered[1:2])
    assert offered[1] not in offers.keepsakes(run, 99, Dice.seeded(1), great=offered[1].great)


def test_a_tonic_with_no_room_on_the_belt_is_sold():
    full = (NEWEST.tonics["bitters"],) * 3
    run, roomy = won(Place.ELITE, hero={"tonics": full}), won(Place.ELITE)
    assert (run.tonics, run.tonic_sold, run.hero.coins - roomy.hero.coins) == (full, True, 15)


def test_the_pedlar_sells_keepsakes_and_only_the_tonics_that_fit():
    run = begun()
    run.phase, run.curios, run.hero.coins = Phase.PEDLAR, offers.curios(run), 500
    run.hero.tonics = (NEWEST.tonics["bitters"],) * 2
    keepsake, _, tonic, _ = run.curios
    run.play(Move(Action.BUY_CURIO, 2))
    assert run.hero.coins == 500 - tonic.price
    run.play(Move(Action.BUY_CURIO, 0))
    run = reloaded(run)
    assert (run.keepsakes, run.tonics[-1]) == ([keepsake.item], tonic.item)
    assert run.legal_moves() == [Move(Action.BUY_CURIO, 1), LEAVE]


@pytest.mark.parametrize("key", NEWEST.tonics)
def test_a_tonic_does_something_and_takes_no_bar(key):
    run = dream("blow", bar=4)
    run.hero.tonics, run.hero.health = (NEWEST.tonics[key],), 20
    run.battle.discard = cards("wail", NEWEST)
    events = run.play(Move(Action.DRINK))
    assert len(events) > 1 or run.battle.choosing
    assert (run.tonics, run.hero.bar, run.battle.cards_this_turn) == ((), 4, 0)


def test_no_event_comes_twice_in_a_run_and_each_comes_in_its_own_act():
    for seed in range(20):
        run = begun(seed=seed)
        for run.act in NEWEST.acts:
            for _ in range(6):
                run.seen.append(offers.happening(run))
                assert run.seen[-1].act in ("", run.act.key)
        for _ in range(len(NEWEST.happenings) - len(run.seen)):
            run.seen.append(offers.happening(run))
        assert set(run.seen) == set(NEWEST.happenings.values())


def test_a_gamble_tells_the_outcome_that_it_pays():
    choice, ends = NEWEST.happenings["back_room"].choices[0], set()
    for seed in range(12):
        run = begun(seed=seed)
        run.phase, run.seen = Phase.EVENT, [NEWEST.happenings["back_room"]]
        ends.add((run.play(Move(Action.CHOOSE, 0))[0], run.hero.coins))
    lines = ((choice.outcome, 0), (choice.gamble.outcome, 150))
    assert ends == {(Outcome("back_room", line), coins) for line, coins in lines}
    assert text.describe_choice(NEWEST, choice) == ["Spend 50 coins", "50% chance: +150 coins"]


def test_a_keepsake_frees_a_bar_and_takes_none_away():
    run = reloaded(dream("wail", bar=6, keepsakes="spare_reed"))
    assert run.free_bars == {4, 6, 8, 11, 12}
    assert played(play(run, "wail")).paid == 0
    assert "6 with the Spare Reed" in TERMS["free"].meaning


def set_up(run, **values):
    for name, value in values.items():
        owner, _, field = name.partition("_")
        setattr(
            {"hero": run.hero, "my": run.battle, "foe": run.battle.foes[0]}[owner], field, value
        )


def foes(run):
    return [foe.health for foe in run.battle.foes]


# A keepsake, the cards played ("." ends the turn), the start, a reading, and that without and with.
BENT = [
    ("quilt", ".", {"my_block": 99}, lambda r: r.battle.block, 0, 8),
    ("jam_jar", ".", {}, lambda r: r.battle.breath, 3, 5),
    (
        "carpet_bag",
        ".",
        {"my_hand": cards("blow wail ember", NEWEST)},
        lambda r: len(r.battle.hand),
        5,
        7,
    ),
    (
        "hat_band",
        ".",
        {"my_hand": cards("blow tin_roof", NEWEST)},
        lambda r: r.battle.hand[0].key == "tin_roof",
        False,
        True,
    ),
    ("ice_pick", "blow", {"foe_block": 9}, foes, [100, 100], [94, 100]),
    ("domino", "blow", {"foe_health": 2}, foes, [0, 100], [0, 91]),
    ("cracked_bell", "blow", {"foe_shaken": 1}, foes, [91, 100], [88, 100]),
    (
        "tear_bottle",
        "blow",
        {"foe_health": 1, "foe_blues": 5},
        lambda r: r.battle.foes[1].blues,
        0,
        7,
    ),
    ("conch", "overblow", {"my_resonance": 6}, lambda r: r.battle.resonance, 0, 3),
    ("ear_plugs", ".", {"foe_move": "cut"}, lambda r: r.battle.shaken, 1, 0),
    ("ten_gallon_hat", "", {}, lambda r: r.battle.foes[1].grit, 0, 3),
    ("egg_timer", "kick " * 6, {}, lambda r: r.legal_moves() == [END_TURN], False, True),
    ("leather_strap", "barefoot", {"hero_health": 9, "my_block": 5}, lambda r: r.hero.health, 7, 9),
    (
        "cracked_mirror",
        "cornbread",
        {"hero_health": 30, "hero_max_health": 60},
        lambda r: r.stomp,
        8,
        9,
    ),
    ("rabbits_foot", ".", {"hero_health": 2, "foe_dazed": 1}, lambda r: r.hero.health, 0, 1),
    ("rabbits_foot", ".", {"hero_health": 2}, lambda r: r.hero.health, 0, 0),
]


@pytest.mark.parametrize(("key", "moves", "start", "read", "without", "with_it"), BENT)
def test_a_keepsake_changes_its_rule_in_a_fight(key, moves, start, read, without, with_it):
    readings = []
    for keepsakes in ("", key):
        hand = moves.replace(".", "") + " kick"
        run = dream(hand, "country", "card_sharp crow", keepsakes=keepsakes)
        set_up(run, **{name: v[:] if isinstance(v, list) else v for name, v in start.items()})
        for name in moves.split():
            end_turn(run) if name == "." else play(run, name)
        readings.append(read(run))
    assert readings == [without, with_it]


def test_a_corkscrew_doubles_a_tonic():
    run = dream(keepsakes="corkscrew")
    run.hero.tonics = (NEWEST.tonics["sarsaparilla"],)
    run.play(Move(Action.DRINK))
    assert run.battle.breath == 7


def test_keepsakes_that_work_after_a_fight():
    assert won(keepsakes="gold_tooth").coins_won == 0 < won().coins_won
    run = won(keepsakes="empty_frame red_pencil", seed=2)
    assert all(card.upgraded == (card.kind is Kind.ATTACK) for card in run.cards_offered)
    run.play(LEAVE)
    assert run.hero.max_health == run.character.health + 3
    run = dream("pawn_the_ring barefoot", "country", keepsakes="pawn_ticket", health=1)
    play(run, "pawn_the_ring")
    play(run, "barefoot")
    assert run.hero.max_health - run.hero.health == 2


def test_keepsakes_that_work_at_a_rest_or_the_pedlars():
    assert begun("wooden_nickel").removal_price == 39
    run = begun("hip_flask hammock")
    lane = run.exits[0]
    run.chart[0][lane] = replace(run.chart[0][lane], place=Place.REST)
    run.hero.health, run.hero.max_health = 10, 60
    run.play(Move(Action.TRAVEL, lane))
    run.play(Move(Action.UPGRADE, 0))
    assert (len(run.tonics), run.hero.health) == (1, 19)
    run.keepsakes.append(NEWEST.keepsakes["iron_lung"])
    assert run.rest_health == 9


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda run: run.update(keepsakes=["urn", "urn"]), r"run\.keepsakes: one is there twice"),
        (lambda run: run.update(keepsakes=["grail"]), r"run\.keepsakes\[0\].*grail"),
        (lambda run: run["hero"].update(tonics=["bitters"] * 4), r"run\.hero\.tonics"),
        (lambda run: run.update(keepsakes_offered=["urn"]), r"run\.keepsakes_offered"),
    ],
)
def test_impossible_loot_in_a_save_is_refused_by_field(spoil, complaint):
    data = snapshot(begun())
    spoil(data["run"])
    with pytest.raises(DataError, match=complaint):
        restore(NEWEST, data)
