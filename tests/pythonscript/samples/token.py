from godot import Object, RefCounted, exposed

DYING_WORDS = []


@exposed
class Token(RefCounted):
    def __init__(self):
        self.word = "unset"

    def say(self, into):
        into.append(self.word)

    def _notification(self, what):
        if what == Object.NOTIFICATION_PREDELETE:
            DYING_WORDS.append(self.word)
