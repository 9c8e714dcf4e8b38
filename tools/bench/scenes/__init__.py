"""What the benchmarks run inside the engine. Copied beside an export, never packed into one."""
