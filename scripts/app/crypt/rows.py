"""What the Crypt's pages do with their lists."""

from godot import Control, PackedScene


def empty(holder: Control) -> Control:
    for child in holder.get_children():
        holder.remove_child(child)
        child.queue_free()
    return holder


def add_figure(holder: Control, scene: PackedScene, caption: str, figure: str) -> None:
    row = scene.instantiate()
    row.get_node("Caption").text = caption
    row.get_node("Figure").text = figure
    holder.add_child(row)
