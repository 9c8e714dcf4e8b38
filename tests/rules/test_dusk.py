"""Blood Moon's dusk: the purse, the altars, the omens, and what a build comes to."""

import pytest

from rules.arena.events import Phase
from rules.content.blood_moon import load_content
from rules.core import IDLE, DataError, InputFrame
from rules.modes import new_run, restore_run
from rules.modes.blood_moon import pool, sheet, text
from rules.modes.blood_moon.events import (
    AltarRefused,
    Evolved,
    GiftsOffered,
    OmenTaken,
    SchoolBonusGained,
)
from rules.modes.blood_moon.relics import Rarity, School, Stat
from rules.modes.blood_moon.tuning import Service
from rules.runs.session import Session
from tests.rules.arrange import horde, hunting, play, pour, step_into_coffin, take, until, what

CONTENT = load_content()


def at_dusk(*relics, purse=0, **options):
    run = hunting(mode="blood-moon", **options)
    run.relics, run.purse = [run.content.relics[key] for key in relics], purse
    run.gifts_due = 0
    run.grow()
    run.step(IDLE)
    return run


def altar(run, service):
    (found,) = (each for each in run.altars if each.service is service)
    return found


def under(omen, **options):
    run = at_dusk(**options)
    run.gifts = []
    run.step(IDLE)
    run.portents[0].omen = run.content.omens[omen]
    take(run, run.portents[0])
    return run


@pytest.mark.parametrize(("edition", "clock", "purse"), [(2, 0, 30), (2, 2400, 70), (1, 0, 0)])
def test_only_blood_past_the_quota_is_his_to_spend_and_dawn_doubles_it(edition, clock, purse):
    run = horde(at=(1150, 240), edition=edition)
    run.blood, run.clock = run.quota - 10, clock
    pour(run, 40)
    play(run, 30)
    assert run.purse == purse


@pytest.mark.parametrize("room", CONTENT.rooms)
def test_a_gift_leads_to_two_omens_and_an_omen_starts_the_night(room):
    run = at_dusk(room=room)
    take(run, run.gifts[0])
    play(run, 120)  # An omen has appeared under his feet, and is not taken by standing still.
    assert (run.phase, len(run.portents), run.omen) == (Phase.GIFTS, 2, None)
    wanted = run.portents[0].omen = run.content.omens["thin_blood"]
    assert OmenTaken in map(type, take(run, run.portents[0]))
    assert (run.phase, run.omen, run.stands, run.choices) == (Phase.HUNT, wanted, [], 2)


@pytest.mark.parametrize("character", CONTENT.vampires)
def test_nobody_takes_a_gift_by_walking_across_it_however_slowed(character):
    slowing = [key for key, relic in CONTENT.relics.items() if relic.stats.get(Stat.SPEED, 0) < 0]
    run = at_dusk(*slowing, character=character)
    gift, reach = run.gifts[1], run.tuning.gifts.reach
    run.count.x, run.count.y = gift.x - reach - 10, gift.y
    play(run, 45, InputFrame.of(move=(1, 0)))
    assert run.count.x > gift.x + reach and gift in run.gifts


def test_the_font_sells_gift_after_gift_at_a_rising_price_until_he_cannot_pay():
    run, prices = at_dusk(purse=500), []
    while True:
        run.gifts[1].relic = run.content.relics["stone_heart" if prices else "long_fangs"]
        take(run, run.gifts[1])
        font = altar(run, Service.MORE)
        price = font.price
        if AltarRefused in map(type, take(run, font)):
            break
        prices.append(price)
    assert len(prices) > 1
    assert prices == sorted(set(prices))
    assert (run.purse, len(run.relics)) == (500 - sum(prices), len(prices) + 1)
    assert run.purse < price


def test_a_reroll_offers_three_other_relics_and_standing_on_does_not_roll_again():
    run = at_dusk(purse=500)
    before, dice = {gift.relic for gift in run.gifts}, altar(run, Service.REROLL)
    price = dice.price
    take(run, dice)
    play(run, 200)
    assert len({gift.relic for gift in run.gifts} - before) == 3
    assert (run.purse, run.choices) == (500 - price, 1)


def test_a_banished_gift_is_replaced_and_never_comes_again():
    run = at_dusk(purse=500)
    doomed, brazier = run.gifts[2].relic, altar(run, Service.BANISH)
    price = brazier.price
    for banishing in (True, False, True):
        take(run, brazier)
        assert (run.banishing, run.purse) == (banishing, 500)
    run = restore_run(run.snapshot())
    take(run, run.gifts[2])
    assert (run.relics, run.purse, len(run.gifts)) == ([], 500 - price, 3)
    run.gifts = []
    assert set(run.content.relics.values()) - set(pool.relics(run)) == {doomed}


def test_the_chalice_heals_and_takes_nothing_from_the_unhurt():
    run = at_dusk(purse=500)
    assert AltarRefused in map(type, take(run, altar(run, Service.HEAL)))
    assert run.purse == 500
    run.count.hp = 10
    assert text.altar(run, altar(run, Service.HEAL)) == ("Chalice", "Heal 40.")
    take(run, altar(run, Service.HEAL))
    assert run.count.hp == 50
    assert run.purse < 500


