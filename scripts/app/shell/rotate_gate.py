"""Covers a phone's screen while it is held upright."""

from godot import AnimationPlayer, CanvasLayer, InputEvent, exposed

from scripts.services.input.hints import hints


@exposed
class RotateGate(CanvasLayer):
    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self.get_viewport().size_changed.connect(self._follow_shape)
        hints().watch(self._follow_shape)

    def _input(self, event: InputEvent) -> None:
        if self.visible and event.is_pressed():  # Or a pad could work the buttons under it.
            self.get_viewport().set_input_as_handled()

    def _follow_shape(self) -> None:
        shape = self.get_viewport().get_visible_rect().size
        self.visible = hints().handheld and shape.y > shape.x
        if self.visible:
            self._animations.play("turn")
        else:
            self._animations.stop()
