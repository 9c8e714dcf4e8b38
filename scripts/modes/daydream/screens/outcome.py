"""What came of a choice at an event: a line of story, and all that changed hands."""

from collections.abc import Sequence

from godot import PackedScene, export, exposed, tr

from rules.modes.daydream import Run, events
from rules.modes.daydream.events import Event
from scripts.modes.daydream import art
from scripts.modes.daydream.screens.carried import add_entry
from scripts.modes.daydream.screens.run_screen import RunScreen
from scripts.modes.daydream.wording import Tip, card_tip, loot_tip

CHANGES = {"added": "Added: {card}", "upgraded": "Upgraded: {card}", "removed": "Removed: {card}"}


@exposed
class OutcomeScreen(RunScreen):
    entry_scene = export(PackedScene)

    def show_outcome(self, run: Run, outcome: events.Outcome, after: Sequence[Event]) -> None:
        happening = run.content.happenings[outcome.happening]
        self.get_node("%Title").text = tr(happening.name)
        self.get_node("%Picture").texture = art.EVENT.load(happening.picture)
        self.get_node("%Line").text = tr(outcome.line)
        for tip in filter(None, (_receipt(run, event) for event in after)):
            add_entry(self.get_node("%Entries"), self.entry_scene, tip)


def _receipt(run: Run, event: Event) -> Tip | None:
    match event:
        case events.KeepsakeGained(key):
            return loot_tip(run, run.content.keepsakes[key])
        case events.TonicGained(key):
            return loot_tip(run, run.content.tonics[key])
        case events.DeckChanged(key, how):
            tip = card_tip(run, run.content.cards[key], "deck" if how == "added" else how[:-1])
            meaning = "" if how == "removed" else tip.meaning
            return Tip(tip.icon, tr(CHANGES[how]).format(card=tip.name), meaning)
        case events.Inspired(amount):
            return Tip("inspiration", tr("+{n} Inspiration").format(n=amount), "")
        case events.Gained(what="coins", amount=amount):
            return Tip("coins", tr("{change} coins").format(change=f"{amount:+}"), "")
        case events.Healed(amount=amount):
            return Tip("heart", tr("{change} health").format(change=f"+{amount}"), "")
        case events.Hurt(lost=lost):
            return Tip("heart", tr("{change} health").format(change=f"-{lost}"), "")
        case events.LevelGained(level):
            return Tip("fame", tr("Level {level}").format(level=level), "")
    return None
