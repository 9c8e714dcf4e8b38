"""A character's panel on the first screen: the portrait, and the rule with an example."""

from godot import Button, export, exposed, tr

from rules.modes.daydream import Content, text
from rules.modes.daydream.hard_luck import stomp
from rules.modes.daydream.model import Rule
from scripts.modes.daydream import art
from scripts.modes.daydream.wording import rich, term_tip


@exposed
class CharacterPanel(Button):
    character = export(str, default="wanderer")

    def show_character(self, content: Content) -> None:
        who = content.characters[self.character]
        inspiration = text.describe_inspiration(content, who, tr)
        self.get_node("%Inspiration").visible = bool(inspiration)
        self.get_node("%How").text = rich("".join(inspiration[:1]))
        rule = term_tip(who.rule)
        self.get_node("%Portrait").texture = art.PORTRAIT.load(who.key)
        self.get_node("%Name").text = tr(who.name)
        self.get_node("%Blurb").text = tr(who.blurb)
        self.get_node("%Health").put("heart", who.health)
        self.get_node("%RuleName").text = rule.name
        self.get_node("%Meaning").text = rule.meaning
        self.get_node("%Chorus").visible = who.rule is Rule.TWELVE_BAR
        ladder = self.get_node("%Ladder")
        ladder.visible = who.rule is Rule.HARD_LUCK
        for step, tenths in zip(ladder.get_children(), (10, 5, 1), strict=True):
            health = who.health * tenths // 10
            words = tr("Stomp {stomp} at {health} health")
            step.put("stomp", words.format(stomp=stomp(health, who.health), health=health))
