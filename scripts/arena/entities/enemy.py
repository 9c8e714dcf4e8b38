"""One enemy, from the doorway to the corpse."""

import math

from godot import AnimationPlayer, Color, Node2D, Tween, Vector2, exposed, load

from rules.arena.breeds import Breed, Missile
from rules.arena.entities import Action, Enemy
from rules.core import TICKS_PER_SECOND
from scripts.arena.entities.blow_mark import BlowMark
from scripts.arena.entities.crosshair import CrosshairView
from scripts.arena.figures.figure import Figure
from scripts.arena.figures.prop import Prop
from scripts.services.art import FIGURE, FIGURE_SCENE, make_prop
from scripts.services.dice import dice

SHADE = Color("404060")
HOLD = 0.09  # Seconds for which a struck figure keeps its pose.
BLOW_LEAD = 3  # Ticks. The weapon starts out this early, to be at full stretch as it lands.
FOREVER = 1e6
MISSILE_PROPS = {Missile.BULB: "garlic", Missile.CROSS: "cross"}
POSES = {
    Action.ENTERING: "idle",
    Action.WALKING: "walk",
    Action.STANDING: "idle",
    Action.SWINGING: "windup",
    Action.TRACKING: "idle",
    Action.LOCKING: "windup",
    Action.THROWING: "idle",  # Each shot of the volley plays its own blow.
    Action.WARNING: "ward",
    Action.SWEEPING: "ward",
}


def thrown_by(breed: Breed) -> str:
    """The prop that it holds ready to throw, if any."""
    return MISSILE_PROPS.get(breed.volley.missile, "") if breed.volley else ""


@exposed
class EnemyView(Node2D):
    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._body: Node2D = self.get_node("Body")
        self._blow_mark: BlowMark = self.get_node("BlowMark")
        self._crosshair: CrosshairView = self.get_node("Crosshair")
        self._pose = ""
        self._reeling = False
        self._shaded = False
        self._hand_empty = False
        self._push = Vector2.ZERO

    def dress(self, enemy: Enemy, floor_drop: float, splash: float) -> None:
        """Put the breed's figure in the place of the scene's stand-in."""
        breed = enemy.breed
        self.figure: Figure = self.get_node("Body/Squash/Figure").create_instance(
            True, load(FIGURE_SCENE)
        )
        self.figure.wear(FIGURE.load(breed.figure))
        self._prop = enemy.weapon.key if enemy.weapon else thrown_by(breed)
        self._size = breed.scale / self.figure.size
        self._body.scale = Vector2(self._size, self._size)
        self._blow_mark.position.y = floor_drop
        self.figure.hold(self._prop)
        if breed.volley:
            self._crosshair.fit(breed.volley, splash)
        self.mark = self.figure.crown(breed.mark) if breed.mark else None

    @property
    def feet(self) -> Vector2:
        return self.position + Vector2(0, self.figure.feet * self._size)

    def show_enemy(self, enemy: Enemy) -> None:
        self.position = Vector2(enemy.x, enemy.y)
        self._blow_mark.show_blow(enemy)
        self._show_pose(enemy)
        if enemy.door is not None or self._shaded:
            self._shaded = enemy.door is not None
            light = SHADE.lerp(Color.WHITE, enemy.brightness)
            self.modulate = Color(light.r, light.g, light.b, enemy.opacity)
            self.z_index = -60 if self._shaded else 10 * enemy.breed.boss
        if enemy.crosshair is None:
            self._crosshair.put_away()
        else:
            self._crosshair.show_aim(enemy, enemy.crosshair)
        if (enemy.empty_hand_left > 0) != self._hand_empty:
            self._hand_empty = not self._hand_empty
            self.figure.hold("" if self._hand_empty else self._prop)

    def take_hit(self, push: Vector2) -> None:
        self._push, self._reeling = push, True
        self.figure.flash()
        self._animations.stop()
        self._animations.play("struck")

    def stand_still(self) -> None:
        """The run is over: nothing more will land, so nothing is telegraphed."""
        self.figure.freeze(FOREVER)
        self._put_marks_away()

    def die(self) -> None:
        """Fall, drop the weapon, fade, and free this node."""
        self._put_marks_away()
        if self.mark:
            self.mark.hide()
        self.modulate = Color.WHITE
        self.figure.face(-self._push.x, 0.0)
        self.figure.hold("")
        self.figure.play("fall")
        self.figure.flash()
        self.figure.freeze(HOLD * 0.7)
        self._animations.play("die")
        slide = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_parallel()
        slide.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
        slide.tween_property(self._body, "position", self._push * (26 * self._size), 0.4)
        if self._prop and not self._hand_empty:
            self._drop_weapon(slide)

    def _drop_weapon(self, slide: Tween) -> None:
        prop: Prop = make_prop(self._prop)
        prop.scale *= self._size
        self.get_node("Dropped").add_child(prop)
        side = math.copysign(dice.uniform(8, 24), -self._push.x)
        landing = Vector2(side, self.figure.feet + dice.uniform(-4, 10)) * self._size
        lying = dice.uniform(-0.5, 0.5) + (math.pi if side < 0 else 0.0)
        slide.tween_property(prop, "position", landing, 0.45)
        slide.tween_method(prop.point, lying - math.copysign(5.0, side), lying, 0.5)

    def _put_marks_away(self) -> None:
        self._blow_mark.cancel()
        self._crosshair.put_away()

    def _show_pose(self, enemy: Enemy) -> None:
        figure, weapon = self.figure, enemy.weapon
        pose, seconds = POSES[enemy.action], 0.0
        if enemy.action is Action.SWINGING and weapon:
            ticks_left = weapon.hit_delay - BLOW_LEAD - enemy.action_ticks
            pose, seconds = (pose, ticks_left / TICKS_PER_SECOND) if ticks_left > 0 else ("blow", 0)
        if pose == "ward" and not figure.can_play(pose):
            pose = "windup"

        if pose in ("idle", "walk"):
            figure.face(enemy.aim_x, enemy.aim_y)
            if self._reeling:
                figure.play("hurt")
                figure.freeze(HOLD)
            elif not figure.busy or figure.animation == "windup":
                figure.play(pose)
        else:
            figure.aim(math.atan2(enemy.aim_y, enemy.aim_x))
            if pose != self._pose:
                figure.play(pose, seconds)
        self._pose, self._reeling = pose, False
