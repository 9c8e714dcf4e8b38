from godot import (
    Control,
    Gradient,
    NodePath,
    PropertyHint,
    PropertyUsageFlag,
    ResourceLoader,
    Timer,
    export,
    exposed,
)


@exposed
class Shrine(Control):
    SCENE = ResourceLoader.load("res://tests/pythonscript/samples/shrine.tscn")

    bell = export(Timer)
    bells = export(list[Timer])
    way = export(NodePath)
    paint = export(Gradient)
    tolls = export(list[int], default=[1])
    secret = export(str, hint=PropertyHint.MULTILINE_TEXT, usage=PropertyUsageFlag.STORAGE)

    def _gui_input(self, event):
        self.pressed_at = event.position
        self.accept_event()

    @classmethod
    def title(cls, *words):
        return " ".join([cls.__name__, *words])
