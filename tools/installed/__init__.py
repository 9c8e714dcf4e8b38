"""Count Dawn, as pip installs it. The `count-dawn` command is the only interface."""
