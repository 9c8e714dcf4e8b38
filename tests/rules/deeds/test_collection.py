"""What is met, and when."""

from rules.arena.events import Phase, SecondPassed
from rules.modes.daydream.chart import Place
from rules.progress import deeds
from tests.rules.arrange import place
from tests.rules.deeds import dreams, nights
from tests.rules.deeds.player import Player


def new_player():
    return Player(deeds()["first_night"])


def test_a_hunter_is_met_by_being_in_the_room():
    player = new_player()
    run = nights.classic(player)
    place(run, "veteran_farmer", -600)
    place(run, "blessed_priest", -700)
    player.until(SecondPassed)
    met = {"hunters": {"veteran_farmer"}, "bosses": {"blessed_priest"}}
    assert player.progress().met == {"classic": met}


def test_a_relic_is_met_when_it_is_offered_and_an_evolution_when_it_is_made():
    player = new_player()
    run = nights.at_dusk(player)
    run.gifts_due = 1
    player.step()
    assert run.phase is Phase.GIFTS
    assert player.progress().met == {"blood-moon": {"relics": {g.relic.key for g in run.gifts}}}
    nights.evolve(player, 1)
    assert len(player.progress().keys_met("blood-moon", "evolutions")) == 1


def test_the_pedlars_wares_are_met_even_if_nothing_is_bought():
    player = new_player()
    run = dreams.dream(player)
    dreams.travel(player, Place.PEDLAR)
    met = player.progress().met["daydream"]
    assert met["cards"] == {card.plain_key for card in (*run.deck, *(w.card for w in run.wares))}
    assert met["keepsakes"] | met["tonics"] == {curio.item.key for curio in run.curios}


def test_a_foe_is_met_as_the_fight_begins():
    player = new_player()
    run = dreams.dream(player)
    dreams.travel(player, Place.BOSS)
    assert player.progress().keys_met("daydream", "foes") == {kind.key for kind in run.boss}
