from godot import Node, exposed, signal


@exposed
class Rascal(Node):
    """Does whatever a test plans for each of its callbacks."""

    plans = {}  # noqa: RUF012

    squeaked = signal()

    def __init__(self):
        self.act("init")

    def act(self, moment):
        if plan := self.plans.pop(moment, None):
            plan(self)

    def _ready(self):
        self.act("ready")

    def _process(self, delta):
        self.act("process")

    def _notification(self, what):
        super()._notification(what)
        self.act(what)
