"""Blood Moon's hunters, relics, evolutions and omens, for the Crypt."""

from collections.abc import Iterator

from godot import tr

from rules.arena.breeds import Breed
from rules.content.blood_moon import LIBRARY
from rules.modes.blood_moon import text
from rules.modes.blood_moon.behaviours.bell import Bell
from rules.modes.blood_moon.behaviours.chase import Chase
from rules.modes.blood_moon.behaviours.crossbow import Crossbow
from rules.modes.blood_moon.behaviours.finale import Rites
from rules.modes.blood_moon.behaviours.flee import Flee
from rules.modes.blood_moon.behaviours.march import March
from rules.modes.blood_moon.relics import Evolution, Omen, Relic
from scripts.modes.blood_moon.schools import OMEN_COLOR, SCHOOL_COLORS, rarity_name, school_name
from scripts.modes.exhibit import Exhibit, as_text
from scripts.modes.night_exhibits import NightExhibits
from scripts.services.art import RELIC


def _headed(heading: str, words: str) -> str:
    return f"[b][color=#ffd76b]{as_text(heading)}[/color][/b]  {as_text(words)}"


class Exhibits(NightExhibits):
    def __init__(self, edition: int | None) -> None:
        self._content = LIBRARY.load(edition)
        super().__init__(self._content.breeds)

    def find(self, kind: str, key: str, count: int = 1) -> Exhibit | None:
        content = self._content
        if kind == "relics" and key in content.relics:
            return self._relic(content.relics[key], count)
        if kind == "evolutions" and key in content.evolutions:
            return self._evolution(content.evolutions[key])
        if kind == "omens" and key in content.omens:
            return _omen(content.omens[key])
        return super().find(kind, key)

    def _relic(self, relic: Relic, rank: int) -> Exhibit:
        lines = [as_text(text.describe(relic, tr))]
        if relic.ranks > 1:
            lines = [
                _headed(tr("Rank {rank}").format(rank=each), text.describe(relic, tr, each))
                for each in sorted({min(rank, relic.ranks), relic.ranks})
            ]
        for evolution in self._content.evolutions.values():
            if relic.key in evolution.parts:
                lines.append(_headed(tr(evolution.name), self._recipe(evolution)))
        return Exhibit(
            tr(relic.name),
            f"{school_name(relic.school)}  ·  {rarity_name(relic.rarity)}",
            RELIC.find(relic.icon),
            SCHOOL_COLORS[relic.school],
            lines=lines,
        )

    def _evolution(self, evolution: Evolution) -> Exhibit:
        return Exhibit(
            tr(evolution.name),
            tr("{school} evolution").format(school=school_name(evolution.school)),
            RELIC.find(evolution.icon),
            SCHOOL_COLORS[evolution.school],
            lines=[
                as_text(text.describe(evolution, tr)),
                _headed(tr("Needs"), self._recipe(evolution)),
            ],
        )

    def _recipe(self, evolution: Evolution) -> str:
        first, second = (
            tr("{relic} at rank {rank}").format(relic=tr(self._content.relics[key].name), rank=rank)
            for key, rank in evolution.parts.items()
        )
        return tr("{first}, with {second}.").format(first=first, second=second)

    def _habits(self, breed: Breed) -> Iterator[str]:
        match breed.behaviours[0]:
            case March():
                yield tr("Marches in a wall, and stops strikes from the front.")
            case Crossbow():
                yield tr("Holds a post, and fires with the rest of the line.")
            case Bell(rally=rally):
                yield tr("Hangs back, and hurries all who hear for {seconds} s.").format(
                    seconds=text.seconds(rally)
                )
            case Flee():
                yield tr("Runs from you, and carries much blood.")
            case Chase(leaves=leaves):
                yield tr("Runs at you with the crowd.")
                if leaves:
                    yield tr("In dying, leaves a hazard on the floor.")
        yield from super()._habits(breed)
        if rites := breed.behaviour(Rites):
            yield tr("Fights in {count} stages.").format(count=len(rites.stages))
            yield from (tr(stage.text) for stage in rites.stages if stage.text)
        yield tr("The night and the difficulty scale these numbers.")


def _omen(omen: Omen) -> Exhibit:
    danger, reward = text.omen(omen, tr)
    lines = [_headed(tr("Danger"), danger), _headed(tr("Reward"), reward)]
    return Exhibit(tr(omen.name), tr("Omen"), RELIC.find(omen.icon), OMEN_COLOR, lines=lines)
