"""What the night modes show alike: rooms, figures, entities and effects."""
