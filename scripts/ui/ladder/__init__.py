"""The ascensions: choosing one, and reading its rules."""
