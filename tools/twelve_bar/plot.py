"""The study's figures as an SVG: win rate by condition, and damage by bar."""

from math import ceil
from typing import Any

from rules.modes.daydream.twelve_bar import TWELVE_BAR
from tools.twelve_bar.study import OUTSIDE, THE_RULE, WINDOW

INK, QUIET, GRID, GOLD, BLUE = "#241436", "#6b6280", "#ddd7e6", "#c98a12", "#2f6f8f"
TOP, BOTTOM = 70, 310


def plot(figures: dict[str, dict[str, Any]]) -> str:
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 380" font-family="sans-serif">',
        '<rect width="960" height="380" fill="#fff"/>',
        *_win_rates(figures),
        *_damage(figures[THE_RULE]["damage_by_bar"]),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _win_rates(figures: dict[str, dict[str, Any]]) -> list[str]:
    top = max(10, ceil(10 * max(each["win_rate"][2] for each in figures.values())) * 10)

    def x(share: float) -> float:
        return 185 + 26000 * share / top

    parts = [_text(20, 32, "Runs won, with 95% intervals", "start", 17)]
    for percent in range(0, top + 1, 10):
        parts.append(_line(x(percent / 100), TOP, x(percent / 100), BOTTOM, GRID))
        parts.append(_text(x(percent / 100), BOTTOM + 20, f"{percent}%", color=QUIET))
    for row, (name, each) in enumerate(figures.items()):
        y, color = TOP + 20 + 40 * row, GOLD if name == THE_RULE else BLUE
        middle, low, high = map(x, each["win_rate"])
        parts += [_text(172, y + 5, name, "end"), _line(low, y, high, y, color, 3)]
        parts.append(f'<circle cx="{middle:.1f}" cy="{y}" r="5" fill="{color}"/>')
    return parts


def _damage(by_bar: list[list[float]]) -> list[str]:
    top = max(4, ceil(max(high for _, _, high in by_bar) / 4) * 4)

    def y(damage: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * damage / top

    parts = [
        _text(500, 32, "Damage per card under the rule (free bars in gold)", "start", 17),
        f'<rect x="530" y="{TOP - 24}" width="204" height="{BOTTOM - TOP + 24}" fill="#fbf3df"/>',
        _text(632, TOP - 7, "the window", color=QUIET),
        _text(734, BOTTOM + 44, "bar", color=QUIET),
    ]
    for damage in range(0, top + 1, 4):
        parts.append(_line(530, y(damage), 938, y(damage), GRID))
        parts.append(_text(522, y(damage) + 5, str(damage), "end", color=QUIET))
    for column, bar in enumerate((*WINDOW, *OUTSIDE)):
        x, (middle, low, high) = 547 + 34 * column, map(y, by_bar[bar - 1])
        color = GOLD if bar in TWELVE_BAR.free else BLUE
        size = f'width="24" height="{BOTTOM - middle:.1f}"'
        parts.append(f'<rect x="{x - 12}" y="{middle:.1f}" {size} fill="{color}"/>')
        parts += [_line(x, low, x, high, INK, 2), _text(x, BOTTOM + 20, str(bar))]
    return parts


def _line(x1: float, y1: float, x2: float, y2: float, color: str, width: int = 1) -> str:
    ends = f'x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"'
    return f'<line {ends} stroke="{color}" stroke-width="{width}"/>'


def _text(
    x: float, y: float, words: str, anchor: str = "middle", size: int = 14, color: str = INK
) -> str:
    style = f'text-anchor="{anchor}" font-size="{size}" fill="{color}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{words}</text>'
