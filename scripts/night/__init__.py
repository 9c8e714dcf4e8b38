"""A night mode: the script that steps the rules, and the arena that shows them."""
