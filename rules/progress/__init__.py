"""What lasts from run to run: deeds, the locks that they open, the ladder and the collection."""

from rules.progress.book import collection, deeds, opener
from rules.progress.deed import Deed
from rules.progress.gains import Gains, Near
from rules.progress.progress import Progress

__all__ = ["Deed", "Gains", "Near", "Progress", "collection", "deeds", "opener"]