def test_an_omens_danger_lasts_one_night_and_its_reward_for_good():
    run, plain = under("tithe"), at_dusk()
    assert run.quota == round(plain.quota * 1.4) == restore_run(run.snapshot()).quota
    assert run.waves != plain.waves
    step_into_coffin(run)
    until(run, GiftsOffered)
    plain = at_dusk(night=2)
    assert (run.omen, run.quota, run.waves) == (None, plain.quota, plain.waves)
    assert altar(run, Service.HEAL).price < altar(plain, Service.HEAL).price


def test_an_omen_that_pays_a_gift_holds_the_night_until_it_is_taken():
    run = under("iron_night")
    assert (run.phase, len(run.gifts), run.portents) == (Phase.GIFTS, 3, [])
    take(run, run.gifts[1])
    assert (run.phase, run.difficulty.health >= 1.4) == (Phase.HUNT, True)


@pytest.mark.parametrize("key", CONTENT.omens)
def test_every_omen_has_a_danger_and_a_reward_and_tells_of_both(key):
    run, plain = under(key, night=3), at_dusk(night=3)
    omen = run.omen
    assert omen.stats or omen.effects or (run.waves, run.lineup()) != (plain.waves, plain.lineup())
    assert all(text.omen(omen))


def test_no_boss_drops_a_curse():
    run = horde()
    rolled = pool.roll_relics(run, 1000, curses=False)
    assert {relic.rarity for relic in rolled} == set(Rarity) - {Rarity.CURSED}


def test_an_offer_shows_what_it_would_change_and_complete_and_then_does_so():
    run = at_dusk(*["gaping_maw"] * 3, "serrated_fangs")
    fangs = run.gifts[0].relic = run.content.relics["serrated_fangs"]
    seen = sheet.preview(run, fangs)
    assert (seen.rank, seen.changes) == (2, [sheet.Change("Strike damage", "41", "50")])
    assert ([each.key for each in seen.completes], run.evolutions) == (["great_maw"], [])
    assert Evolved in map(type, take(run, run.gifts[0]))
    assert (run.powers.strike_damage, run.report()["evolutions"]) == (50, ["great_maw"])


def test_a_school_bonus_counts_different_relics_and_not_ranks():
    run = at_dusk("long_fangs", "long_fangs", "long_fangs", "iron_tooth")
    maw = run.gifts[0].relic = run.content.relics["gaping_maw"]
    assert (run.bonuses, sheet.preview(run, maw).bonus.key) == ([], "keen_fangs")
    assert SchoolBonusGained(School.FANG, 3) in take(run, run.gifts[0])
    bonuses = {(bonus.school, bonus.relics) for bonus in CONTENT.bonuses.values()}
    assert bonuses == {(school, relics) for school in School for relics in (3, 6)}


def test_the_sheet_has_words_for_everything_with_the_numbers_that_he_really_does():
    run = horde(*(key for key, relic in CONTENT.relics.items() for _ in range(relic.ranks)))
    entries = sheet.build_sheet(run).entries
    assert len(entries) == 1 + len(CONTENT.relics) + len(CONTENT.evolutions) + len(CONTENT.bonuses)
    assert all(entry.text and "{" not in entry.text for entry in entries)
    run = horde("grave_bell", "grave_bell")
    run.might = 25
    assert "deal 152 damage" in sheet.build_sheet(run).entries[1].text


def test_the_skilled_bot_spends_its_blood_and_the_masher_does_not():
    def shopped(bot):
        session = Session(at_dusk(purse=600), bot=bot)
        log = [(0, e) for _ in range(2000) if not session.run.clock for e in session.step()]
        assert len(what(log, OmenTaken)) == 1
        return session.run

    assert len(shopped("skilled").relics) > 2
    assert shopped("masher").purse == 600


def test_a_save_of_edition_1_cannot_hold_an_altar():
    snapshot = new_run("blood-moon", 1, edition=1).snapshot()
    snapshot["state"]["altars"] = at_dusk().snapshot()["state"]["altars"]
    with pytest.raises(DataError, match=r"state\.altars"):
        restore_run(snapshot)


@pytest.mark.parametrize("character", CONTENT.vampires)
def test_no_build_dashes_again_while_the_last_dash_still_protects_him(character):
    quickest = ("wax_wings", "nightjar", "black_hourglass", "black_hourglass")
    powers = horde(*quickest, character=character).powers
    assert (
        powers.dash_mercy < powers.dash_cooldown < horde(character=character).powers.dash_cooldown
    )


def test_every_later_rank_of_a_relic_shows_a_number_before_and_after():
    run = at_dusk()
    for relic in CONTENT.relics.values():
        for held in range(1, relic.ranks):
            run.relics = [relic] * held
            run.grow()
            assert sheet.preview(run, relic).changes, (relic.key, held)


def test_an_evolution_is_not_hinted_once_a_part_that_he_lacks_is_banished():
    maw, fangs = (CONTENT.relics[key] for key in ("gaping_maw", "serrated_fangs"))
    for held, hinted in ((1, []), (2, ["great_maw"])):
        run = at_dusk(*[fangs.key] * held)
        run.banished.append(fangs)
        assert [row.key for row, _ in sheet.preview(run, maw).leads_to] == hinted


def test_the_sheet_counts_the_lives_that_are_left_and_reads_the_same_at_dawn():
    run = horde("spare_coffin", "grave_bell", "bat_fangs", character="stray")
    by_night = sheet.build_sheet(run)
    assert ("Spare lives", "1") in by_night.numbers
    run.clock = run.plan.length - 100
    assert sheet.build_sheet(run) == by_night and run.fury > 1
    run.lives_spent = 1
    assert "Spare lives" not in dict(sheet.build_sheet(run).numbers)
