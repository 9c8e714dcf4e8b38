# The baseline for mover.py.
extends Node2D

var velocity := Vector2(60, 30)


func _process(delta: float) -> void:
	self.position += velocity * delta
