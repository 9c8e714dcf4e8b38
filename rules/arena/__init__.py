"""What the night modes share: the Count, enemies and their behaviours, damage, blood and rooms.

A mode is a `Run` that lists, for each phase, the systems that one tick calls in order.
"""
