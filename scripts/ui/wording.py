"""Sentences about a run, shared by the banner, the coffin's hint and the debrief."""

from collections import Counter
from collections.abc import Mapping, Sequence

from godot import tr

from rules.arena.breeds import Breed
from rules.arena.events import Outcome, Phase
from rules.arena.state import RunState


def task(run: RunState) -> str:
    """What the Count should do now, or "" once there is nothing left to do."""
    match run.phase:
        case Phase.RISE if run.mode == "blood-moon":
            return ""  # The gift comes first.
        case Phase.RISE | Phase.HUNT:
            return tr("Drink {amount} blood").format(amount=run.quota)
        case Phase.BOSS_FIGHT:
            bosses = boss_list(run.living_bosses, run.content.breeds)
            return tr("Slay {bosses}").format(bosses=bosses)
        case Phase.RETURN:
            return tr("Back to your coffin!")
        case Phase.SLEEP:
            return tr("Survived")
    return ""


def coffin_hint(blood_missing: int, bosses: Sequence[str], breeds: Mapping[str, Breed]) -> str:
    if blood_missing > 0 or not bosses:
        return tr("Too thirsty to sleep: {amount} more blood").format(amount=blood_missing)
    return tr("No rest until you slay {bosses}").format(bosses=boss_list(bosses, breeds))


def boss_list(bosses: Sequence[str], breeds: Mapping[str, Breed]) -> str:
    """Such as "the Priest and 2 Garlic Captains"."""
    names = [_counted(key, count, breeds) for key, count in Counter(bosses).items()]
    if len(names) < 2:
        return "".join(names)
    return tr("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def cause_of_death(outcome: Outcome, last_wound: str, hp: int) -> str:
    if outcome is Outcome.WON:
        return tr("The last of the hunters has fallen, and the night is yours.")
    if outcome is Outcome.BURNED and last_wound == "sunbeam" and hp == 0:
        return tr("You lingered in a sunbeam.")
    if outcome is Outcome.BURNED:
        return tr("The sun found you out of your coffin.")
    endings = {
        "spike": tr("The hunters ended you with a wooden spike."),
        "pitchfork": tr("The hunters ended you with a pitchfork."),
        "torch": tr("The hunters ended you with a torch."),
        "stake": tr("The Priest drove his stake home."),
        "ward": tr("The Priest's ward swept over you."),
        "bulb": tr("The hunters ended you with a bulb of garlic."),
        "cross": tr("The hunters ended you with a thrown cross."),
        "hayfork": tr("The hunters ended you with a pitchfork."),
        "brand": tr("The hunters ended you with a torch."),
        "club": tr("The hunters ended you with a club."),
        "bolt": tr("The hunters ended you with a crossbow bolt."),
        "oil": tr("You stood in a lamplighter's burning oil."),
        "holy_rain": tr("The holy rain fell on you."),
        "incense": tr("You choked on the Abbess's incense."),
        "censer": tr("The Abbess struck you down with her censer."),
        "boar_spear": tr("The Huntmaster ran you through with his spear."),
        "peal": tr("The Abbess's bells rang you down."),
        "snare": tr("The Huntmaster's snare closed on you."),
        "mirror": tr("The Inquisitor caught you in his sun mirror."),
    }
    return endings.get(last_wound, tr("The hunters dragged you down."))


def _counted(key: str, count: int, breeds: Mapping[str, Breed]) -> str:
    if count == 1 and key == "captain":
        return tr("a Captain")
    name = tr(breeds[key].name) if key in breeds else key
    if count == 1:
        return tr("the {boss}").format(boss=name)
    plurals = {
        "captain": tr("{count} Captains"),
        "pilgrim_captain": tr("{count} Pilgrim Captains"),
        "garlic_captain": tr("{count} Garlic Captains"),
        "huntress_captain": tr("{count} Huntress Captains"),
        "priest": tr("{count} Priests"),
    }
    return plurals.get(key, tr("{boss} ({count})")).format(boss=name, count=count)
