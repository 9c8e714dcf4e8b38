"""The trials of Classic's and Blood Moon's deeds."""

from rules.arena import damage
from rules.arena.entities import MAX_WRATH
from rules.arena.events import (
    CountDied,
    CountHurt,
    Dashed,
    DashEnded,
    EnemyKilled,
    NightSurvived,
    Phase,
    PhaseChanged,
    Struck,
    UltimateStruck,
)
from rules.core import TICKS_PER_SECOND, InputFrame
from rules.modes.blood_moon import dawn, dusk
from rules.modes.blood_moon.entities import Gift
from rules.modes.blood_moon.events import (
    AltarUsed,
    BatsSummoned,
    MightGrew,
    OmenTaken,
    RelicTaken,
    Revived,
    Scorched,
)
from rules.modes.blood_moon.relics import Rarity, School
from rules.modes.blood_moon.run import GO_ON
from rules.modes.blood_moon.tuning import Service
from rules.runs.options import Options
from rules.runs.progression import behind
from rules.runs.registry import mode_of
from tests.rules.arrange import BITE_RIGHT, NEVER, hunting, light_coffin, place, pour, slay
from tests.rules.deeds.player import trial

CLEAR = (1000, 400)  # A spot on the floor, away from the coffin.
DASH = InputFrame.of(move=(1, 0), dash=True)
MOON = mode_of("blood-moon").library.load()


def classic(player, night=1):
    run = hunting(at=CLEAR, night=night)
    run.nights_survived = night - 1
    return player.begin(run)


def at_dusk(player, night=1, relics=(), **options):
    run = mode_of("blood-moon").start(Options(1, night=night, locked=player.locked, **options))
    run.nights_survived, run.gifts_due, run.waves = night - 1, 0, {}
    run.relics = [run.content.relics[key] for key in relics]
    run.grow()
    run.enter(Phase.GIFTS)
    run.count.x, run.count.y = CLEAR
    return player.begin(run)


def moon(player, *arguments, **options):
    run = at_dusk(player, *arguments, **options)
    run.enter(Phase.HUNT)
    return run


def go_home(player, seconds_left=None):
    run = player.run
    if seconds_left:
        run.clock = run.plan.length - seconds_left * TICKS_PER_SECOND
    light_coffin(run)
    run.count.x, run.count.y = run.room.coffin.centre
    if run.mode == "blood-moon":
        run.bedding = run.tuning.coffin.wait
    return player.until(NightSurvived, limit=1)


def survive(player, start, nights, **options):
    start(player, nights, **options)
    go_home(player)


def be_touched(player, breed):
    enemy = place(player.run, breed, 0)
    player.until(CountHurt)
    player.run.enemies.remove(enemy)


def call_the_finale(player, **options):
    run = moon(player, MOON.last_night, **options)
    run.blood = run.quota
    assert player.until(PhaseChanged).phase is Phase.BOSS_FIGHT
    return run


def slay_the_finale(player):
    run = player.run
    while run.phase is Phase.BOSS_FIGHT:
        for boss in run.enemies:
            boss.least_hp = 0
            slay(run, boss)
        player.step()
    assert run.phase is Phase.WON


def win(player, **options):
    call_the_finale(player, **options)
    slay_the_finale(player)


def pick_up(player, relic):
    run = player.run
    run.gifts.append(Gift(run.next_id(), *CLEAR, run.content.relics[relic], False))
    player.until(RelicTaken, limit=1)


def stand_on(player, stand, kind):
    run = player.run
    run.count.x, run.count.y, stand.armed = stand.x, stand.y, True
    player.until(kind)


def open_relics(player):
    held_back = behind(MOON.locks, player.locked, "relics")
    return [relic for relic in MOON.relics.values() if relic.key not in held_back]


def evolve(player, count, short=0):
    """One a run. The last of them lacks `short` ranks."""
    free = {relic.key for relic in open_relics(player)}
    rows = [row for row in MOON.evolutions.values() if free.issuperset(row.parts)][:count]
    assert len(rows) == count
    for row in rows:
        parts = [key for key, rank in row.parts.items() for _ in range(rank)]
        moon(player, relics=parts[1 + short * (row is rows[-1]) :])
        pick_up(player, parts[0])


# Classic


@trial
def first_night(player, just):
    run = classic(player)
    if just:
        go_home(player)
    else:
        run.blood, (run.count.x, run.count.y) = run.quota - 1, run.room.coffin.centre
        assert player.step()


@trial
def priest(player, just):
    run = classic(player, 5)
    slay(run, place(run, "priest" if just else "pilgrim_captain", -300))
    player.until(EnemyKilled)


@trial
def ten_nights(player, just):
    survive(player, classic, 9 + just)


@trial
def twenty_nights(player, just):
    survive(player, classic, 19 + just)


@trial
def last_second(player, just):
    run = classic(player)
    run.clock = run.plan.length - TICKS_PER_SECOND - (not just)
    go_home(player)


@trial
def early_night(player, just):
    classic(player)
    go_home(player, seconds_left=34 + just)


@trial
def as_a_bat(player, just):
    classic(player)
    player.until(Dashed if just else DashEnded, DASH)
    go_home(player)


@trial
def by_a_thread(player, just):
    classic(player).count.hp = 11 - just
    go_home(player)


@trial
def unhurt(player, just):
    """A wound on the night before is forgotten."""
    run = classic(player, 2)
    be_touched(player, "pilgrim")
    go_home(player)
    while run.phase is not Phase.HUNT:
        player.step()
    if not just:
        be_touched(player, "pilgrim")
    go_home(player)


@trial
def no_miss(player, just):
    run = classic(player, 2)
    place(run, "pilgrim", 60 if just else -60)
    player.until(Struck, BITE_RIGHT)
    go_home(player)


