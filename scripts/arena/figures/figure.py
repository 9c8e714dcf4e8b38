"""One member of the cast: it plays what it is told to, and keeps its weapon in its hand."""

import math

from godot import (
    AnimatedSprite2D,
    Color,
    Node2D,
    Sprite2D,
    SpriteFrames,
    Tween,
    Vector2,
    export,
    exposed,
    signal,
)

from scripts.arena.figures.prop import Prop
from scripts.services.art import MARK, make_prop

_ATTACKS = ("windup", "blow")
_WHITE_HOT = Color(7, 7, 7)  # Saturates all but the ink, and needs no shader.


@exposed
class Figure(Node2D):
    """The origin is the centre of the body in the rules; the art faces right."""

    first_animation = export(str, default="idle")

    finished = signal()

    def __init__(self) -> None:
        self.feet = 0.0  # Where it meets the floor.
        self.top = 0.0  # The top of its head or hat.
        self.size = 1.0  # The `scale` of a hunter's row at which it is as large as it was drawn.
        self.animation = ""
        self.busy = False  # True while an animation that does not loop is still playing.
        self._view = "down"
        self._mirrored = False
        self._clip = ""  # The name in SpriteFrames: "run" may be "run_side" there.
        self._loops = False
        self._pace = 1.0
        self._aim = 0.0  # Radians below level, on the side it faces.
        self._held = ""
        self._prop: Prop | None = None
        self._returns: dict[str, Tween] = {}  # By the property that each will put back.

    def _ready(self) -> None:
        self._facing: Node2D = self.get_node("Facing")
        self._body: AnimatedSprite2D = self.get_node("Facing/Body")
        self._hand: Node2D = self.get_node("Facing/Hand")
        self._fist: Sprite2D = self.get_node("Facing/Hand/Fist")
        self._fist_scale = self._fist.scale
        if (frames := self._body.sprite_frames) and frames.has_meta("feet"):
            self.wear(frames)

    def wear(self, frames: SpriteFrames) -> None:
        """Become the figure of another drawing, whose sizes the art build has put in `frames`."""
        self.animation = ""
        self._grips: list[tuple[float, float, float]] = []
        self._body.sprite_frames = self._frames = frames
        self._clips = frozenset(frames.get_animation_names())
        self._four_ways = "idle_down" in self._clips
        measure = frames.get_meta
        self._all_grips = measure("grips", {})
        self.feet, self.top, self.size = measure("feet"), measure("top"), measure("size")
        self._body.scale = Vector2.ONE / measure("scale")
        self._hand.scale = Vector2.ONE * measure("hand")
        self._fist.scale = self._fist_scale * measure("fist")
        self._fist.self_modulate = measure("fist_color")
        shadow: Sprite2D = self.get_node("Shadow")
        shadow.position, shadow.scale = Vector2(0, self.feet - 1), Vector2.ONE * measure("shadow")
        self.play(self.first_animation)
        self.hold(measure("holds"))

    def take_off(self) -> str:
        """Let go of its drawing until the next `wear`, and return that one's path, if any."""
        frames = self._body.sprite_frames
        if frames is None:
            return ""
        self._body.sprite_frames, self._grips = None, []
        del self._frames
        return frames.resource_path

    def play(self, animation: str, seconds: float = 0.0) -> None:
        """A loop carries on if it is playing. Anything else restarts, and can be stretched."""
        if animation == self.animation and self._loops:
            return
        clip = self._clip_for(animation)
        self.animation = animation
        self._loops = self._frames.get_animation_loop(clip)
        self.busy = not self._loops
        length = self._frames.get_frame_count(clip) / self._frames.get_animation_speed(clip)
        self._pace = length / seconds if seconds > 0 else 1.0
        self._show(clip, 0, 0.0)

    def can_play(self, animation: str) -> bool:
        return animation in self._clips

    def face(self, dx: float, dy: float) -> None:
        """Turn to the nearest way that is drawn, without losing the frame."""
        if self._four_ways and abs(dy) > abs(dx):
            view, mirrored = ("down" if dy > 0 else "up"), False
        elif dx:
            view, mirrored = "side", dx < 0
        else:
            return
        if mirrored != self._mirrored:
            self._mirrored = mirrored
            self._facing.scale = Vector2(-1 if mirrored else 1, 1)
        if view != self._view:
            self._view = view
            self._change_clip()

    def aim(self, radians: float) -> None:
        """Face this way, and strike along it in the wind-up and the blow."""
        dx, dy = math.cos(radians), math.sin(radians)
        self.face(dx, dy)
        self._aim = math.atan2(dy, abs(dx))
        if self.animation in _ATTACKS:
            self._place_hand()

    def hold(self, item: str) -> None:
        """Put the prop of that name in the hand, or empty it with ""."""
        if item == self._held or not self._all_grips:
            return
        self._held = item
        if self._prop is not None:
            self._hand.remove_child(self._prop)
            self._prop.queue_free()
        self._prop = make_prop(item) if item else None
        self._hand.visible = bool(item)
        if self._prop is not None:
            self._hand.add_child(self._prop)
            self._hand.move_child(self._prop, 0)  # Under the fist.
            self._place_hand()

    def crown(self, mark: str) -> Node2D:
        """Put the mark of that name over its head."""
        over_head: Node2D = MARK.load(mark).instantiate()
        over_head.position = Vector2(0, self.top)
        self.add_child(over_head)
        return over_head

    def hand_position(self) -> Vector2:
        """In global coordinates: where a thrown thing starts."""
        return (self._hand if self._all_grips else self).global_position

    def flash(self, seconds: float = 0.07) -> None:
        self._set_briefly("self_modulate", _WHITE_HOT, Color.WHITE, seconds)

    def freeze(self, seconds: float) -> None:
        """Hold the present frame for a moment, so that a hit is felt."""
        self._set_briefly("speed_scale", 0.0, 1.0, seconds)

    def copy_frame_to(self, still: Sprite2D) -> None:
        still.texture = self._frames.get_frame_texture(self._clip, self._body.frame)
        still.scale = self._body.scale * self._facing.scale

    def _set_briefly(self, name: str, value: object, usual: object, seconds: float) -> None:
        """Give a property of the body a value, and its usual one again after `seconds`."""
        if earlier := self._returns.get(name):
            earlier.kill()
        self._body.set(name, value)
        tween = self._returns[name] = self.create_tween()
        tween.tween_property(self._body, name, usual, 0.0).set_delay(seconds)

    def _clip_for(self, animation: str) -> str:
        stabs = self._prop is not None and not self._prop.overhead
        high = f"{animation}_high"
        for clip in (f"{animation}_{self._view}", animation if stabs else high, animation, high):
            if clip in self._clips:
                return clip
        raise ValueError(f"{self._frames.resource_path} has no animation {animation!r}")

    def _change_clip(self) -> None:
        if self._four_ways and (clip := self._clip_for(self.animation)) != self._clip:
            ended = not (self._loops or self.busy)
            self._show(clip, self._body.frame, self._body.frame_progress)
            if ended:
                self._body.pause()

    def _show(self, clip: str, frame: int, progress: float) -> None:
        self._clip = clip
        if self._all_grips:
            self._grips = [(at.x, at.y, at.z) for at in self._all_grips[clip]]
        self._body.play(clip, self._pace)
        self._body.set_frame_and_progress(frame, progress)
        self._place_hand()

    def _place_hand(self) -> None:
        if not self._grips:
            return
        x, y, angle = self._grips[min(self._body.frame, len(self._grips) - 1)]
        self._hand.position = Vector2(x, y)
        if (prop := self._prop) is not None:
            if self.animation in _ATTACKS:
                # A raised arm stays raised; only the blow itself follows the aim all the way.
                raised = prop.overhead and self.animation == "windup"
                angle += self._aim * (0.25 if raised else 1.0)
            prop.position = Vector2(math.cos(angle), math.sin(angle)) * prop.in_hand_reach
            prop.point(angle + prop.in_hand_lean)

    def _on_animation_finished(self) -> None:
        self.busy = False
        self.finished.emit()
