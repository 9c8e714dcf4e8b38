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


def school_line(relic: Relic, preview: sheet.Preview, run: BloodMoonRun) -> str:
    """Such as "Fang, 2 of 3 for a bonus" for a new relic, or else "Fang, rank 2 of 3"."""
    school = school_name(relic.school)
    if preview.rank < 2:
        count, bonuses = preview.school_count, run.content.bonuses.values()
        goals = [b.relics for b in bonuses if b.school is relic.school and b.relics >= count]
        line = tr("{school}, {count} of {needed} for a bonus") if goals else "{school}"
        return line.format(school=school, count=count, needed=min(goals, default=0))
    return tr("{school}, rank {rank} of {ranks}").format(
        school=school, rank=preview.rank, ranks=relic.ranks
    )


def change_line(change: sheet.Change) -> str:
    line = f"{change.label}: {change.before} → {change.after}"
    return line if change.better else tr("{change} (worse)").format(change=line)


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
            tr("Fuses with {relic} into {evolution} ({held}/{needed})").format(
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
        rarity = RARITY_COLORS[relic.rarity]
        self._write("Title", tr(relic.name))
        self._write("Kind", rarity_name(relic.rarity), rarity)
        self._write("School", school_line(relic, preview, run), color_of(gift))
        self._write("Effect", preview.text)
        self._write("Gain", "\n".join(change_line(c) for c in preview.changes if c.better))
        self._write("Loss", "\n".join(change_line(c) for c in preview.changes if not c.better))
        self._write("Reward", "")
        self._write("Promise", "\n".join(promises(preview)))
        self._write("Prospect", "\n".join(prospects(relic, preview, run)))
        self.get_node("%Rule").color = rarity
        self.get_node("%Evolution").visible = bool(preview.completes)
        if preview.completes:
            self.get_node("%Evolution").texture = RELIC.load(preview.completes[0].icon)

    def _describe_omen(self, portent: Portent) -> None:
        danger, reward = text.omen(portent.omen, tr)
        self._write("Title", tr(portent.omen.name))
        self._write("Kind", tr("Danger tonight"), OMEN_COLOR)
        self._write("Effect", danger, OMEN_COLOR)
        self._write("Reward", tr("Reward"))
        self._write("Gain", reward)
        for unused in ("School", "Loss", "Promise", "Prospect"):
            self._write(unused, "")
        self.get_node("%Rule").color = OMEN_COLOR
        self.get_node("%Evolution").hide()

    def _write(self, name: str, words: str, color: Color | None = None) -> None:
        label: Label = self.get_node(f"%{name}")
        label.text, label.visible = words, bool(words)
        if color is not None:
            label.add_theme_color_override("font_color", color)
