"""What every mode shares: the registry, sessions, recordings, the simulator and the commands."""
