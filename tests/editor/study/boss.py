from godot import exposed
from stats import Stats


@exposed(class_name="Boss")
class StatsOfOneInCharge(Stats):
    pass
