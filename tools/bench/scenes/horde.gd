extends Node2D
## The baseline: the chase and separation of rules/modes/blood_moon/crowd.py, with a node per hunter.
##
## It has the same savings: it steers once in six ticks, and finds neighbours in a grid. One loop
## moves every hunter, which is quicker than a callback each. It has no Count, hall, HUD or fight.

const Hunter := preload("res://tools/bench/scenes/horde_hunter.gd")
const BEAT := 6
const SPACING := 36.0
const INERTIA := 0.55
const REACH := 46.0
const LOW := Vector2(74, 203)
const HIGH := Vector2(1206, 603)
const COLUMNS := 40
const ROWS := 22

var target := Vector2(640, 410)
var hunters: Array[Hunter] = []
var _tick := 0
var _grid := PackedVector2Array()
var _around := PackedInt32Array([0, 1, COLUMNS, COLUMNS + 1])


func _init() -> void:
	y_sort_enabled = true
	_grid.resize(COLUMNS * ROWS)


func enlist(at: Vector2, speed: float, sheet: Texture2D) -> void:
	var hunter := Hunter.new()
	hunter.position = at
	hunter.speed = speed
	hunter.texture = sheet
	hunter.hframes = 12
	hunter.vframes = 6
	add_child(hunter)
	hunters.append(hunter)


func mean_gap() -> float:
	var total := 0.0
	for hunter in hunters:
		total += hunter.gap
	return total / hunters.size()


func _physics_process(_delta: float) -> void:
	for hunter in hunters:
		hunter.position += hunter.step
	if _tick % BEAT == 0:
		_steer()
	_tick += 1


func _steer() -> void:
	# Sorting plain values is several times quicker than sort_custom.
	var order := PackedVector2Array()
	order.resize(hunters.size())
	for index in hunters.size():
		order[index] = Vector2(hunters[index].gap, index)
	order.sort()
	_grid.fill(Vector2.ZERO)
	@warning_ignore("integer_division")
	var walk_frame := _tick / 6 % 6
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
		to = to.lerp(at + hunter.step * BEAT, INERTIA).clamp(LOW, HIGH)
		_grid[int(to.x / SPACING) + int(to.y / SPACING) * COLUMNS] = to
		hunter.step = (to - at) / BEAT
		hunter.flip_h = way.x < 0.0
		hunter.frame = walk_frame