@trial
def no_dash(player, just):
    classic(player, 5)
    if not just:
        player.until(Dashed, DASH)
    go_home(player)


def cast(player):
    player.run.count.wrath, player.run.count.dash_mercy_left = MAX_WRATH, NEVER
    player.until(UltimateStruck, InputFrame(ultimate=True))


@trial
def no_ultimate(player, just):
    classic(player, 8)
    if not just:
        cast(player)
    go_home(player)


@trial
def wide_bite(player, just):
    run = classic(player)
    for number in range(5 + just):
        place(run, "pilgrim", 80, 10 * number - 25)
    player.until(Struck, BITE_RIGHT)


@trial
def full_house(player, just):
    run = classic(player)
    for number in range(14 + just):
        place(run, "pilgrim", -600, 10 * number - 70)
    cast(player)


@trial
def so_near(player, just):
    run = classic(player)
    run.blood, run.clock = run.quota - 1, run.plan.length - 1
    if just:
        light_coffin(run)
    player.until(CountDied)


# Blood Moon


@trial
def moonrise(player, just):
    survive(player, moon, 2 + just)


@trial
def evolution(player, just):
    evolve(player, 1, short=not just)


@trial
def countess_nights(player, just):
    survive(player, moon, 3, character="count")
    survive(player, moon, 2 + just, character="countess")


@trial
def every_omen(player, just):
    omens = list(MOON.omens.values())[:12]
    for omen in omens if just else (*omens[1:], omens[1]):
        run = at_dusk(player)
        player.step()
        run.portents[0].omen = omen
        stand_on(player, run.portents[0], OmenTaken)


@trial
def chapel_nights(player, just):
    survive(player, moon, 8, room="hall")
    survive(player, moon, 7 + just, room="chapel")


@trial
def many_evolutions(player, just):
    evolve(player, 9, short=not just)


@trial
def elder_might(player, just):
    run = moon(player, character="elder")
    run.might, run.blood = 18 + just, run.quota
    run.might_blood = run.might_blood_needed - 1
    pour(run, 1)
    player.until(MightGrew)


@trial
def many_rooms(player, just):
    for room in ("hall", "chapel" if just else "hall"):
        win(player, room=room)


@trial
def garden_dawn(player, just):
    moon(player, 5, room="garden")
    go_home(player, seconds_left=9 - just)


@trial
def many_vampires(player, just):
    for character in ("count", "countess", "elder" if just else "count"):
        win(player, character=character)


@trial
def moon_victory(player, just):
    run = call_the_finale(player)
    if just:
        slay_the_finale(player)
    else:
        run.clock = run.plan.length - 1
        player.until(CountDied)


@trial
def no_fangs(player, just):
    win(player, relics=["razor_wings", "lodestone" if just else "long_fangs"])


@trial
def no_altar(player, just):
    run = at_dusk(player, 7)
    run.purse, run.count.hp = 10_000, 10
    player.step()
    if not just:
        chalice = next(altar for altar in run.altars if altar.service is Service.HEAL)
        assert dusk.can_use(run, chalice)
        stand_on(player, chalice, AltarUsed)
    go_home(player)


@trial
def no_strike(player, just):
    moon(player)
    if not just:
        player.until(Struck, BITE_RIGHT)
    go_home(player)


@trial
def one_school(player, just):
    """A second rank is not another relic."""
    wings = [relic.key for relic in open_relics(player) if relic.school is School.WING]
    moon(player, relics=wings[:7])
    pick_up(player, wings[7 if just else 0])


@trial
def three_curses(player, just):
    curses = [relic.key for relic in open_relics(player) if relic.rarity is Rarity.CURSED]
    survive(player, moon, 1, relics=curses[: 2 + just])


@trial
def sunbather(player, just):
    run = moon(player)
    run.clock = run.plan.length - run.dawn_length // 2
    for _ in range(14 + just):
        beam = dawn.sunbeams(run)[0]
        run.count.x, run.count.y = beam.x + 60 * beam.slant, run.room.floor.top + 60
        run.count.hp = run.powers.max_hp
        player.until(Scorched)
    go_home(player)


@trial
def flocks(player, just):
    run = moon(player)
    for _ in range(11 + just):
        run.count.wrath, run.flocks = MAX_WRATH, []
        player.until(BatsSummoned, InputFrame(summon=True))


@trial
def second_death(player, just):
    run = call_the_finale(player, relics=["spare_coffin"])
    damage.drain_count(run, run.count.hp - (not just), "touch")
    assert any(isinstance(event, Revived) for event in player.step()) == just
    slay_the_finale(player)


@trial
def clean_finale(player, just):
    """A wound from before the call does not count."""
    run = moon(player, MOON.last_night)
    be_touched(player, "pilgrim_captain")
    run.blood, run.count.hp = run.quota, run.powers.max_hp
    assert player.until(PhaseChanged).phase is Phase.BOSS_FIGHT
    if not just:
        be_touched(player, "pilgrim_captain")
    slay_the_finale(player)


@trial
def daily_hunt(player, just):
    survive(player, moon, 5)
    survive(player, moon, 4 + just, daily=True)


@trial
def ancient(player, just):
    win(player, difficulty="hard" if just else "normal")


@trial
def hunt_on(player, just):
    win(player)
    run = player.run
    player.until(NightSurvived, GO_ON)
    for _ in range(2 + just):
        while run.phase is not Phase.GIFTS:
            player.step()
        run.gifts = []
        go_home(player)


@trial
def moon_summit(player, just):
    win(player, ascension=10, difficulty="easy")
    win(player, ascension=9 + just)
