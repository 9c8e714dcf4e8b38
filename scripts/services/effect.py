"""A short effect that can be played again and again. Its scene holds the whole look."""

from godot import AnimationPlayer, CPUParticles2D, Node2D, Vector2, exposed


@exposed
class Effect(Node2D):
    """Plays the animation "play", which ends by hiding the node, and fires one-shot particles."""

    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._bursts = [
            child
            for child in self.get_children()
            if isinstance(child, CPUParticles2D) and child.one_shot
        ]
        self._rest()  # Bursts are saved as emitting, so that they show in the editor.
        if self._bursts:
            self.hidden.connect(self._rest)
        if self.get_tree().current_scene is self:  # Run alone, from the editor.
            self.play(self.get_viewport_rect().get_center())

    def play(self, at: Vector2, angle: float = 0.0, size: float = 1.0) -> None:
        self.position = at
        self.rotation = angle
        self.scale = Vector2(size, size)
        self.show()
        self._animations.stop()
        self._animations.play("play")
        self._animations.advance(0.0)  # Or the last play's final pose shows for a frame.
        for burst in self._bursts:
            if not burst.local_coords:
                burst.reset_physics_interpolation()  # Or it fires from where it last stood.
            burst.restart()

    def stop(self) -> None:
        self._animations.stop()
        self.hide()

    def _rest(self) -> None:
        """Hidden particles never finish, and would be called on every frame for ever."""
        for burst in self._bursts:
            burst.emitting = False
            burst.set_process_internal(False)
            burst.set_physics_process_internal(False)
