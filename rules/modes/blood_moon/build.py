"""All that he holds, added up, and the evolutions and school bonuses that follow from it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from rules.core import round_half_up
from rules.modes.blood_moon.content import BloodMoonContent
from rules.modes.blood_moon.ladder import Hardship
from rules.modes.blood_moon.relics import (
    BloodMoonVampire,
    Charm,
    Effect,
    Omen,
    Relic,
    Stat,
    Trigger,
    Verb,
)


class Build:
    """Effects that share a trigger keep the order of their rows."""

    def __init__(
        self,
        content: BloodMoonContent,
        vampire: BloodMoonVampire,
        relics: Iterable[Relic],
        omens: Sequence[Omen],
        dangers: Sequence[Omen | Hardship],
    ) -> None:
        self.ranks = ranks = Counter(relic.key for relic in relics)
        self.schools = Counter(content.relics[key].school for key in ranks)
        self.evolutions = [
            row
            for row in content.evolutions.values()
            if all(ranks[key] >= rank for key, rank in row.parts.items())
        ]
        self.bonuses = [b for b in content.bonuses.values() if self.schools[b.school] >= b.relics]
        held: list[tuple[Charm | BloodMoonVampire | Hardship, int]] = [(vampire, 1)]
        held += [(row, ranks[key]) for key, row in content.relics.items() if key in ranks]
        held += [(row, 1) for row in (*self.evolutions, *self.bonuses, *dangers)]

        self.stats = dict.fromkeys(Stat, 0.0)
        rewards = [(omen.reward.stats, 1) for omen in omens]
        for stats, rank in [(row.stats, rank) for row, rank in held] + rewards:
            for stat, amount in stats.items():
                self.stats[stat] += amount * rank
        # Each as his rank and his stats have made it, with the key of the row that has it.
        self.effects: dict[Trigger, list[tuple[Effect, str]]] = {each: [] for each in Trigger}
        for row, rank in held:
            for effect in row.effects:
                self.effects[effect.on].append((self.tuned(effect, rank), row.key))

    def factor(self, stat: Stat) -> float:
        """What a share multiplies by. No curse takes it below a tenth."""
        return max(0.1, 1 + self.stats[stat])

    def tuned(self, effect: Effect, rank: int) -> Effect:
        """The effect at a rank, with his area, his haste and his extra spirits."""
        if effect.do is Verb.HAZARD:
            return effect
        more = self.stats[Stat.SPIRITS] if effect.do is Verb.CONJURE else 0
        haste = self.factor(Stat.HASTE) if effect.on is Trigger.TIME else 1
        return replace(
            effect,
            amount=effect.amount * rank + more,
            radius=effect.radius * self.factor(Stat.AREA),
            every=max(1, round_half_up(effect.every / haste)),
        )

    @cached_property
    def mist_length(self) -> int:
        """How long his longest mist lasts."""
        return max((e.lasts for each in self.effects.values() for e, _ in each), default=1)

    @cached_property
    def aura_radius(self) -> float:
        """How far the quiet damage that pulses around him reaches, or 0."""
        timed = (effect for effect, _ in self.effects[Trigger.TIME])
        return max((e.radius for e in timed if e.do is Verb.BLAST and not e.look), default=0)
