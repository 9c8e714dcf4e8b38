"""Whatever covers or moves the whole picture."""
