"""The screen of a fight, and its parts."""
