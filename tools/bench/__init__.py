"""The benchmarks behind `dev.py bench`. Internal.

Each module in `measure` is one benchmark. What it runs inside the engine is in `scenes`.
"""
