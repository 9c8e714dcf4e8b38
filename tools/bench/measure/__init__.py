"""One module per benchmark. Its name is the benchmark's name, and its key in the JSON.

A module has `run(lab: Lab)`, which returns anything JSON can hold, and a docstring whose first
line is shown by `dev.py bench --help`. It runs outside the engine, on the standard library.
"""
