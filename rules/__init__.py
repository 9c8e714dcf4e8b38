"""Count Dawn's rules: everything that decides play, with no engine and no wall clock.

The command line (`python3 -m rules`) and the files it reads are public. The modules are internal
to the game and may change between releases.
"""
