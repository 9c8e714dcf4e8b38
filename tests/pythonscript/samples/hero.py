from enum import IntEnum

from godot import Array, Node2D, PropertyHint, Texture2D, Vector2, export, exposed, signal


class Mood(IntEnum):
    CALM = 1
    VERY_CROSS = 5


class Backpack:
    """A plain class beside the exposed one."""


@exposed
class Hero(Node2D):
    health = export(int, default=10, hint=PropertyHint.RANGE, hint_string="0,20")
    title = export(str, default="")
    speed = export(float)
    home = export(Vector2, default=Vector2(1, 2))
    trophies = export(Array, default=Array())
    notes = export(list)
    face = export(Texture2D)
    mood = export(Mood)

    done = signal()
    hurt = signal("wounded", damage=int)

    def __init__(self, nickname="nobody"):
        self.nickname = nickname
        self.backpack = Backpack()
        self.calls = []
        self._age = 0

    @export(int)
    @property
    def age(self):
        return self._age

    @age.setter
    def age(self, value):
        self._age = min(value, 99)

    def _enter_tree(self):
        self.calls.append("enter")

    def _ready(self):
        super()._ready()
        self.calls.append("ready")

    def _process(self, delta):
        self.position += Vector2(self.speed, 0) * delta

    def on_timeout(self):
        self.calls.append("timeout")

    def greet(self, whom="you"):
        return f"{self.nickname} greets {whom}"

    @staticmethod
    def double(number):
        return number * 2

    def stumble(self):
        raise ValueError("a loose flagstone")

    async def nap(self, seconds):
        self.calls.append("asleep")
        await self.get_tree().create_timer(seconds).timeout
        self.calls.append("awake")
