"""Text to typed values: `nouns` finds what is named, `exact` or `loose` says what is meant, and `resolve` asks the game."""
