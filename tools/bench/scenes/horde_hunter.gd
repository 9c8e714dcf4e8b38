extends RefCounted
## One hunter of the baseline horde.

var position := Vector2.ZERO
var stride := Vector2.ZERO
var speed := 0.0
var gap := 0.0
