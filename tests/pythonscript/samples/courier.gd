# Holds one reference, and drops it on a thread of the engine's when told to.
extends RefCounted

var parcel
var order := Semaphore.new()
var thread := Thread.new()
var ready := false


func wait_for_the_order():
	thread.start(_drop)
	while not ready:
		OS.delay_msec(1)


func _drop():
	ready = true
	order.wait()
	OS.delay_msec(200)
	parcel = null
