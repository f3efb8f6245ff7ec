"""The notation: positions, and every line that the bot itself writes. It needs no model, and has the last word."""
