"""A finale: the entrance, the bar across the screen, and the shield that a choir gives."""

from godot import (
    AnimatedSprite2D,
    AnimationPlayer,
    Control,
    Label,
    Node2D,
    Vector2,
    exposed,
    signal,
    tr,
)

from rules.arena.entities import Enemy
from rules.arena.events import Event
from rules.modes.blood_moon.events import FinaleBegan
from rules.modes.blood_moon.run import BloodMoonRun
from scripts.arena.arena import Arena
from scripts.arena.entities.boss import BossView
from scripts.services.art import FIGURE
from scripts.services.screen.screen import screen

DRAIN = 0.002  # Of the whole bar, each tick: what a blow took lingers in white.
PORTRAIT_HEIGHT = 120


@exposed
class Finale(Node2D):
    heralded = signal()  # His name has appeared on the wall, or gone from it.

    def _ready(self) -> None:
        self.bar: Control = self.get_node("Bar")
        self._health: Control = self.get_node("%Health")
        self._loss: Control = self.get_node("%Loss")
        self._name: Label = self.get_node("%Name")
        self._shield: Node2D = self.get_node("Shield")
        self._light: Node2D = self.get_node("Light")
        self._motion: AnimationPlayer = self.get_node("Motion")
        self._boss: Enemy | None = None
        self._entering = False
        self._said: tuple[int, bool] | None = None
        self._lingering = 1.0

    def attach(self, arena: Arena) -> None:
        self._enemies = arena.enemies
        self.bar.hide()

    def on_event(self, event: Event) -> None:
        if isinstance(event, FinaleBegan):
            self._entering = True

    def show_run(self, run: BloodMoonRun) -> None:
        boss = run.finale if run.enemies and run.clock_runs else None
        if boss is not self._boss:
            self._take_up(boss, run)
        if boss is None:
            return
        self._health.scale.x = share = boss.hp / boss.max_hp
        self._loss.scale.x = self._lingering = max(share, self._lingering - DRAIN)
        self._shield.position = self._light.position = Vector2(boss.x, boss.y)
        if (state := (run.rites.stage, run.finale_shielded)) != self._said:
            self._said = _, self._shield.visible = state
            words = (
                tr("{boss} cannot be hurt while the choir sings")
                if run.finale_shielded
                else tr("{boss}: stage {stage} of {stages}")
            )
            self._name.text = words.format(
                boss=tr(boss.breed.name), stage=run.rites.stage, stages=run.finale_stages
            )

    def _take_up(self, boss: Enemy | None, run: BloodMoonRun) -> None:
        self._boss, self._said, self._lingering = boss, None, 0.0
        self.bar.visible = boss is not None
        self._shield.hide()
        if boss is None:
            return
        if isinstance(view := self._enemies.views.get(boss.id), BossView):
            view.bar.modulate.a = 0.0  # The wide bar stands for it.
        for index, notch in enumerate(self.get_node("%Notches").get_children()):
            notch.visible = index < run.finale_stages
        if self._entering:
            self._entering = False
            self.get_node("%Title").text = tr(boss.breed.name)
            portrait: AnimatedSprite2D = self.get_node("Herald/Band/Portrait")
            portrait.sprite_frames = frames = FIGURE.load(boss.breed.figure)
            height = (frames.get_meta("feet") - frames.get_meta("top")) * frames.get_meta("scale")
            portrait.scale = Vector2.ONE * (PORTRAIT_HEIGHT / height)
            portrait.play("idle")
            self._motion.play("enter")
            screen().dim(0.25, 1.6)
            screen().shake(0.008, 0.7)
