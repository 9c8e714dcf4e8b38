"""The hunters and bosses of a night mode, for the Crypt."""

from collections.abc import Iterator, Mapping
from functools import partial

from godot import tr

from rules.arena.behaviours.throw import Throw
from rules.arena.behaviours.ward import Ward
from rules.arena.breeds import Breed
from rules.core import TICKS_PER_SECOND
from scripts.arena.entities.enemy import thrown_by
from scripts.modes.exhibit import GRAND, PLAIN, Exhibit, as_text, stand_figure
from scripts.services.art import STILL


class NightExhibits:
    def __init__(self, breeds: Mapping[str, Breed]) -> None:
        self._breeds = breeds

    def find(self, kind: str, key: str, count: int = 1) -> Exhibit | None:
        if kind not in ("hunters", "bosses") or not (breed := self._breeds.get(key)):
            return None
        return Exhibit(
            tr(breed.name),
            tr("Boss") if breed.boss else tr("Hunter"),
            STILL.find(breed.figure),
            GRAND if breed.boss else PLAIN,
            [
                (tr("Health"), str(breed.hp)),
                (tr("Damage"), str(breed.volley.damage if breed.volley else breed.damage)),
                (tr("Speed"), f"{breed.speed:g}"),
            ],
            [as_text(line) for line in self._habits(breed)],
            partial(stand_figure, name=breed.figure, holding=_held_by(breed), mark=breed.mark),
        )

    def _habits(self, breed: Breed) -> Iterator[str]:
        if breed.weapons and not breed.in_crowd:
            yield tr("Walks up, stops, and swings.")
        if breed.volley and breed.behaviour(Throw):
            yield tr("Keeps away, takes aim, and throws {count} at a time.").format(
                count=len(breed.volley.angles)
            )
        if ward := breed.behaviour(Ward):
            yield tr("Marks a circle, and sweeps it {seconds} s later.").format(
                seconds=f"{round(ward.warning / TICKS_PER_SECOND, 1):g}"
            )
        if breed.steadfast:
            yield tr("A strike does not spoil the attack.")
        if breed.ultimate_share < 1:
            yield tr("The Ultimate takes only {percent}% of full health.").format(
                percent=round(100 * breed.ultimate_share)
            )


def _held_by(breed: Breed) -> str:
    return breed.weapons[0].key if breed.weapons and not breed.in_crowd else thrown_by(breed)
