from godot import TYPE_INT, Node, exposed


@exposed
class Chest(Node):
    def __init__(self):
        self.slots = [0, 0, 0]
        self.extra = []

    def _names(self):
        return [f"slots/{index}" for index in range(len(self.slots))]

    def _get_property_list(self):
        return [{"name": name, "type": TYPE_INT} for name in self._names()] + self.extra

    def _get(self, name):
        if name in self._names():
            return self.slots[self._names().index(name)]
        return super()._get(name)

    def _set(self, name, value):
        if name in self._names():
            self.slots[self._names().index(name)] = value
            return True
        return super()._set(name, value)
