"""The kinds of number in a saved run and in a table, each with the bounds that loading checks."""

from typing import Annotated

from rules.core import Between
from rules.core.tables import Duration

Ticks = Annotated[int, Between(0, 10**12)]
Amount = Annotated[int, Between(0, 10**12)]
Coordinate = Annotated[float, Between(-10_000, 10_000)]  # Pixels from the canvas's top left.
Axis = Annotated[float, Between(-1.001, 1.001)]
Share = Annotated[float, Between(0, 1)]

Pixels = Annotated[float, Between(0, 5000)]
Speed = Annotated[float, Between(1, 5000)]  # Pixels a second.
Factor = Annotated[float, Between(0, 1000)]
Positive = Annotated[int, Between(1, 10**9)]
Period = Annotated[Duration, Between(17, 3_600_000)]  # At least one tick.
