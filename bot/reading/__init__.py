"""Text to typed values: `nouns` finds what is named, `exact` or `loose` what is meant, and `resolve` whose it is."""
