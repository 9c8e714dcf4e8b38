"""Daydream's cards, loot and foes, for the Crypt."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from godot import Color, Control, Vector2, load, tr

from rules.core import Dice
from rules.modes.daydream import foe_text, mob, text
from rules.modes.daydream.entry import MODE
from rules.modes.daydream.model import Act, Boon, Card, FoeKind, Keepsake, Kind, Rarity, Tonic
from rules.modes.daydream.state import Battle
from rules.runs.options import Options
from scripts.modes.daydream import art
from scripts.modes.daydream.card_face import CardFace
from scripts.modes.daydream.wording import Tip, boon_tip, loot_terms, loot_tip, rich, tips_on
from scripts.modes.exhibit import GRAND, PLAIN, Exhibit, as_text, stand_figure
from scripts.services.art import STILL

FACE_SCENE = "res://scenes/modes/daydream/card_face.tscn"
FACE_GAP = 10  # Pixels between a card and its upgrade, and above and below them.
RARITIES = {
    Rarity.STARTER: "Starter",
    Rarity.COMMON: "Common",
    Rarity.UNCOMMON: "Uncommon",
    Rarity.RARE: "Rare",
}
RARITY_COLORS = {Rarity.UNCOMMON: Color("7fd0ff"), Rarity.RARE: GRAND}


def _explained(tips: Iterable[Tip | foe_text.Trait]) -> list[str]:
    return [f"{rich(f'<{tip.name}>')}  {rich(tip.meaning)}" for tip in tips]


class Exhibits:
    """Its numbers are those of a run that has just begun."""

    def __init__(self, edition: int | None) -> None:
        self._run = MODE.start(Options(edition=edition))
        self._content = self._run.content

    def find(self, kind: str, key: str, count: int = 1) -> Exhibit | None:
        content = self._content
        if kind == "cards" and key in content.cards:
            return self._card(content.cards[key])
        if kind == "keepsakes" and key in content.keepsakes:
            return self._keepsake(content.keepsakes[key])
        if kind == "tonics" and key in content.tonics:
            return self._tonic(content.tonics[key])
        if kind == "boons" and key in content.boons:
            return self._boon(content.boons[key])
        if kind == "foes" and key in content.foes:
            return self._foe(content.foes[key])
        return None

    def _sort(self, sort: str, character: str) -> str:
        return f"{sort}  ·  {tr(self._content.characters[character].name)}" if character else sort

    def _card(self, card: Card) -> Exhibit:
        rarity = tr(RARITIES[card.rarity]) if card.rarity in RARITIES else tr("Special")
        return Exhibit(
            text.card_name(card, tr),
            self._sort(tr("Junk") if card.kind is Kind.JUNK else rarity, card.character),
            art.PICTURE.find(card.picture),
            RARITY_COLORS.get(card.rarity, PLAIN),
            lines=_explained(tips_on(self._run, card)),
            stand=partial(self._print, card),
            is_painting=True,
        )

    def _print(self, card: Card, stand: Control) -> float:
        """The card, and beside it what an upgrade would make of it."""
        upgrade = self._content.cards.get(f"{card.key}+")
        cards = [card, upgrade] if upgrade else [card]
        for place, each in enumerate(cards):
            face: CardFace = load(FACE_SCENE).instantiate()
            stand.add_child(face)
            face.show_card(self._run, each)
            left = (place - len(cards) / 2) * (face.size.x + FACE_GAP) + FACE_GAP / 2
            face.position = Vector2(left, FACE_GAP)
        return face.size.y + 2 * FACE_GAP

    def _keepsake(self, keepsake: Keepsake) -> Exhibit:
        sort = tr("Great keepsake") if keepsake.great else tr("Keepsake")
        story = f"[i][color=#ab9acb]{as_text(tr(keepsake.story))}[/color][/i]"
        effect, *terms = self._loot_lines(keepsake)
        return Exhibit(
            tr(keepsake.name),
            self._sort(sort, keepsake.character),
            art.KEEPSAKE.find(keepsake.icon),
            GRAND if keepsake.great else PLAIN,
            lines=[effect, story, *terms],
        )

    def _tonic(self, tonic: Tonic) -> Exhibit:
        sort, picture = self._sort(tr("Tonic"), tonic.character), art.TONIC.find(tonic.icon)
        return Exhibit(tr(tonic.name), sort, picture, lines=self._loot_lines(tonic))

    def _loot_lines(self, item: Keepsake | Tonic) -> list[str]:
        _, *terms = loot_terms(item)
        return [rich(loot_tip(self._run, item).meaning), *_explained(terms)]

    def _boon(self, boon: Boon) -> Exhibit:
        lines = [rich(boon_tip(self._run, boon).meaning)]
        return Exhibit(tr(boon.name), tr("Boon"), art.ICON.find(boon.icon), lines=lines)

    def _foe(self, kind: FoeKind) -> Exhibit:
        """As it would stand in a fight of the first act that has it."""
        acts = self._content.acts
        act = next((act for act in acts if kind.key in self._met_in(act)), acts[0])
        dice, exact = Dice.seeded(0), replace(self._run.tuning, health_spread_percent=0)
        foe = mob.muster(kind, act, exact, dice)
        battle = Battle(act, [], [foe], dice, dice, [])
        self._run.lend(battle)
        lasting = (trait for trait in foe_text.traits(battle, foe, tr) if trait.icon != "aim")
        lines = _explained(lasting)
        for move in kind.moves:
            foe.move = move
            doing = " ".join(part.sentence for part in foe_text.intent(battle, foe, tr))
            lines.append(f"•  {rich(doing or tr('Waits.'))}")
        is_boss = any(kind.key == boss.key for each in act.bosses for boss in each)
        return Exhibit(
            tr(kind.name),
            f"{tr('Boss') if is_boss else tr('Foe')}  ·  {tr(act.name)}",
            STILL.find(kind.figure),
            GRAND if is_boss else PLAIN,
            [(tr("Health"), tr("About {number}").format(number=foe.health))],
            list(dict.fromkeys(lines)),
            partial(stand_figure, name=kind.figure, holding=kind.weapon),
        )

    def _met_in(self, act: Act) -> Iterator[str]:
        for encounter in (*act.openers, *act.fights, *act.elites, *act.bosses):
            for kind in encounter:
                yield kind.key
                yield from (move.summon for move in kind.moves.values())
