extends Sprite2D
## One hunter of the baseline horde.

var speed := 0.0
var step := Vector2.ZERO
var gap := 0.0
