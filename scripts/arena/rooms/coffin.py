"""The coffin. It obeys at once and waits for nothing, so its lid cannot jam."""

from godot import AnimationPlayer, CPUParticles2D, Node2D, Vector2, exposed


@exposed
class Coffin(Node2D):
    def __init__(self) -> None:
        self.is_open = False
        self.is_lit = False

    def _ready(self) -> None:
        self._lid: AnimationPlayer = self.get_node("Lid")
        self._glow: AnimationPlayer = self.get_node("Glow")
        self._lock: AnimationPlayer = self.get_node("Lock")
        self._halo: Node2D = self.get_node("Halo")
        self._swell: Node2D = self.get_node("Swell")
        self._seam: Node2D = self.get_node("Swell/Seam")
        self._wisps: CPUParticles2D = self.get_node("Wisps")

    def open(self) -> None:
        if not self.is_open:
            self.is_open = True
            self._lid.play("open")

    def shut(self) -> None:
        if self.is_open:
            self.is_open = False
            self._lid.play("shut")

    def set_lit(self, lit: bool) -> None:
        """A lit coffin pulses, and will take the Count in."""
        if lit == self.is_lit:
            return
        self.is_lit = self._halo.visible = self._seam.visible = self._wisps.emitting = lit
        if lit:
            self._glow.play("lit")
        else:
            self._glow.stop()
            self._swell.scale = Vector2(1, 1)

    def rattle(self) -> None:
        """It is locked, and he has tried it."""
        self._lock.stop()
        self._lock.play("rattle")

    def reset(self) -> None:
        """Shut, dark and silent, with no animation."""
        self.is_open = False
        self._lid.play("RESET")
        self._lid.advance(0)
        self.set_lit(False)
