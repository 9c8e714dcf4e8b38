"""The Count, as a man or as a bat. He is only ever one of them."""

import math

from godot import AnimationPlayer, CPUParticles2D, Node2D, Range, Tween, Vector2, exposed, signal

from rules.arena import timeline
from rules.arena.entities import MAX_WRATH, Count
from rules.arena.events import Phase
from rules.arena.state import RunState
from rules.core import ticks
from scripts.arena.entities import flights
from scripts.arena.entities.flights import BatPose
from scripts.arena.figures.figure import Figure
from scripts.services.art import FIGURE
from scripts.services.pool import Pool
from scripts.services.presence import set_present

STRIKE_SECONDS = 0.4
LUNGE = 14  # Pixels that he leans into a strike. His place in the rules does not move.
ROAR_SECONDS = 1.2  # His arms are still raised when the bolts fall.
BLINK = ticks(ms=160)
GHOST_EVERY = 2  # Ticks: five after-images in a dash.
BAT_SIZE = 1.3  # Larger than the swarm's, so that he is never lost.
DRAWN_RADIUS = 34.5  # Every vampire is drawn round a body circle of this size.
ABOVE_FLOOR = 40  # A bat any higher is in front of the wall, and casts no shadow.
PIP_STEPS = 8  # It is eleven pixels wide, and is drawn anew at each change.
BAT = "bat"  # Every vampire flies to and from the coffin as one.
DEATHS = {Phase.KILLED: "slain", Phase.BURNED: "burned"}


