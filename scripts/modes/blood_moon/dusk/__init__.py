"""Dusk: gifts, altars and omens."""
