"""What the crowd and the finales can do, beside the behaviours of `rules.arena`."""
