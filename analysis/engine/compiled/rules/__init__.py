"""What the rulebook fixes, with no choice left to anyone."""
