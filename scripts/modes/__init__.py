"""Each mode's own screens and views, and the roots that own its simulation."""
