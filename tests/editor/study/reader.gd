# Uses the Python classes by their global names, and the scene that the editor saved.
extends SceneTree


func _initialize():
	var fresh: Stats = Boss.new()
	var scribe = load("res://study.tscn").instantiate()
	print([fresh.vigour, scribe.stats is Boss, scribe.stats.vigour])
	scribe.set("stats", Gradient.new())
	print(scribe.stats.vigour)
	scribe.free()
	quit()
