"""Editor plugins. Internal."""
