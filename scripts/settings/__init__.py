"""The player's profile and its screens: pause, settings, records and notices. Internal."""
