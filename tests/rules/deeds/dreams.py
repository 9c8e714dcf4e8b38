"""The trials of Daydream's deeds."""

from dataclasses import replace

from rules.modes.daydream import Action, Move, Run, rewards
from rules.modes.daydream.chart import Place
from rules.modes.daydream.events import FightEnded, Hurt
from rules.modes.daydream.journey import Phase
from rules.modes.daydream.model import Kind
from rules.modes.daydream.moves import END_TURN
from rules.modes.daydream.vocabulary import Effect, Verb
from rules.runs.progression import behind
from tests.rules.cards.table import NEWEST
from tests.rules.deeds.player import trial

FIRST_CARD = Move(Action.PLAY)


def dream(player, act=1, character="wanderer", ascension=0):
    run = Run.begin(NEWEST, character, 1, ascension=ascension, locked=player.locked)
    run.begin_act(run.content.acts[act - 1])
    run.tallies.bosses = act - 1
    return player.begin(run)


def travel(player, place, foes=None):
    """To a first stop that has been made this kind of place."""
    run = player.run
    run.route, run.phase = [], Phase.MAP
    lane = run.exits[0]
    run.chart[0][lane] = replace(run.chart[0][lane], place=place)
    player.step(Move(Action.TRAVEL, lane))
    if foes:
        plain = replace(run.battle.foes[0], kind=run.content.foes["scarecrow"], block=0)
        plain.move = plain.kind.first_move
        run.battle.foes = [replace(plain, health=hp, max_health=1000) for hp in foes]


def play(player, damage=0, to_all=False):
    """A free card that does only this."""
    effects = NEWEST.cards["bat_swarm" if to_all else "blow"].effects
    effect = replace(effects[0], amount=damage, times=1) if damage else Effect(Verb.BLOCK, 1)
    player.run.battle.hand = [replace(NEWEST.cards["blow"], cost=0, effects=(effect,))]
    return player.step(FIRST_CARD)


def finish(player):
    assert FightEnded in map(type, play(player, 999, to_all=True))


def beat(player, place=Place.BOSS):
    travel(player, place, foes=[1])
    finish(player)


def win(player, **options):
    dream(player, act=3, **options)
    beat(player)
    assert player.run.phase is Phase.WON


def win_fights(player, **counts):
    for character, count in counts.items():
        dream(player, character=character)
        for _ in range(count):
            beat(player, Place.FIGHT)


@trial
def wanderer_fights(player, just):
    win_fights(player, wanderer=4 + just, country=5)


@trial
def country_fights(player, just):
    win_fights(player, wanderer=5, country=4 + just)


@trial
def every_bar(player, just):
    hero = dream(player).hero
    for bar in (*range(1, 12), 11 + just):
        hero.bar = bar
        beat(player, Place.FIGHT)


@trial
def many_captains(player, just):
    captains = [(number, each) for number, act in enumerate(NEWEST.acts, 1) for each in act.elites]
    for act, captain in captains[:5] if just else (*captains[:4], captains[0]):
        run = dream(player, act)
        run.met = [each for each in run.act.elites if each[0].key != captain[0].key]
        beat(player, Place.ELITE)


@trial
def many_keepsakes(player, just):
    """He leaves the last one lying, or takes it."""
    run = dream(player)
    shut = behind(NEWEST.locks, player.locked, "keepsakes")
    free = [row for key, row in NEWEST.keepsakes.items() if key not in shut][:27]
    for keepsake in free:
        run.phase, run.keepsakes, run.keepsakes_offered = Phase.PRIZE, [], [keepsake]
        player.step(Move(Action.CHOOSE if just or keepsake is not free[-1] else Action.LEAVE))


@trial
def hard_luck(player, just):
    """What a keepsake gives back once the fight is won does not count."""
    for character, health in (("wanderer", 5), ("country", 6 - just)):
        run = dream(player, character=character)
        run.hero.health = health
        rewards.add_keepsake(run, NEWEST.keepsakes["pawn_ticket"])
        travel(player, Place.FIGHT, foes=[1])
        run.battle.bled = 10
        finish(player)
        assert run.hero.health > health


@trial
def big_note(player, just):
    dream(player)
    travel(player, Place.FIGHT, foes=[500])
    play(player, 149 + just)
    play(player, 1)


@trial
def whole_chorus(player, just):
    dream(player)
    travel(player, Place.FIGHT, foes=[500])
    for _ in range(11):
        play(player)
    if not just:
        player.step(END_TURN)
    play(player)


@trial
def inspired(player, just):
    hero = dream(player).hero
    hero.inspiration, hero.bar = 11, 10 + just
    beat(player, Place.FIGHT)


@trial
def bar_twelve(player, just):
    for place, bar in ((Place.ELITE, 12), (Place.BOSS, 11 + just)):
        dream(player).hero.bar = bar
        beat(player, place)


@trial
def every_boss(player, just):
    bosses = [(number, boss) for number, act in enumerate(NEWEST.acts, 1) for boss in act.bosses]
    for act, boss in bosses[:6] if just else (*bosses[:5], bosses[0]):
        dream(player, act).boss = boss
        beat(player)


@trial
def duet(player, just):
    win(player, character="country")
    win(player, character="wanderer" if just else "country")


@trial
def dream_victory(player, just):
    dream(player, act=3)
    travel(player, Place.BOSS, foes=[10])
    play(player, 9 + just)


@trial
def three_birds(player, just):
    dream(player)
    travel(player, Place.FIGHT, foes=[5, 5, 6 - just])
    play(player, 5, to_all=True)


@trial
def quick_captain(player, just):
    dream(player)
    travel(player, Place.ELITE, foes=[1])
    for _ in range(2 - just):
        player.step(END_TURN)
    finish(player)


@trial
def captains(player, just):
    dream(player)
    for place in (*[Place.ELITE] * 3, Place.ELITE if just else Place.BOSS):
        beat(player, place)


@trial
def clean_boss(player, just):
    """A blow that Block stops is no wound."""
    run = dream(player)
    travel(player, Place.BOSS, foes=[1])
    foe = run.battle.foes[0]
    foe.move = next(key for key, move in foe.kind.moves.items() if move.damage)
    run.battle.hand = []
    run.battle.block = run.battle.threat(foe) * foe.intent.times - (not just)
    assert Hurt in map(type, player.step(END_TURN))
    finish(player)


@trial
def thin_deck(player, just):
    run = dream(player, act=3)
    run.deck = run.deck[:1] * (16 - just)
    beat(player)


@trial
def junk_deck(player, just):
    junk = next(card for card in NEWEST.cards.values() if card.kind is Kind.JUNK)
    dream(player).deck += [junk] * (2 + just)
    beat(player)


@trial
def no_rest(player, just):
    dream(player, act=3).hero.health -= 1
    travel(player, Place.REST)
    player.step(Move(Action.UPGRADE if just else Action.HEAL))
    beat(player)


@trial
def no_tonic(player, just):
    run = dream(player, act=3)
    rewards.add_tonic(run, NEWEST.tonics["black_coffee"])
    travel(player, Place.BOSS, foes=[500])
    if not just:
        player.step(Move(Action.DRINK))
    finish(player)


@trial
def first_deck(player, just):
    dream(player)
    beat(player, Place.FIGHT)
    player.step(Move(Action.LEAVE if just else Action.CHOOSE))
    beat(player)


@trial
def dream_summit(player, just):
    win(player, ascension=9 + just)
