"""Hold a key, or a disc on a touch screen, to skip a cinematic."""

from godot import (
    AnimationPlayer,
    CanvasLayer,
    Control,
    Input,
    InputEvent,
    InputEventScreenTouch,
    Label,
    Node,
    ProgressBar,
    export_range,
    exposed,
    signal,
    tr,
)

from scripts.services.input.hints import TOUCH, hints


@exposed
class SkipPrompt(CanvasLayer):
    skipped = signal()

    hold_seconds = export_range(0.1, 5.0, 0.1, default=2.0, suffix="s")
    grab_radius = export_range(10.0, 300.0, 1.0, default=100.0, suffix="px")

    def _ready(self) -> None:
        self._finger: int | None = None
        self._held_for = 0.0
        self._disc: Control = self.get_node("%Disc")
        self._caption: Label = self.get_node("%Caption")
        self._bar: ProgressBar = self.get_node("%Bar")
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        hints().watch(self._show_hint)
        self.offer(False)

    def offer(self, offered: bool) -> None:
        self.visible = offered
        self.set_physics_process(offered)
        self._let_go()

    def _notification(self, what: int) -> None:
        if what in (Node.NOTIFICATION_PAUSED, Node.NOTIFICATION_APPLICATION_FOCUS_OUT):
            self._let_go()

    def _unhandled_input(self, event: InputEvent) -> None:
        if not (self.visible and self._disc.visible and isinstance(event, InputEventScreenTouch)):
            return
        if not event.is_pressed():
            self._finger = None if event.index == self._finger else self._finger
        elif event.position.distance_to(self._disc.global_position) <= self.grab_radius:
            self._finger = event.index

    def _physics_process(self, delta: float) -> None:
        held = self._finger is not None or Input.is_action_pressed("skip")
        self._held_for = self._held_for + delta if held else 0.0
        self._bar.value = self._held_for / self.hold_seconds
        self._bar.visible = held
        self._animations.play("held" if held else "blink")
        if self._held_for >= self.hold_seconds:
            self.offer(False)
            self.skipped.emit()

    def _let_go(self) -> None:
        self._finger = None
        self._held_for = 0.0
        if self.is_node_ready():
            self._bar.visible = False

    def _show_hint(self) -> None:
        self._disc.visible = hints().device == TOUCH
        self._caption.text = (
            tr("Hold to skip")
            if self._disc.visible
            else tr("Hold {key} to skip").format(key=hints().label("skip"))
        )
