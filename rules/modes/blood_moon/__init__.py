"""Blood Moon: the mechanics that it adds to those of `rules.arena`, one to a module."""
