"""Measurements of speed and strength. docs/benchmarks.md has their methods and results."""
