"""Asks the simulator whether Twelve Bar's three free cards in six are balanced. Internal."""
