"""Node behaviour, mirroring `scenes/`. Internal: the public interface is the flags and `rules`."""
