extends MultiMeshInstance2D
## The baseline: the chase and separation of rules/modes/blood_moon/crowd.py, in typed GDScript.
##
## It has the same savings: it steers once in six ticks, finds neighbours in a grid, and fills one
## batch for the game's own shader to move between beats. It has no Count, hall, HUD or fight.

const Hunter := preload("res://tools/bench/scenes/horde_hunter.gd")
const BEAT := 6
const SPACING := 36.0
const INERTIA := 0.55
const REACH := 46.0
const LOW := Vector2(74, 203)
const HIGH := Vector2(1206, 603)
const COLUMNS := 40
const ROWS := 22
const FLOATS := 12  # For each figure in the batch.

var target := Vector2(640, 410)
var hunters: Array[Hunter] = []
var _tick := 0
var _grid := PackedVector2Array()
var _around := PackedInt32Array([0, 1, COLUMNS, COLUMNS + 1])


func _init() -> void:
	multimesh = MultiMesh.new()
	multimesh.use_custom_data = true
	multimesh.mesh = QuadMesh.new()
	material = ShaderMaterial.new()
	material.shader = load("res://assets/shaders/crowd.gdshader")
	_grid.resize(COLUMNS * ROWS)


func enlist(at: Vector2, speed: float) -> void:
	var hunter := Hunter.new()
	hunter.position = at
	hunter.speed = speed
	hunters.append(hunter)


func mean_gap() -> float:
	var total := 0.0
	for hunter in hunters:
		total += hunter.gap
	return total / hunters.size()


func _physics_process(_delta: float) -> void:
	if _tick % BEAT == 0:
		_steer()
		_fill()
	material.set_shader_parameter("time", Vector2(_tick, float(_tick % BEAT) / BEAT))
	_tick += 1


func _steer() -> void:
	# Sorting plain values is several times quicker than sort_custom.
	var order := PackedVector2Array()
	order.resize(hunters.size())
	for index in hunters.size():
		order[index] = Vector2(hunters[index].gap, index)
	order.sort()
	_grid.fill(Vector2.ZERO)
	for entry in order:
		var index := int(entry.y)
		var hunter := hunters[index]
		var at := hunter.position
		var way := target - at
		hunter.gap = way.length() + 1e-9
		var to := at
		if hunter.gap > REACH:
			to += way * (hunter.speed * BEAT / 60.0 / hunter.gap)
		var cell := int(at.x / SPACING - 0.5) + int(at.y / SPACING - 0.5) * COLUMNS
		for offset in _around:
			var other := _grid[cell + offset]
			if other != Vector2.ZERO:
				var apart := to - other
				var square := apart.length_squared()
				if square < SPACING * SPACING:
					to += apart * (SPACING / sqrt(square + 1e-3) - 1.0)
		to = to.lerp(at + hunter.stride, INERTIA).clamp(LOW, HIGH)
		_grid[int(to.x / SPACING) + int(to.y / SPACING) * COLUMNS] = to
		hunter.stride = to - at
		hunter.position = to


func _fill() -> void:
	var order := PackedVector2Array()
	order.resize(hunters.size())
	for index in hunters.size():
		order[index] = Vector2(hunters[index].position.y, index)
	order.sort()
	var buffer := PackedFloat32Array()
	buffer.resize(hunters.size() * FLOATS)
	var at := 0
	for entry in order:
		var hunter := hunters[int(entry.y)]
		buffer[at] = 1.0 if target.x > hunter.position.x else -1.0
		buffer[at + 3] = hunter.position.x
		buffer[at + 5] = 1.0
		buffer[at + 7] = hunter.position.y
		buffer[at + 8] = hunter.stride.x
		buffer[at + 9] = hunter.stride.y
		buffer[at + 11] = int(entry.y) % 6
		at += FLOATS
	multimesh.instance_count = hunters.size()
	multimesh.buffer = buffer
