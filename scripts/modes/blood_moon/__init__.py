"""Blood Moon's views: what it adds to the night's arena and HUD."""
