from godot import Input, Label, export, exposed


@exposed
class Greeter(Label):
    speed = export(float, default=300.0)

    def _ready(self) -> None:
        self.text = "Hello from Python"
        print(self.text)

    def _process(self, delta: float) -> None:
        heading = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
        self.position += heading * self.speed * delta
