"""The tables of hunters, nights, gifts and cards that a mode is handed when it starts."""