@exposed
class CountView(Node2D):
    changed_shape = signal(is_man=bool)

    def _ready(self) -> None:
        self._animations: AnimationPlayer = self.get_node("AnimationPlayer")
        self._body: Node2D = self.get_node("Body")
        self.man: Figure = self.get_node("Body/Pop/Man")
        self.bat: Figure = self.get_node("Body/Bat")
        self._bat_shadow: Node2D = self.get_node("Body/Bat/Shadow")
        self._feet: Node2D = self.get_node("Feet")
        self._aim: Node2D = self.get_node("Feet/Aim")
        self._pip: Range = self.get_node("Feet/Pip")
        self._wrath: Node2D = self.get_node("Wrath")
        self._trail: CPUParticles2D = self.get_node("Trail")
        self._ghosts: Pool = self.get_node("Ghosts")
        self._pyre: Node2D = self.get_node("Pyre")
        self.shape: Figure | None = self.man
        self._floor_top = 0.0
        self.faintest = 0.25  # His opacity as he blinks after a wound.
        self._forms = {BAT: FIGURE.load(BAT)}
        self._form = self._dash_form = BAT
        self.vanish()

    @property
    def feet(self) -> Vector2:
        return self._feet.global_position

    def take_up(self, run: RunState) -> None:
        """Be this run's vampire, in its room. A mode with a horde makes everyone smaller."""
        self.man.wear(FIGURE.load(run.vampire.figure))
        self._feet.position.y = self.man.feet
        self.scale = Vector2.ONE * (run.powers.radius / DRAWN_RADIUS)
        self._floor_top = run.room.floor.top

    def dash_as(self, figure: str) -> None:
        """Dash as another figure than the bat. Its animation is called "fly" too."""
        self._dash_form, self._forms[figure] = figure, FIGURE.load(figure)

    def show_run(self, run: RunState) -> None:
        count, coffin = run.count, run.room.coffin.centre
        if run.phase is Phase.RISE:
            progress = (run.phase_ticks - timeline.LID_OPENING) / timeline.RISE_FLIGHT
            landing = run.room.floor.centre
            self.fly(flights.rising(coffin, landing, progress) if progress >= 0 else None)
        elif run.phase is Phase.SLEEP:
            progress = run.phase_ticks / timeline.HOME_FLIGHT
            start = (count.x, count.y)
            self.fly(flights.homing(start, coffin, progress) if progress < 1 else None)
        elif run.phase in DEATHS:
            self._die(count, DEATHS[run.phase])
        elif count.is_bat:
            self._dash(count)
        else:
            self._walk(count)
        on_foot = run.in_control and not count.is_bat
        self._feet.visible = on_foot
        self.set_wrathful(on_foot and count.wrath >= MAX_WRATH)
        self._pip.value = math.floor(run.strike_charge * PIP_STEPS) / PIP_STEPS

    def stand(self, at: Vector2, facing: Vector2, pose: str = "idle") -> None:
        """Be a man at `at`. A strike or a roar plays to its end before `pose` does."""
        self._place(self.man, at)
        self.man.face(facing.x, facing.y)
        if not self.man.busy:
            self.man.play(pose)

    def fly(self, pose: BatPose | None) -> None:
        """Be a bat on a coffin flight or, with None, be inside the coffin."""
        if pose is None:
            self.vanish()
            return
        heading = pose.x - self.position.x if self.shape else 0.0
        self._flap(BAT, Vector2(pose.x, pose.y), heading, pose.size)
        self._body.modulate.a = pose.opacity
        self._trail.emitting = True
        self._bat_shadow.visible = pose.y > self._floor_top - ABOVE_FLOOR

    def vanish(self) -> None:
        if self.shape is not None:
            self.shape = None
            for part in (self.man, self.bat, self._feet, self._pyre):
                part.hide()
            self.set_wrathful(False)
            self._trail.emitting = False
            self.man.play("idle")

    def strike(self, aim: Vector2) -> None:
        self.man.play("strike", STRIKE_SECONDS)
        self._restart("pop")
        lunge = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
        lunge.tween_property(self.man, "position", aim * LUNGE, 0.05)
        lunge.tween_property(self.man, "position", Vector2.ZERO, 0.22).set_trans(Tween.TRANS_SINE)

    def roar(self) -> None:
        self.man.play("roar", ROAR_SECONDS)
        self._restart("rear")

    def flinch(self) -> None:
        self.man.flash()
        self._restart("flinch")

    def set_wrathful(self, wrathful: bool) -> None:
        if wrathful != self._wrath.visible:
            set_present(self._wrath, wrathful)

    def _walk(self, count: Count) -> None:
        roaring = self.man.busy and self.man.animation == "roar"
        facing = Vector2.DOWN if roaring else Vector2(count.aim_x, count.aim_y)
        self.stand(Vector2(count.x, count.y), facing, "run" if count.moving else "idle")
        self._aim.position = Vector2(0, -28 * count.aim_y)  # Round an ellipse on the floor.
        self._aim.rotation = math.atan2(count.aim_y, count.aim_x)
        # A dip rather than an off and on, which would lose him against the dark floor.
        dip = math.sin(math.pi * count.hurt_left / BLINK) ** 4
        flinching = dip and self._animations.current_animation == "flinch"
        self._body.modulate.a = 1.0 if flinching else 1 - (1 - self.faintest) * dip

    def _dash(self, count: Count) -> None:
        behind = self.position
        self._flap(self._dash_form, Vector2(count.x, count.y), 16 * count.move_x, 1.0)
        if count.dash_left % GHOST_EVERY == 0:
            ghost = self._ghosts.play(behind, 0.0, self.scale.x)
            self.bat.copy_frame_to(ghost.get_node("Image"))

    def _die(self, count: Count, death: str) -> None:
        if self.shape is self.man and self.man.animation == death:
            return
        self._place(self.man, Vector2(count.x, count.y))
        self._body.modulate.a = 1.0
        self.man.face(count.aim_x, count.aim_y)
        self.man.play(death)
        self._restart("burn" if death == "burned" else "flinch")

    def _flap(self, form: str, at: Vector2, pixels_a_tick: float, size: float) -> None:
        if form != self._form:
            self._form = form
            self.bat.wear(self._forms[form])
        self._place(self.bat, at)
        self.bat.face(pixels_a_tick, 0.0)
        self.bat.rotation = 0.35 * math.tanh(pixels_a_tick / 14)
        self.bat.scale = Vector2.ONE * (BAT_SIZE * size)

    def _place(self, shape: Figure, at: Vector2) -> None:
        was = self.shape
        if shape is self.man or was is None:
            self.position = at
        if shape is not was:
            self.shape = shape
            self.man.visible = shape is self.man
            self.bat.visible = shape is self.bat
            self._trail.emitting = False
            self._body.modulate.a = 1.0
            self.bat.play("fly")
            if was is None:
                self.reset_physics_interpolation()
            else:
                # The smoke rises where the man is, or was.
                self.changed_shape.emit(shape is self.man)
                if shape is self.man:
                    self._restart("land")
        self.position = at

    def _restart(self, animation: str) -> None:
        self._animations.stop()
        self._animations.play(animation)
