"""An autoload that the tests slip into the page, to ask the running game about itself."""

import json

from godot import BaseButton, JavaScriptBridge, Node, exposed


@exposed
class Probe(Node):
    def _ready(self):
        self._callback = JavaScriptBridge.create_callback(self._answer)
        JavaScriptBridge.get_interface("window").set("probe", self._callback)

    def _answer(self, given):
        names = {"main": self.get_tree().current_scene, "root": self.get_tree().root}
        answer = eval(given[0], names | {"button": self._button})
        JavaScriptBridge.get_interface("window").set("probed", json.dumps(answer))

    def _button(self, ending):
        """The middle of the visible button whose path ends so, as shares of the window."""
        for node in self.get_tree().root.find_children("*", "", True, False):
            shown = isinstance(node, BaseButton) and node.is_visible_in_tree()
            if shown and str(node.get_path()).endswith(ending):
                middle = node.get_global_transform_with_canvas() * (node.size / 2)
                size = self.get_viewport().get_visible_rect().size
                return [middle.x / size.x, middle.y / size.y]
        return None
