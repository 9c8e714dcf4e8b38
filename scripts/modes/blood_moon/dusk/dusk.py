"""Dusk's offers: a card for each gift or omen, a tag for each altar, and the walk to one of them.

That walk is made of ordinary input frames, so the rules and a recording know of no click.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from godot import Container, Label, Node, Node2D, PackedScene, Vector2, export, exposed, signal, tr

from rules.arena.events import Event, Phase
from rules.core import InputFrame
from rules.core.vectors import clamp
from rules.modes.blood_moon import dusk
from rules.modes.blood_moon.entities import Altar, Gift, Portent, Stand
from rules.modes.blood_moon.events import AltarRefused
from rules.modes.blood_moon.run import BloodMoonRun
from rules.modes.blood_moon.tuning import Service
from scripts.modes.blood_moon.dusk.altar_tag import AltarTag
from scripts.modes.blood_moon.dusk.card import OfferCard
from scripts.modes.blood_moon.dusk.stand import dealings, is_under_him
from scripts.services.input.hints import KEYBOARD, TOUCH, hints

CEILING = 134  # Cards that would reach any higher, into the heading, are drawn smaller.
USUAL = 3  # Cards, and tags.


@exposed
class Dusk(Node2D):
    opened = signal()

    card_scene = export(PackedScene)
    tag_scene = export(PackedScene)

    def _ready(self) -> None:
        self._row: Container = self.get_node("Cards")
        self._advice: Label = self.get_node("%Advice")
        self.cards: list[OfferCard] = []
        self.tags: list[AltarTag] = []
        self._offers: list[Gift | Portent] = []
        self._altars: list[Altar] = []
        self._dealings: tuple[object, ...] = ()
        self._wanted: Stand | None = None
        self.get_node("Cards/Sample").free()
        self.visible = self.get_parent() == self.get_tree().root  # Run alone, it shows.
        for count in (USUAL, 0):  # Made now, and not in the tick that hands him to the player.
            self._first(count, self._row, self.card_scene, self._pick_offer)
            self._first(count, self.get_node("Tags"), self.tag_scene, self._pick_altar)

    def on_event(self, event: Event) -> None:
        wanted = self._wanted
        if (
            isinstance(event, AltarRefused)
            and wanted
            and (wanted.x, wanted.y) == (event.x, event.y)
        ):
            self._wanted = None

    def show_run(self, run: BloodMoonRun) -> None:
        now = dealings(run) if run.phase is Phase.GIFTS else ()
        if now != self._dealings:
            self._dealings, self._wanted = now, None
            self._lay_out(run)
        if not now:
            return
        self._advice.text = _advice(any(_waits_under_him(stand, run) for stand in run.stands))
        for card, offer in zip(self.cards, self._offers, strict=True):
            card.point_at(offer, wanted=offer is self._wanted or offer.held > 0)
        for tag, altar in zip(self.tags, run.altars, strict=True):
            tag.point_at(altar, wanted=altar is self._wanted or altar.held > 0)

    def show_heading(self, shown: bool) -> None:
        self.get_node("%Heading").visible = self._advice.visible = shown

    def steer(self, frame: InputFrame, run: BloodMoonRun) -> InputFrame:
        """The player's frame, turned toward what they pressed until they walk for themselves."""
        if frame.move_x or frame.move_y:
            self._wanted = None
        if self._wanted is None:
            return frame
        walk = InputFrame.of(move=dusk.walk_to(run, self._wanted))
        return replace(frame, move_x=walk.move_x, move_y=walk.move_y)

    def _lay_out(self, run: BloodMoonRun) -> None:
        self.visible = at_dusk = bool(self._dealings)
        if at_dusk:
            self.opened.emit()
        self.get_node("%Heading").text = _heading(run)
        self.get_node("Penniless").visible = bool(run.altars) and not (run.purse or run.bought)
        offers: list[Gift | Portent] = [*run.gifts, *run.portents] if at_dusk else []
        if [each.id for each in offers] != [each.id for each in self._offers]:
            self._offers = offers
            self.cards = self._first(len(offers), self._row, self.card_scene, self._pick_offer)
            self.get_node("Motion").play("appear")
        for card, offer in zip(self.cards, offers, strict=True):
            card.describe(offer, run)
        self._altars = list(run.altars) if at_dusk else []
        holder = self.get_node("Tags")
        self.tags = self._first(len(self._altars), holder, self.tag_scene, self._pick_altar)
        for tag, altar in zip(self.tags, self._altars, strict=True):
            tag.describe(altar, run)

    def _first(
        self, count: int, holder: Node, scene: PackedScene, pick: Callable[[int], None]
    ) -> list[Any]:
        """Show that many children and hide the rest, which are kept: text is slow to set up."""
        for index in range(holder.get_child_count(), count):
            holder.add_child(child := scene.instantiate())
            child.picked.connect(partial(pick, index))
        children: list[Any] = list(holder.get_children())
        for index, child in enumerate(children):
            child.visible = index < count
        return children[:count]

    def _fit_cards(self) -> None:
        row: Container = self.get_node("Cards")
        row.scale = Vector2.ONE * clamp((row.offset_bottom - CEILING) / (row.size.y or 1), 0.5, 1.0)

    def _pick_offer(self, index: int) -> None:
        self._wanted = self._offers[index]

    def _pick_altar(self, index: int) -> None:
        self._wanted = self._altars[index]


def _waits_under_him(stand: Stand, run: BloodMoonRun) -> bool:
    """One that appears under his feet is not taken until he has stepped off it."""
    if stand.armed or not is_under_him(stand, run):
        return False
    # He is on any other altar because he has just used it.
    return not isinstance(stand, Altar) or (
        stand.service is Service.MORE and dusk.can_use(run, stand)
    )


def _advice(under_him: bool) -> str:
    if under_him:
        return tr("To take the one under you, step off and back on.")
    return {
        KEYBOARD: tr("Stand on one for a moment, or click it."),
        TOUCH: tr("Stand on one for a moment, or tap it."),
    }.get(hints().device, tr("Stand on one for a moment."))


def _heading(run: BloodMoonRun) -> str:
    if run.banishing:
        return tr("Night {number}: banish a gift").format(number=run.night)
    if run.portents:
        return tr("Night {number}: choose an omen").format(number=run.night)
    return tr("Night {number}: take a gift").format(number=run.night)
