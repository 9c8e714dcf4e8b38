"""Puts a node away so that it costs and hears nothing, and brings it back."""

from godot import CanvasItem, CanvasLayer, Node


def set_present(node: CanvasItem | CanvasLayer, present: bool) -> None:
    """A node that is only hidden would go on animating, and taking input."""
    node.visible = present
    node.process_mode = Node.PROCESS_MODE_INHERIT if present else Node.PROCESS_MODE_DISABLED
