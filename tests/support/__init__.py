"""Ways for tests to run the real engine."""
