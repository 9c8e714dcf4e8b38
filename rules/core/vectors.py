"""Plane geometry that gives the same bits on every machine.

Adding, multiplying, dividing and `sqrt` are exact to the last bit wherever Python runs. `sin`,
`hypot`, `**` and `sum` of floats vary by platform or by version, so the rules do without them.
"""

from math import floor, sqrt, tau

Point = tuple[float, float]


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def unit(x: float, y: float, otherwise: Point = (0.0, 1.0)) -> Point:
    """The direction of (x, y), or `otherwise` if it has none."""
    size = sqrt(x * x + y * y)
    return (x / size, y / size) if size > 1e-9 else otherwise


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def heading(radians: float) -> Point:
    """The cosine and sine of an angle, from their series; good to about 1e-12."""
    half = (radians - tau * floor(radians / tau + 0.5)) / 2
    square = half * half
    cosine = sine = 1.0
    for n in range(18, 0, -2):
        cosine = 1 - cosine * square / (n * (n - 1))
        sine = 1 - sine * square / (n * (n + 1))
    sine *= half
    return cosine * cosine - sine * sine, 2 * sine * cosine


def turned(x: float, y: float, radians: float) -> Point:
    """(x, y) turned clockwise on screen, where y points down."""
    cosine, sine = heading(radians)
    return x * cosine - y * sine, x * sine + y * cosine


def toward(x: float, y: float, to_x: float, to_y: float, stride: float) -> Point:
    """One stride from (x, y) toward a goal, without overshooting it."""
    dx, dy = to_x - x, to_y - y
    distance = sqrt(dx * dx + dy * dy)
    if distance <= stride:
        return to_x, to_y
    return x + dx * stride / distance, y + dy * stride / distance
