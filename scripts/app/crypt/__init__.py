"""The Crypt: the deeds, the collection and the records of each mode."""
