"""An exhibit's picture, or its silhouette."""

from godot import Material, TextureRect, export, exposed, load

from scripts.modes.exhibit import Exhibit


@exposed
class Portrayal(TextureRect):
    silhouette = export(Material)
    relief = export(Material)  # For a painting.

    def portray(self, exhibit: Exhibit | None, met: bool) -> None:
        self.texture = load(exhibit.picture) if exhibit else None
        if exhibit and exhibit.is_painting:
            self.stretch_mode, unknown = TextureRect.STRETCH_KEEP_ASPECT_COVERED, self.relief
        else:
            self.stretch_mode, unknown = TextureRect.STRETCH_KEEP_ASPECT_CENTERED, self.silhouette
        self.material = None if met else unknown
