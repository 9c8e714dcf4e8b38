"""Music and effects. Internal to the game: other scripts come in through `audio.audio()`."""
