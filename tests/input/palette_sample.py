"""Takes pictures of the hall with and without its things, with the palette on and off."""

import os
from itertools import product

from godot import Node2D, RenderingServer, exposed


@exposed
class PaletteSample(Node2D):
    async def _ready(self):
        await RenderingServer.frame_post_draw
        self.get_tree().paused = True
        for palette, things in product((False, True), repeat=2):
            self.get_node("Palette").visible, self.get_node("Things").visible = palette, things
            await RenderingServer.frame_post_draw
            name = f"{'on' if palette else 'off'}-{'things' if things else 'floor'}.png"
            picture = self.get_viewport().get_texture().get_image()
            picture.save_png(os.path.join(os.environ["PICTURES"], name))
        self.get_tree().quit()
