"""The rules and the simulated players, compiled by numba. Only `engine.cache.compiled` imports this package."""
