# While it dies, it waits for another thread, as a resource does for the loader's lock.
extends RefCounted

var dying: Semaphore
var answered: Semaphore
var outcome: Array


func _notification(what):
	if what == NOTIFICATION_PREDELETE:
		dying.post()
		var deadline := Time.get_ticks_msec() + 5000
		while Time.get_ticks_msec() < deadline:
			if answered.try_wait():
				outcome.append("answered")
				return
			OS.delay_msec(1)
		outcome.append("stuck")
