"""What the player asks for on one tick."""

from dataclasses import dataclass

from rules.core.timing import round_half_up
from rules.core.vectors import Point, length, unit

AXIS = 1000  # A stick pushed all the way. Axes are whole numbers, so a recording is exact.


@dataclass(frozen=True, slots=True)
class InputFrame:
    """Axes run from -AXIS to AXIS. A button is true only on the tick when it goes down."""

    move_x: int = 0
    move_y: int = 0
    aim_x: int = 0  # A direction from the Count. With (0, 0) he keeps the aim he has.
    aim_y: int = 0
    strike: bool = False
    strike_nearest: bool = False  # The touch button: turn to the nearest enemy in reach.
    dash: bool = False
    ultimate: bool = False
    summon: bool = False

    @classmethod
    def of(
        cls,
        *,
        move: Point = (0.0, 0.0),
        aim: Point = (0.0, 0.0),
        strike: bool = False,
        strike_nearest: bool = False,
        dash: bool = False,
        ultimate: bool = False,
        summon: bool = False,
    ) -> "InputFrame":
        """A frame from a device: `move` is full speed at length 1, `aim` is of any length."""
        move_x, move_y = unit(*move) if length(*move) > 1 else move
        aim_x, aim_y = unit(*aim, otherwise=(0.0, 0.0))
        return cls(
            round_half_up(move_x * AXIS),
            round_half_up(move_y * AXIS),
            round_half_up(aim_x * AXIS),
            round_half_up(aim_y * AXIS),
            strike,
            strike_nearest,
            dash,
            ultimate,
            summon,
        )

    @property
    def move(self) -> Point:
        """The movement as a share of full speed; a diagonal is no faster."""
        scale = max(length(self.move_x, self.move_y), AXIS)
        return self.move_x / scale, self.move_y / scale


IDLE = InputFrame()
