"""The table that `python3 -m rules nights` prints."""

from math import tau
from typing import Any

from rules.arena.content import STEADY_SPAWN, Content
from rules.core import round_half_up
from rules.core.vectors import heading

LUNAR_MONTH = 30  # Night 1 is a full moon, and night 16 a new one. It changes nothing in play.


def row_of(content: Content, night: int) -> dict[str, Any]:
    plan, lineup = content.plan(night), content.lineup(night, next(iter(content.rooms)))
    first = {breed.spawn: breed for breed in reversed([*content.breeds.values()])}
    blood = {spawn: plan.blood[breed.key] for spawn, breed in first.items()}
    least = blood[STEADY_SPAWN]
    moon, _ = heading(tau * ((night - 1) % LUNAR_MONTH) / LUNAR_MONTH)
    return {
        "night": night,
        "blood_quota": plan.blood_quota,
        "spawn_interval_ms": plan.spawn_interval_ms,
        "alive_cap": plan.alive_cap,
        "thrower_cap": plan.thrower_cap,
        "priests": lineup.count("priest"),
        "captains": lineup.count("captain"),
        "hunter_drops": (least, least + first[STEADY_SPAWN].blood_spread),
        "captain_drops": round_half_up(blood.get("captain", 0)),
        "priest_drops": round_half_up(blood.get("priest", 0)),
        "moon_lit_fraction": round((1 + moon) / 2, 9),
    }
