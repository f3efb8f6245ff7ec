"""The engine, compiled by numba. Only `engine.loading` imports this package.

`rules` never asks a player anything, and `players` act only through the rules. `turn` and `settling` join the two.
"""
