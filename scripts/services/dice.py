"""The dice for looks alone. The rules have their own, so no spark can change a run."""

import random

dice = random.Random(1897)  # Seeded, so that a stage gives the same picture twice.
