"""Advice on a position, one module a decision."""
