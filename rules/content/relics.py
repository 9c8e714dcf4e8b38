"""Blood Moon's relics. Taking one again adds its boons again, up to its ranks.

Damage is before Might. A villager has 20 health on the first night and about 80 on the last.
"""

from math import radians

from rules.modes.blood_moon.kinds import Boons, Relic, School

FANG, WING, SWARM, STORM, CRYPT = School

# fmt: off
RELICS = (
    # Fang: stand and bite.
    Relic("long_fangs", "Long Fangs", FANG, "Your bite reaches a third farther.",
          Boons(reach=27)),
    Relic("serrated_fangs", "Serrated Fangs", FANG, "Your bite does 50% more damage.",
          Boons(bite=0.5)),
    Relic("gaping_maw", "Gaping Maw", FANG, "Your bite sweeps 80 degrees wider.",
          Boons(arc=radians(40))),
    Relic("frenzy_chalice", "Chalice of Frenzy", FANG, "You bite 30% more often.",
          Boons(frenzy=0.3)),
    Relic("echo_skull", "Echoing Skull", FANG, "Every third bite also strikes all around you.",
          Boons(echo=20)),
    Relic("iron_tooth", "Iron Tooth", FANG, "Bite through shields, and bosses 60% harder.",
          Boons(pierce=0.6)),

    # Wing: the dash is the weapon.
    Relic("razor_wings", "Razor Wings", WING, "Your dash cuts everyone it passes through.",
          Boons(razor=30)),
    Relic("mist_cloak", "Cloak of Mist", WING, "Your dash leaves a choking mist behind.",
          Boons(mist=12)),
    Relic("grave_bell", "Grave Bell", WING, "Your dash ends in a shockwave.",
          Boons(toll=38)),
    Relic("black_hourglass", "Black Hourglass", WING, "You can dash 40% more often.",
          Boons(dash_haste=0.4), ranks=2),
    Relic("night_wind", "Night Wind", WING, "Every kill brings your next dash sooner.",
          Boons(tailwind=3), ranks=2),
    Relic("ambush_dagger", "Ambush Dagger", WING, "Bites just after a dash do double damage.",
          Boons(ambush=1)),

    # Swarm: the bats do the work.
    Relic("bone_whistle", "Bone Whistle", SWARM, "Each summon brings four more bats.",
          Boons(bats=4)),
    Relic("bat_fangs", "Needle Teeth", SWARM, "Your bats bite twice as hard.",
          Boons(bat_bite=1)),
    Relic("belfry_key", "Belfry Key", SWARM, "Summon 60% more flocks for your Wrath.",
          Boons(thrift=0.6)),
    Relic("familiar", "Familiars", SWARM, "Three bats hunt at your side all night.",
          Boons(familiars=3)),
    Relic("black_powder", "Black Powder", SWARM, "Your bats drop bombs on the crowd.",
          Boons(powder=26)),
    Relic("thirsty_brood", "Thirsty Brood", SWARM, "A bat joins you. All your bats fetch blood.",
          Boons(bat_thirst=110, familiars=1), ranks=2),

    # Storm: let them come.
    Relic("crimson_halo", "Crimson Halo", STORM, "Hunters near you wither.",
          Boons(halo=9)),
    Relic("storm_vial", "Storm in a Vial", STORM, "Lightning leaps from you to four hunters.",
          Boons(storm=4)),
    Relic("boiling_blood", "Boiling Blood", STORM, "The slain may burst and scald the crowd.",
          Boons(boil=20)),
    Relic("thorn_crown", "Crown of Thorns", STORM, "When you are hurt, so is everyone near.",
          Boons(thorns=50)),
    Relic("wrath_idol", "Idol of Wrath", STORM, "Blood gives 50% more Wrath.",
          Boons(wrath=0.5)),
    Relic("heart_drum", "Heart Drum", STORM, "Drinking blood sends out a crushing beat.",
          Boons(drum=24)),

    # Crypt: for any build.
    Relic("lodestone", "Lodestone", CRYPT, "Blood comes to you from much farther.",
          Boons(magnet=55), ranks=2),
    Relic("stone_heart", "Stone Heart", CRYPT, "You have 35 more health.",
          Boons(max_hp=35)),
    Relic("parasol", "Mourning Parasol", CRYPT, "Sunbeams burn half as fast. Dawn blood is richer.",
          Boons(shade=1, dawn_blood=1), ranks=1),
    Relic("spare_coffin", "Spare Coffin", CRYPT, "Once, rise from a mortal wound at half health.",
          Boons(lives=1), ranks=1),
    Relic("wolf_boots", "Wolfskin Boots", CRYPT, "You run 15% faster.",
          Boons(speed=0.15), ranks=2),
    Relic("leech_jar", "Jar of Leeches", CRYPT, "Blood heals you even before the meter is full.",
          Boons(leech=1), ranks=2),
)
# fmt: on
