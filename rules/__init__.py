"""Count Dawn's rules: everything that decides play, with no engine and no wall clock.

The command line (`python3 -m rules`), its files, and the few names that `docs/rules.md` lists are
public. Everything else is internal to the game and may change between releases.
"""
