"""The night: `Run.step(frame)` gives events. One module for each mechanic."""
