"""Blood Moon: the mechanics that it adds to those of `rules.night`, one to a module."""
