"""The timetable of the phases that the player only watches, in ticks of `phase_ticks`.

The scenes' animations are made to these lengths, so they are not tuning.
"""

from rules.arena.events import Transfer
from rules.core import ticks
from rules.core.vectors import clamp

LID_OPENING = ticks(ms=300)  # Rise: the bat leaves the coffin after this...
RISE_FLIGHT = ticks(ms=1600)  # ...and lands after this.
RISE = LID_OPENING + RISE_FLIGHT

HOME_FLIGHT = ticks(ms=1500)  # Sleep: the bat spirals home and the lid shuts...
SUNRISE = ticks(ms=900)  # ...the sky runs on to sunrise...
DAY = ticks(ms=2600)  # ...and through a day.
SLEEP = HOME_FLIGHT + SUNRISE + DAY
HEALING = ticks(ms=800)  # From the lid's shutting, health fills...
BROODING = ticks(ms=700)  # ...and then Wrath.

KILLED = ticks(ms=900)  # From the last blow to the debrief.
BURNED = ticks(ms=1875 + 700)  # Fifteen frames of burning at 8 a second, then a breath.


def transfer_shown(transfer: Transfer, phase_ticks: int) -> tuple[float, float, float]:
    """What the blood, health and Wrath bars read at this point of the sleep."""
    healing = clamp((phase_ticks - HOME_FLIGHT) / HEALING, 0, 1)
    brooding = clamp((phase_ticks - HOME_FLIGHT - HEALING) / BROODING, 0, 1)
    healed = transfer.hp_after - transfer.hp_before
    return (
        transfer.pool - healed * healing - (transfer.pool - healed) * brooding,
        transfer.hp_before + healed * healing,
        transfer.wrath_before + (transfer.wrath_after - transfer.wrath_before) * brooding,
    )
