"""Dusk, when he shapes his build by walking: a gift, the altars, and an omen, which ends it.

While gifts lie on the floor, the altars reroll or banish them. Once one is taken, the omens appear,
with an altar that sells more gifts. Each altar grows dearer with each use that evening.
"""

from rules.arena.events import Phase
from rules.arena.formula import value_of
from rules.arena.routes import next_stop
from rules.core import Dice, round_half_up
from rules.core.vectors import Point, length, unit
from rules.modes.blood_moon import gifts, pool
from rules.modes.blood_moon.entities import Altar, Gift, Portent, Stand
from rules.modes.blood_moon.events import AltarRefused, AltarUsed, OmensOffered, OmenTaken
from rules.modes.blood_moon.relics import Stat
from rules.modes.blood_moon.state import BloodMoonState
from rules.modes.blood_moon.tuning import Service

_WITH_GIFTS = (Service.REROLL, Service.BANISH, Service.HEAL)
_WITH_OMENS = (Service.MORE, Service.HEAL)
_ARRIVED = 12  # More than one tick's walk, and well within the reach of a stand.


def fall(run: BloodMoonState) -> None:
    """As he rises: last night's omen has passed, and a gift is due."""
    run.omen, run.bought = None, {}
    run.gifts_due, run.gift_dice = 1, Dice.seeded(run.seed, "gifts", run.night)
    run.refresh_powers()
    run.plan_waves()


def begin(run: BloodMoonState) -> None:
    run.enter(Phase.GIFTS)


def lay_out(run: BloodMoonState) -> bool:
    """Put on the floor what he has to choose from next, and say whether anything waits."""
    if gifts.offer(run) or run.omen:
        run.portents = []
    elif not run.portents:
        _lay_omens(run)
    services = _WITH_GIFTS if run.gifts else _WITH_OMENS if run.portents else ()
    tariffs, standing = run.tuning.dusk.altars, {altar.service: altar for altar in run.altars}
    spent = run.bought if any(rung.altars_once for rung in run.rungs) else {}
    run.altars = [
        standing.get(each) or Altar(run.next_id(), *_spot(run, tariffs[each].spot), each)
        for each in services
        if each in tariffs and each.value not in spent
    ]
    for altar in run.altars:
        altar.price = price(run, altar.service)
    return bool(services)


def step(run: BloodMoonState) -> None:
    for stand in run.stands:
        chosen = gifts.stood_on(run, stand)
        if isinstance(stand, Altar) and stand.held and not can_use(run, stand):
            stand.held, stand.armed = 0, False
            run.events.append(AltarRefused(stand.service, stand.x, stand.y))
        elif chosen:
            stand.held, stand.armed = 0, False
            if isinstance(stand, Altar):
                _use(run, stand)
            elif isinstance(stand, Portent):
                _take_omen(run, stand)
            else:
                _choose(run, stand)
            return


def price(run: BloodMoonState, service: Service) -> int:
    tariff = run.tuning.dusk.altars[service]
    plain = value_of(tariff.price, night=run.night, size=run.plan.size)
    dearer = 1 + tariff.dearer * run.bought.get(service.value, 0)
    return max(1, round_half_up(plain * dearer * run.build.factor(Stat.PRICES)))


def healing(run: BloodMoonState) -> int:
    """What the altar would heal now."""
    most = run.powers.max_hp
    return min(most - run.count.hp, round_half_up(most * run.tuning.dusk.healing))


def can_use(run: BloodMoonState, altar: Altar) -> bool:
    """While he is banishing, the only altar that answers is the one that calls it off."""
    if run.banishing:
        return altar.service is Service.BANISH
    if run.purse < altar.price:
        return False
    return bool(healing(run) if altar.service is Service.HEAL else pool.relics(run))


def walk_to(run: BloodMoonState, stand: Stand) -> Point:
    """The push of the stick that takes him onto a stand, or first off it if it is not armed."""
    x, y = run.count.x, run.count.y
    if not stand.armed:
        return unit(run.room.floor.centre[0] - stand.x, run.room.floor.centre[1] - stand.y)
    if length(stand.x - x, stand.y - y) < _ARRIVED:
        return 0.0, 0.0
    to_x, to_y = next_stop(run, (stand.x, stand.y))
    return unit(to_x - x, to_y - y)


def _choose(run: BloodMoonState, gift: Gift) -> None:
    if run.banishing:
        run.banishing = False
        _pay(run, Service.BANISH, gift)
        gifts.banish(run, gift)
    else:
        run.choices += 1
        run.gifts = []
        gifts.take(run, gift)


def _use(run: BloodMoonState, altar: Altar) -> None:
    if altar.service is Service.BANISH:  # He pays when he has picked the gift.
        run.banishing = not run.banishing
        return
    _pay(run, altar.service, altar)
    if altar.service is Service.MORE:
        run.gifts_due += 1
    elif altar.service is Service.REROLL:
        gifts.reroll(run)
    else:
        run.count.hp += healing(run)


def _pay(run: BloodMoonState, service: Service, at: Stand) -> None:
    cost = min(run.purse, price(run, service))
    run.purse -= cost
    run.bought[service.value] = run.bought.get(service.value, 0) + 1
    run.choices += service is not Service.MORE  # That counts once, as its gift is chosen.
    run.events.append(AltarUsed(service, cost, at.x, at.y))


def _lay_omens(run: BloodMoonState) -> None:
    spots = run.tuning.dusk.omen_spots
    if omens := pool.roll_omens(run, len(spots)):
        places = zip(omens, spots, strict=False)
        run.portents = [Portent(run.next_id(), *_spot(run, at), omen) for omen, at in places]
        run.events.append(OmensOffered(tuple(omen.key for omen in omens)))


def _take_omen(run: BloodMoonState, portent: Portent) -> None:
    run.omen = omen = portent.omen
    run.omens.append(omen)
    run.choices += 1
    run.gifts_due += omen.reward.gifts
    run.might += omen.reward.might
    run.grow()
    run.plan_waves()
    run.events.append(OmenTaken(omen.key, portent.x, portent.y))


def _spot(run: BloodMoonState, offset: Point) -> Point:
    room, radius, (x, y) = run.room, run.powers.radius, run.room.floor.centre
    spot = room.floor.confine(x + offset[0], y + offset[1], radius, 0)
    return room.clear_of_obstacles(*spot, radius)
