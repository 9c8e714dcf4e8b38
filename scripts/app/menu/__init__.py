"""The main menu and the screens that it opens."""
