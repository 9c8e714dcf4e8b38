"""From keys, mouse, pads and fingers to the rules' input frames. Internal to the game."""
