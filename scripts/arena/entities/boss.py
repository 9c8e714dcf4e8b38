"""A boss: an enemy with a bar, a closing ring and perhaps a ward."""

from godot import Color, Vector2, exposed

from rules.arena.behaviours.ward import Ward
from rules.arena.breeds import FRAME
from rules.arena.entities import Enemy, Telegraph
from rules.core.vectors import clamp
from scripts.arena.entities.boss_bar import BossBar
from scripts.arena.entities.charge_ring import ChargeRing
from scripts.arena.entities.enemy import EnemyView
from scripts.arena.entities.ward import WardView

BAR_HEIGHT = 42  # With its name.
MARK_HEIGHT = 24  # The bar stands this much higher over a marked boss.
CANVAS_WIDTH = 1280
# The ring's colour, and its first radius as a share of the boss's frame.
RINGS = {
    Telegraph.SWING: (Color("ff8a1f"), 0.6),
    Telegraph.GARLIC: (Color("7dff9b"), 0.6),
    Telegraph.CROSSES: (Color("ffd76b"), 0.6),
    Telegraph.WARD: (Color("ffd76b"), 0.75),
}


@exposed
class BossView(EnemyView):
    def _ready(self) -> None:
        super()._ready()
        self.bar: BossBar = self.get_node("Bar")
        self.ward: WardView = self.get_node("Ward")
        self._ring: ChargeRing = self.get_node("ChargeRing")

    def dress(self, enemy: Enemy, floor_drop: float, splash: float) -> None:
        super().dress(enemy, floor_drop, splash)
        top = self.figure.top - (MARK_HEIGHT if self.mark else 0)
        self.bar.position.y = self._over_head = top * self._size - 12
        self.bar.title.text = enemy.breed.name
        self.ward.position.y = floor_drop
        if ward := enemy.breed.behaviour(Ward):
            self.ward.fit(ward.radius)

    def show_enemy(self, enemy: Enemy) -> None:
        super().show_enemy(enemy)
        self.bar.visible = enemy.released and enemy.breed.boss
        self.bar.set_health(enemy.hp / enemy.max_hp)
        if (telegraph := enemy.telegraph) is None:
            self._ring.hide()
        else:
            color, share = RINGS[telegraph[0]]
            self._ring.close(color, share * FRAME * enemy.breed.scale, telegraph[1])
        self.ward.show_ward(enemy)

    def place_bar(self, taken: list[tuple[Vector2, float]]) -> None:
        """Ease the bar to a place on screen that is clear of those `taken`, and take it."""
        at, half = self.position, self.bar.width / 2
        place = Vector2(clamp(at.x, half, CANVAS_WIDTH - half), at.y + self._over_head)
        for other, reach in sorted(taken, key=lambda bar: -bar[0].y):
            if abs(other.x - place.x) < half + reach and abs(other.y - place.y) < BAR_HEIGHT:
                place.y = other.y - BAR_HEIGHT
        taken.append((place, half))
        self.bar.position = self.bar.position.lerp(place - at, 0.25)

    def arrive(self) -> None:
        self._animations.play("arrive")

    def die(self) -> None:
        self.bar.hide()
        super().die()

    def _put_marks_away(self) -> None:
        super()._put_marks_away()
        self._ring.hide()
        self.ward.dispel()
