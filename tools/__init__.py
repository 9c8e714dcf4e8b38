"""Set-up, export, benchmarks and the asset pipelines. Internal, and never shipped in the game."""
