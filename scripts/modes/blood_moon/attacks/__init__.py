"""What the vampire and his relics do, drawn in batches."""
