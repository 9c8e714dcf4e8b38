"""What a gift or an omen would do, joined by a thread to where it lies. Both can be pressed."""

from godot import (
    Button,
    Color,
    Control,
    Label,
    Line2D,
    MarginContainer,
    Vector2,
    exposed,
    signal,
    tr,
)

from rules.modes.blood_moon import sheet, text
from rules.modes.blood_moon.entities import Gift, Portent
from rules.modes.blood_moon.relics import Relic
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.modes.blood_moon.dusk.stand import color_of, icon_of
from scripts.modes.blood_moon.schools import OMEN_COLOR, RARITY_COLORS, rarity_name, school_name
from scripts.services.art import RELIC


def school_line(relic: Relic, preview: sheet.Preview) -> str:
    """Such as "Fang (2 with this)" for a new relic, and "Fang, rank 2 of 3" for one he holds."""
    school = school_name(relic.school)
    if preview.rank < 2:
        return tr("{school} ({count} with this)").format(school=school, count=preview.school_count)
    return tr("{school}, rank {rank} of {ranks}").format(
        school=school, rank=preview.rank, ranks=relic.ranks
    )


def promises(preview: sheet.Preview) -> list[str]:
    lines = [tr("Completes {evolution}!").format(evolution=tr(e.name)) for e in preview.completes]
    if bonus := preview.bonus:
        lines.append(tr("School bonus: {bonus}!").format(bonus=tr(bonus.name)))
    return lines


def prospects(relic: Relic, preview: sheet.Preview, run: BloodMoonRun) -> list[str]:
    """Each evolution that it is a part of, and how many of the ranks for it he would then hold."""
    lines = []
    for evolution, other in preview.leads_to:
        held = min(preview.rank, evolution.parts[relic.key])
        held += min(run.rank_of(other), evolution.parts[other.key])
        lines.append(
            tr("With {relic}: {evolution} ({held}/{needed})").format(
                relic=tr(other.name),
                evolution=tr(evolution.name),
                held=held,
                needed=sum(evolution.parts.values()),
            )
        )
    return lines


@exposed
class OfferCard(MarginContainer):
    picked = signal()

    def _ready(self) -> None:
        self._plate: Button = self.get_node("Plate")
        self._thread: Line2D = self.get_node("Thread")
        self._spot: Control = self.get_node("Thread/Spot")

    def describe(self, offer: Gift | Portent, run: BloodMoonRun) -> None:
        self.get_node("%Icon").texture = RELIC.load(icon_of(offer))
        self._thread.self_modulate = color_of(offer)
        if isinstance(offer, Gift):
            self._describe_relic(offer, run)
        else:
            self._describe_omen(offer)

    def point_at(self, offer: Gift | Portent, wanted: bool) -> None:
        at = self._thread.to_local(Vector2(offer.x, offer.y))
        self._thread.set_point_position(0, Vector2(self.size.x / 2, self.size.y))
        self._thread.set_point_position(1, at)
        self._thread.width = 7.0 if wanted else 3.0
        self._spot.position = at - self._spot.size / 2
        self._plate.set_pressed_no_signal(wanted)

    def _describe_relic(self, gift: Gift, run: BloodMoonRun) -> None:
        relic = gift.relic
        preview = sheet.preview(run, relic, tr)
        changes = [f"{c.label}: {c.before} → {c.after}" for c in preview.changes]
        rarity = RARITY_COLORS[relic.rarity]
        self._write("Title", tr(relic.name))
        self._write("Kind", rarity_name(relic.rarity), rarity)
        self._write("School", school_line(relic, preview), color_of(gift))
        self._write("Effect", preview.text)
        self._write("Gain", "\n".join(changes))
        self._write("Promise", "\n".join(promises(preview)))
        self._write("Prospect", "\n".join(prospects(relic, preview, run)))
        self.get_node("%Rule").color = rarity
        self.get_node("%Evolution").visible = bool(preview.completes)
        if preview.completes:
            self.get_node("%Evolution").texture = RELIC.load(preview.completes[0].icon)

    def _describe_omen(self, portent: Portent) -> None:
        danger, reward = text.omen(portent.omen, tr)
        self._write("Title", tr(portent.omen.name))
        self._write("Kind", tr("Omen"), OMEN_COLOR)
        self._write("Effect", tr("Tonight — {danger}").format(danger=danger), OMEN_COLOR)
        self._write("Gain", tr("Reward — {reward}").format(reward=reward))
        for unused in ("School", "Promise", "Prospect"):
            self._write(unused, "")
        self.get_node("%Rule").color = OMEN_COLOR
        self.get_node("%Evolution").hide()

    def _write(self, name: str, words: str, color: Color | None = None) -> None:
        label: Label = self.get_node(f"%{name}")
        label.text, label.visible = words, bool(words)
        if color is not None:
            label.add_theme_color_override("font_color", color)
